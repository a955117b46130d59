//! One seat's latest play, with what is needed only to go on with it.

use oddsbox_quackey::{Play, Rack, Refusal, Word};

use super::PlayRecord;
use crate::Event;
use crate::impossible::{Impossible, require};

/// Every part has a bounded size, so that keeping one for each undo takes linear memory.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Hand {
    /// Its place among the match's plays.
    pub play: usize,
    pub round: u32,
    pub sheet: Play,
    /// The letters in the order in which they lie.
    pub lying: Rack,
    /// The time that it had when the journal last said.
    pub left_ms: Option<u32>,
    /// The last refused word that the table could allow.
    pub disputed: Option<Word>,
    pub is_open: bool,
    refusals: usize,
    allowances: usize,
}

impl Hand {
    pub fn new(play: usize, round: u32, sheet: Play, left_ms: Option<u32>) -> Self {
        Self {
            play,
            round,
            lying: sheet.rack().clone(),
            sheet,
            left_ms,
            disputed: None,
            is_open: true,
            refusals: 0,
            allowances: 0,
        }
    }

    /// Applies an event of this play to it and to its record.
    pub fn apply(
        &mut self,
        event: &Event,
        record: &mut PlayRecord,
        full_clock_ms: Option<u32>,
    ) -> Result<(), Impossible> {
        let left_ms = match *event {
            Event::Accepted { word, score, left_ms, allowed: false, .. } => {
                require(self.sheet.replay(word).is_ok() && self.sheet.score() == score)?;
                left_ms
            }
            Event::Accepted { word, score, left_ms, allowed: true, .. } => {
                require(self.disputed.take() == Some(word))?;
                require(self.sheet.allow(word).is_ok() && self.sheet.score() == score)?;
                record.allowed.push(word);
                left_ms
            }
            Event::Rejected { ref word, ref reason, score, left_ms, .. } => {
                self.sheet.replay_refusal();
                require(self.sheet.score() == score)?;
                if Refusal::is_disputable(reason) {
                    self.disputed = Word::new(word);
                }
                record.refused.push(word.clone());
                left_ms
            }
            Event::Dropped { word, score, left_ms, .. } => {
                require(self.sheet.take_back(word) && self.sheet.score() == score)?;
                left_ms
            }
            Event::Shuffled { ref letters, left_ms, .. } => {
                self.lying = letters.clone();
                left_ms
            }
            Event::Clock { left_ms, .. } => Some(left_ms),
            Event::PlayEnd { ref result, .. } => {
                require(result.score == self.sheet.final_score())?;
                self.is_open = false;
                record.result = Some(result.clone());
                if result.timed_out { Some(0) } else { self.left_ms }
            }
            _ => return Err(Impossible),
        };

        self.left_ms = full_clock_ms.map(|full| left_ms.unwrap_or(full).min(full));
        self.refusals = record.refused.len();
        self.allowances = record.allowed.len();
        self.write_to(record);
        Ok(())
    }

    /// Makes the play's record agree with this hand, which may be an earlier one.
    pub fn write_to(&self, record: &mut PlayRecord) {
        record.letters = self.lying.clone();
        record.words = self.sheet.words().to_vec();
        record.refused.truncate(self.refusals);
        record.allowed.truncate(self.allowances);
        if self.is_open {
            record.result = None;
        }
    }
}
