//! Folds the events of Quackey, and says what must come next.

use oddsbox_quackey::{Contest, Play, Rules};

use super::PlayRecord;
use crate::record::{Impossible, require};
use crate::{Event, Players, QuackeySettings, Settings};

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
    /// How things stood before each of the round's entries with real dice.
    before_entries: Vec<Earlier>,
}

#[derive(Clone, Debug, PartialEq)]
struct Earlier {
    contest: Contest,
    plays: usize,
    last_play: Option<PlayRecord>,
    sheet: Option<Play>,
    left_ms: Option<u32>,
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
            before_entries: Vec::new(),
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

    /// Whose entry an undo would take back.
    pub fn last_entry(&self) -> Option<usize> {
        Some(self.before_entries.last()?.contest.to_play())
    }

    pub fn apply(&mut self, event: &Event) -> Result<(), Impossible> {
        let seat = self.contest.to_play();
        let before =
            (self.real_dice && self.players[seat].bot().is_none()).then(|| self.remember());
        match event {
            Event::Undo { player, left_ms } => return self.undo(player, *left_ms),
            _ => require(event.player().is_none_or(|name| self.players.seat(name) == Some(seat)))?,
        }
        self.advance(event)?;
        match event {
            Event::Shuffled { .. } => {}
            // Time that has run out is not given back.
            Event::PlayEnd { result, .. } if result.timed_out => self.before_entries.clear(),
            Event::RoundStart { .. } | Event::MatchEnd { .. } => self.before_entries.clear(),
            _ => self.before_entries.extend(before),
        }
        Ok(())
    }

    fn remember(&self) -> Earlier {
        let (plays, last_play) = (self.plays.len(), self.plays.last().cloned());
        Earlier {
            contest: self.contest.clone(),
            plays,
            last_play,
            sheet: self.sheet.clone(),
            left_ms: self.left_ms,
        }
    }

    fn undo(&mut self, player: &str, left_ms: Option<u32>) -> Result<(), Impossible> {
        require(self.players.seat(player) == self.last_entry())?;
        let Earlier { contest, plays, last_play, sheet, left_ms: then } =
            self.before_entries.pop().ok_or(Impossible)?;
        // Within one play the clock runs on.
        let now = left_ms.filter(|_| plays == self.plays.len());
        self.left_ms =
            then.map(|then| now.unwrap_or(then).min(self.full_clock_ms().unwrap_or(then)));
        self.plays.truncate(plays.saturating_sub(1));
        self.plays.extend(last_play);
        self.contest = contest;
        self.sheet = sheet;
        Ok(())
    }

    fn advance(&mut self, event: &Event) -> Result<(), Impossible> {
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
