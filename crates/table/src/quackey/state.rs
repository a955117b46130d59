//! Folds the events of Quackey, and says what must come next.

use oddsbox_quackey::{Contest, Missed, Play, Rack, Rules, Word};
use serde::{Deserialize, Serialize};

use crate::record::{Impossible, require};
use crate::{Event, Players, QuackeySettings, Settings};

/// One player's play on one rack.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayRecord {
    /// Its round, from 1.
    pub round: u32,
    /// Whose it is.
    pub player: String,
    /// The rack, in the order in which it last lay.
    pub letters: Rack,
    /// Whether the player was vulnerable.
    pub vulnerable: bool,
    /// The words that count.
    pub words: Vec<Word>,
    /// The entries that did not.
    pub refused: Vec<String>,
    /// How it ended, once it has.
    #[serde(flatten)]
    pub result: Option<PlayResult>,
}

/// How a play ended, beside what its rack allowed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayResult {
    /// The final score.
    pub score: i32,
    /// The perfect score.
    pub max_score: i32,
    /// The perfect score from common words only.
    pub par: i32,
    /// Common words that would have counted, the most valuable first.
    pub missed: Vec<Missed>,
    /// Whether the clock ended it.
    pub timed_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    RoundStart,
    Rack(usize),
    Word(usize),
    Again,
    MatchEnd,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct QuackeyState {
    pub(super) players: Players,
    pub(super) game: QuackeySettings,
    pub(super) real_dice: bool,
    asks_again: bool,
    pub contest: Contest,
    pub(super) round: u32,
    pub plays: Vec<PlayRecord>,
    /// The sheet of the last of the plays.
    pub(super) sheet: Option<Play>,
    /// The time that it had at its last entry.
    pub(super) left_ms: Option<u32>,
}

impl QuackeyState {
    pub fn new(settings: &Settings, game: QuackeySettings) -> Self {
        let players = settings.players.clone();
        let lone_bot = players.len() == 1 && players.first_person().is_none();
        let rounds = if game.letters.is_some() {
            Some(1)
        } else {
            settings.rounds.or(lone_bot.then_some(1))
        };
        Self {
            contest: Contest::new(
                Rules::new(game.rules, game.vulnerable),
                players.len(),
                game.target,
                rounds,
            ),
            asks_again: players.len() == 1 && rounds.is_none(),
            players,
            game,
            real_dice: settings.real_dice,
            round: 0,
            plays: Vec::new(),
            sheet: None,
            left_ms: None,
        }
    }

    pub(super) fn need(&self) -> Need {
        let seat = self.contest.to_play();
        if self.plays.last().is_some_and(|play| play.result.is_none()) {
            Need::Word(seat)
        } else if self.contest.is_over() {
            Need::MatchEnd
        } else if self.round == self.contest.round() {
            Need::Rack(seat)
        } else if self.asks_again && self.round > 0 {
            Need::Again
        } else {
            Need::RoundStart
        }
    }

    pub(super) fn round_start(&self) -> Event {
        Event::RoundStart {
            round: self.round + 1,
            order: self.players.names(0..self.players.len()),
        }
    }

    pub fn apply(&mut self, event: &Event) -> Result<(), Impossible> {
        require(
            event
                .player()
                .is_none_or(|name| self.players.seat(name) == Some(self.contest.to_play())),
        )?;
        match (self.need(), event) {
            (Need::RoundStart | Need::Again, _) if *event == self.round_start() => self.round += 1,
            (Need::Rack(seat), Event::Rack { player, letters, vulnerable }) => {
                let rules = self.contest.rules(seat);
                require(rules.vulnerable == *vulnerable)?;
                self.sheet = Some(Play::new(rules, letters.clone()));
                self.left_ms = self.full_clock_ms();
                self.plays.push(PlayRecord {
                    round: self.round,
                    player: player.clone(),
                    letters: letters.clone(),
                    vulnerable: *vulnerable,
                    words: Vec::new(),
                    refused: Vec::new(),
                    result: None,
                });
            }
            (Need::Word(_), _) => self.apply_to_play(event)?,
            (Need::Again | Need::MatchEnd, Event::MatchEnd { .. }) => {}
            _ => return Err(Impossible),
        }
        Ok(())
    }

    pub(super) fn full_clock_ms(&self) -> Option<u32> {
        self.game.seconds.map(|seconds| seconds * 1000)
    }

    fn apply_to_play(&mut self, event: &Event) -> Result<(), Impossible> {
        let (Some(sheet), Some(record)) = (&mut self.sheet, self.plays.last_mut()) else {
            return Err(Impossible);
        };
        let left_ms = match *event {
            Event::Accepted { word, score, left_ms, .. } => {
                require(sheet.replay(word).is_ok() && sheet.score() == score)?;
                left_ms
            }
            Event::Rejected { ref word, score, left_ms, .. } => {
                sheet.replay_refusal();
                require(sheet.score() == score)?;
                record.refused.push(word.clone());
                left_ms
            }
            Event::Dropped { word, score, left_ms, .. } => {
                require(sheet.take_back(word) && sheet.score() == score)?;
                left_ms
            }
            Event::Shuffled { ref letters, left_ms, .. } => {
                record.letters = letters.clone();
                left_ms
            }
            Event::PlayEnd { ref result, .. } => {
                require(result.score == sheet.final_score())?;
                self.contest.record(result.score);
                record.result = Some(result.clone());
                if result.timed_out { Some(0) } else { self.left_ms }
            }
            _ => return Err(Impossible),
        };
        record.words = sheet.words().to_vec();
        self.left_ms = self.full_clock_ms().map(|full| left_ms.unwrap_or(full).min(full));
        Ok(())
    }
}
