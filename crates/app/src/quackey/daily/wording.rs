//! Quackey's daily in words.

use jiff::ToSpan;
use jiff::civil::Date;
use oddsbox_quackey::{Language, RuleSet};
use oddsbox_table::{PlayRecord, PlayResult};
use serde::Serialize;

use crate::text::{Grid, count, share_of};

/// For a length with five words, with some, and with none. No other wording goes beyond ASCII.
pub const SQUARES: [char; 3] = ['🟩', '🟨', '⬜'];
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
pub const CALENDAR_KEY: &str =
    "Each day shows its first play's share of par. One in brackets was played on a later day.";
const WEEKS_SHOWN: i64 = 5;

/// The latest weeks, from a Monday up to today.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Calendar {
    pub days: Vec<CalendarDay>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CalendarDay {
    #[cfg_attr(test, ts(type = "string"))]
    pub date: Date,
    /// Empty unless it was played.
    pub mark: String,
}

impl Calendar {
    pub(crate) fn up_to(today: Date, mark: impl Fn(Date) -> String) -> Self {
        let days_back = i64::from(today.weekday().to_monday_zero_offset()) + 7 * (WEEKS_SHOWN - 1);
        let dates = (0..=days_back).rev().map(|back| today.saturating_sub(back.days()));
        Self { days: dates.map(|date| CalendarDay { date, mark: mark(date) }).collect() }
    }

    pub fn table(&self) -> Grid {
        let mut table = Grid::of_figures(&[&["Week of"][..], &WEEKDAYS].concat());
        for week in self.days.chunks(WEEKDAYS.len()) {
            let mark =
                |day: &CalendarDay| if day.mark.is_empty() { ".".into() } else { day.mark.clone() };
            let mut row = vec![week[0].date.to_string()];
            row.extend(week.iter().map(mark));
            table.rows.push(row);
        }
        table
    }
}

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
