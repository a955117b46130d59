//! Quackey's daily in words.

use jiff::civil::Date;
use oddsbox_quackey::{Language, RuleSet};
use oddsbox_table::{PlayRecord, PlayResult};

use crate::text::{count, share_of};

/// For a length with five words, with some, and with none.
pub const SQUARES: [char; 3] = ['🟩', '🟨', '⬜'];

/// `run` is the streak that this date ends, if it is part of one.
pub(crate) fn share(
    date: Date,
    play: &PlayRecord,
    result: &PlayResult,
    is_first: bool,
    run: usize,
) -> String {
    let [full, some, none] = SQUARES;
    let columns = play.sheet(RuleSet::Classic, Language::English).columns();
    let squares = columns.iter().map(|column| match (column.words.len(), column.room) {
        (_, 0) => full,
        (0, _) => none,
        _ => some,
    });

    let share = share_of(result.score, result.par);
    let standing = match (is_first, run) {
        (false, _) => "Not a first try".into(),
        (true, 0) => "Played on a later day".into(),
        (true, _) => streak(run),
    };
    let squares = String::from_iter(squares);
    format!(
        "Oddsbox Quackey {date}\n{} points, {share} of par\n{squares} by length\n{standing}",
        result.score
    )
}

pub fn streak(days: usize) -> String {
    format!("Streak: {}", count(days, "day", "days"))
}

pub(super) fn cheer(days: usize) -> String {
    if days == 1 {
        "A streak begins. Come back tomorrow!".into()
    } else {
        format!("{days} days in a row!")
    }
}
