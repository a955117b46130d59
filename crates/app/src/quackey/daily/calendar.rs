//! One player's dailies, month by month.

use std::collections::BTreeSet;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;

use super::dailies::{Dailies, FirstPlay};
use crate::text::{Grid, share_of};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const KEY: &str =
    "Each day shows your first score as a share of par. One in brackets was played on a later day.";

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Calendar {
    /// The latest first: this month, the last, and any other that has a play.
    pub months: Vec<Month>,
    pub weekdays: [&'static str; 7],
    pub key: &'static str,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Month {
    /// With its year.
    pub name: String,
    /// How many days of its first week belong to the month before.
    pub blanks: usize,
    /// None is after today.
    pub days: Vec<CalendarDay>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CalendarDay {
    #[cfg_attr(test, ts(type = "string"))]
    pub date: Date,
    /// Empty unless it was played.
    pub mark: String,
    /// The match of its first play, unless that would show the viewer a rack too early.
    pub opens: Option<String>,
}

impl Calendar {
    pub(crate) fn of(dailies: &Dailies, today: Date, may_open: impl Fn(Date) -> bool) -> Self {
        let day = |date| {
            let play = dailies.by_date().get(&date);
            let opens = play.filter(|_| may_open(date)).map(|play| play.id.clone());
            CalendarDay { date, mark: play.map(mark).unwrap_or_default(), opens }
        };
        let month = |first: Date| {
            let last = first.last_of_month().min(today);
            Month {
                name: first.strftime("%B %Y").to_string(),
                blanks: first.weekday().to_monday_zero_offset().unsigned_abs().into(),
                days: first.series(1.day()).take_while(|&date| date <= last).map(day).collect(),
            }
        };

        let played = dailies.by_date().range(..=today).map(|(&date, _)| date);
        let dates = played.chain([today, today.saturating_sub(1.month())]);
        let firsts: BTreeSet<Date> = dates.map(Date::first_of_month).collect();
        Self { months: firsts.into_iter().rev().map(month).collect(), weekdays: WEEKDAYS, key: KEY }
    }

    /// For a front end that cannot turn pages: last month if it has a play, and then this one.
    pub fn tables(&self) -> Vec<Grid> {
        let is_played = |month: &&Month| month.days.iter().any(|day| !day.mark.is_empty());
        let months = [self.months.get(1).filter(is_played), self.months.first()];
        months.into_iter().flatten().map(Month::table).collect()
    }
}

impl Month {
    fn table(&self) -> Grid {
        let mut table = Grid::of_figures(&[&[self.name.as_str()][..], &WEEKDAYS].concat());
        let blanks = std::iter::repeat_n(None, self.blanks);
        let cells: Vec<_> = blanks.chain(self.days.iter().map(Some)).collect();

        for week in cells.chunks(WEEKDAYS.len()) {
            let mut numbers = week.iter().flatten().map(|day| day.date.day());
            let first = numbers.next().unwrap_or_default();
            let label =
                numbers.next_back().map_or(first.to_string(), |n| format!("{first} to {n}"));
            let marks = week.iter().map(|cell| match cell {
                None => String::new(),
                Some(day) if day.mark.is_empty() => ".".into(),
                Some(day) => day.mark.clone(),
            });
            table.rows.push([label].into_iter().chain(marks).collect());
        }
        table
    }
}

fn mark(play: &FirstPlay) -> String {
    let share = share_of(play.score, play.par);
    match (play.finished, play.on_its_day) {
        (false, _) => "begun".into(),
        (true, true) => share,
        (true, false) => format!("({share})"),
    }
}

#[test]
fn a_month_has_its_name_and_begins_on_its_weekday() {
    let calendar = Calendar::of(&Dailies::default(), jiff::civil::date(2026, 3, 3), |_| true);
    let names: Vec<_> = calendar.months.iter().map(|month| month.name.as_str()).collect();
    assert_eq!(names, ["March 2026", "February 2026"]);

    let rows = &calendar.tables()[0].rows;
    assert_eq!(rows, &[vec!["1", "", "", "", "", "", "", "."], vec!["2 to 3", ".", "."]]);
}
