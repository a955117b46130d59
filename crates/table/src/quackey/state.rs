//! Folds the events of Quackey, and says what must come next.

use oddsbox_quackey::{Contest, Play, Rack, Rules};

use super::PlayRecord;
use crate::impossible::{Impossible, require};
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

/// Every part has a bounded size, so that memory grows in step with the entries.
#[derive(Clone, Debug, PartialEq)]
struct Earlier {
    contest: Contest,
    plays: usize,
    /// Of the play that was in progress: its letters as they lay, and its count of refusals.
    in_progress: Option<(Rack, usize)>,
    sheet: Option<Play>,
    left_ms: Option<u32>,
}

impl QuackeyState {
    pub fn new(settings: &Settings, game: QuackeySettings) -> Self {
        let rules = Rules::new(game.rules, game.vulnerable);
        let seats = settings.players.len();
        Self {
            contest: Contest::new(rules, seats, game.target, settings.fixed_rounds()),
            players: settings.players.clone(),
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
        if self.in_progress().is_some() {
            Need::Word(seat)
        } else if self.contest.is_over() {
            Need::MatchEnd
        } else if self.round == self.contest.round() {
            Need::Rack(seat)
        } else if self.contest.is_open_ended() && self.round > 0 {
            Need::Again
        } else {
            Need::RoundStart
        }
    }

    /// The play that has begun and not ended.
    pub fn in_progress(&self) -> Option<&PlayRecord> {
        self.plays.last().filter(|play| play.result.is_none())
    }

    pub fn score_of_play(&self) -> Option<i32> {
        self.in_progress().and(self.sheet.as_ref()).map(Play::score)
    }

    /// Whether a person is playing against a clock.
    pub fn is_timed(&self) -> bool {
        self.left_ms.is_some()
            && matches!(self.need(), Need::Word(seat) if self.players.is_person(seat))
    }

    pub fn is_between_rounds(&self) -> bool {
        matches!(self.need(), Need::RoundStart | Need::Again | Need::MatchEnd)
    }

    /// Whether all play one rack in this round, and a person has still to finish on it.
    pub fn shares_unfinished_rack(&self) -> bool {
        let mut still_to_finish = self.contest.to_play()..self.players.len();
        self.game.letters.is_some()
            && !self.contest.is_over()
            && still_to_finish.any(|seat| self.players.is_person(seat))
    }

    /// Whether an undo would put a finished play back in progress.
    pub fn undo_reopens_play(&self) -> bool {
        let was_playing = |earlier: &Earlier| earlier.in_progress.is_some();
        self.before_entries.last().is_some_and(was_playing) && self.in_progress().is_none()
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
        let can_be_undone = self.real_dice && self.players.is_person(seat);
        let before = can_be_undone.then(|| self.remember());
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
        Earlier {
            contest: self.contest.clone(),
            plays: self.plays.len(),
            in_progress: self.in_progress().map(|play| (play.letters.clone(), play.refused.len())),
            sheet: self.sheet.clone(),
            left_ms: self.left_ms,
        }
    }

    fn undo(&mut self, player: &str, left_ms: Option<u32>) -> Result<(), Impossible> {
        require(self.players.seat(player) == self.last_entry())?;
        let earlier = self.before_entries.pop().ok_or(Impossible)?;

        // Within one play the clock runs on.
        let is_same_play = earlier.plays == self.plays.len();
        self.left_ms = match (earlier.left_ms, left_ms, self.full_clock_ms()) {
            (Some(_), Some(now), Some(full)) if is_same_play => Some(now.min(full)),
            (then, ..) => then,
        };

        self.plays.truncate(earlier.plays);
        if let Some((letters, refusals)) = earlier.in_progress {
            let record = self.plays.last_mut().ok_or(Impossible)?;
            record.letters = letters;
            record.words = earlier.sheet.as_ref().ok_or(Impossible)?.words().to_vec();
            record.refused.truncate(refusals);
            record.result = None;
        }

        self.contest = earlier.contest;
        self.sheet = earlier.sheet;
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
