//! What became of each seat's last entry in Quackey.

use oddsbox_chance::printable;
use oddsbox_quackey::Play;
use oddsbox_table::{Event, Match, Seat};
use serde::Serialize;

use crate::play::wording::undone;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    pub is_good: bool,
    pub text: String,
    /// What an accepted word added, and how much of that is a bonus.
    points: i32,
    bonus: i32,
}

/// By seat.
#[derive(Debug)]
pub(crate) struct Verdicts(Vec<LastEntry>);

#[derive(Debug)]
struct LastEntry {
    verdict: Option<Verdict>,
    tally: SheetScore,
}

/// Of the play in progress.
#[derive(Clone, Copy, Debug, Default)]
struct SheetScore {
    score: i32,
    bonus: i32,
}

impl SheetScore {
    fn of(seat: Seat, record: &Match) -> Self {
        let tally = |sheet: &Play| Self { score: sheet.score(), bonus: sheet.bonus_points() };
        record.sheet_in_play(seat).map(tally).unwrap_or_default()
    }
}

impl Verdicts {
    pub fn at(record: &Match) -> Self {
        let entry = |seat| LastEntry { verdict: None, tally: SheetScore::of(seat, record) };
        Self(record.players().seats().map(entry).collect())
    }

    pub fn of(&self, seat: Seat) -> Option<&Verdict> {
        self.0.get(seat.0)?.verdict.as_ref()
    }

    /// `record` is the match after the event.
    pub fn note(&mut self, event: &Event, record: &Match) {
        let actor = event.player().and_then(|name| record.players().seat(name));
        for (seat, last) in record.players().seats().zip(&mut self.0) {
            let tally = SheetScore::of(seat, record);
            if actor == Some(seat) && !matches!(event, Event::Shuffled { .. }) {
                last.verdict = verdict(event, last.tally, tally);
            }
            last.tally = tally;
        }
    }
}

fn verdict(event: &Event, before: SheetScore, after: SheetScore) -> Option<Verdict> {
    let plain = |is_good, text| Verdict { is_good, text, points: 0, bonus: 0 };
    Some(match event {
        Event::Accepted { word, allowed, .. } => {
            let (points, bonus) = (after.score - before.score, after.bonus - before.bonus);
            let mut text = format!("{word} {points:+}");
            if bonus > 0 {
                text += &format!(", with a bonus of {bonus}");
            }
            if *allowed {
                text += ", allowed by the table";
            }
            Verdict { is_good: true, text, points, bonus }
        }
        Event::Dropped { word, .. } => plain(true, format!("{word} is taken back.")),
        Event::Rejected { word, message, .. } => {
            plain(false, format!("{}: {message}.", printable(word)))
        }
        Event::Undo { player, .. } => plain(true, undone(player)),
        _ => return None,
    })
}
