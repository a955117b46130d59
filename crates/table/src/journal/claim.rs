use std::collections::HashSet;

use super::{JournalWriter, Recorder, Replay};
use crate::Match;

/// A saved match that no other program can open while this lives.
#[derive(Debug)]
pub struct Claim {
    replay: Replay,
    writer: Box<dyn JournalWriter>,
}

impl Claim {
    /// A match, and a writer that goes on after the [`Replay::whole_bytes`] of its journal.
    pub fn new(replay: Replay, writer: Box<dyn JournalWriter>) -> Self {
        Self { replay, writer }
    }

    pub fn record(&self) -> &Match {
        &self.replay.record
    }

    /// The match, its recorder, and the ids of the commands that it has carried out.
    pub(crate) fn reopen(self) -> (Match, Recorder, HashSet<String>) {
        let recorder = Recorder::resume(self.writer, &self.replay);
        (self.replay.record, recorder, self.replay.commands)
    }
}
