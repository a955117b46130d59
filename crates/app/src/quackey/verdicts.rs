//! What became of each seat's last entry in Quackey.

use oddsbox_chance::printable;
use oddsbox_table::{Event, Match, Seat};
use serde::Serialize;

use crate::play::wording::undone;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    pub is_good: bool,
    pub text: String,
}

/// By seat.
#[derive(Debug)]
pub(crate) struct Verdicts(Vec<LastEntry>);

#[derive(Debug)]
struct LastEntry {
    verdict: Option<Verdict>,
    /// Of the play in progress.
    score: i32,
}

impl Verdicts {
    pub fn at(record: &Match) -> Self {
        let entry =
            |seat| LastEntry { verdict: None, score: record.score_of_play(seat).unwrap_or(0) };
        Self(record.players().seats().map(entry).collect())
    }

    pub fn of(&self, seat: Seat) -> Option<&Verdict> {
        self.0.get(seat.0)?.verdict.as_ref()
    }

    /// `record` is the match after the event.
    pub fn note(&mut self, event: &Event, record: &Match) {
        let actor = event.player().and_then(|name| record.players().seat(name));
        for (seat, last) in record.players().seats().zip(&mut self.0) {
            if actor == Some(seat) && !matches!(event, Event::Shuffled { .. }) {
                last.verdict = verdict(event, last.score);
            }
            last.score = record.score_of_play(seat).unwrap_or(0);
        }
    }
}

fn verdict(event: &Event, score_before: i32) -> Option<Verdict> {
    let (is_good, text) = match event {
        Event::Accepted { word, score, allowed, .. } => {
            let how = if *allowed { ", allowed by the table" } else { "" };
            (true, format!("{word} {:+}{how}", score - score_before))
        }
        Event::Dropped { word, .. } => (true, format!("{word} is taken back.")),
        Event::Rejected { word, message, .. } => {
            (false, format!("{}: {message}.", printable(word)))
        }
        Event::Undo { player, .. } => (true, undone(player)),
        _ => return None,
    };
    Some(Verdict { is_good, text })
}
