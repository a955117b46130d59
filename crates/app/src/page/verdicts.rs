//! What became of each seat's last entry in Quackey.

use std::collections::BTreeMap;

use oddsbox_chance::printable;
use oddsbox_table::{Event, Match};
use serde::Serialize;

use crate::wording::matches;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Verdict {
    pub(super) is_good: bool,
    text: String,
}

/// By seat.
#[derive(Debug, Default)]
pub(super) struct Verdicts {
    latest: BTreeMap<usize, Verdict>,
    /// Of the plays in progress, as they stood before the next event.
    scores: Vec<i32>,
}

impl Verdicts {
    pub fn of(&self, seat: usize) -> Option<&Verdict> {
        self.latest.get(&seat)
    }

    /// `record` is the match after the event.
    pub fn note(&mut self, event: Option<&Event>, record: &Match) {
        if let Some(event) = event
            && !matches!(event, Event::Shuffled { .. })
            && let Some(seat) = event.player().and_then(|name| record.players().seat(name))
        {
            match verdict(event, self.scores.get(seat).copied().unwrap_or(0)) {
                Some(verdict) => self.latest.insert(seat, verdict),
                None => self.latest.remove(&seat),
            };
        }

        let seats = 0..record.players().len();
        self.scores = seats.map(|seat| record.score_of_play(seat).unwrap_or(0)).collect();
    }
}

fn verdict(event: &Event, score_before: i32) -> Option<Verdict> {
    let (is_good, text) = match event {
        Event::Accepted { word, score, .. } => (true, format!("{word} {:+}", score - score_before)),
        Event::Dropped { word, .. } => (true, format!("{word} is taken back.")),
        Event::Rejected { word, message, .. } => {
            (false, format!("{}: {message}.", printable(word)))
        }
        Event::Undo { player, .. } => (true, matches::undone(player)),
        _ => return None,
    };
    Some(Verdict { is_good, text })
}
