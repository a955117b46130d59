//! The rack of the day.

use oddsbox_chance::Key;

use crate::{Play, Rack, Review, RuleSet, WordList};

/// The par under which a throw is a dud.
const LEAST_DAILY_PAR: i32 = 1500;

/// For each day, as a digit of base 36, how many duds come before its rack. They were counted once,
/// by the example `daily_duds`, so that a change to the word list moves no rack.
const DUDS: &str = include_str!("../words/daily-duds.txt");

/// One of the days that have a rack of their own. After forty years they come round again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(u32);

impl Day {
    const CYCLE: u32 = 14_610;

    /// The day that is this many after 1970-01-01.
    pub fn since_1970(days: i32) -> Self {
        Self(days.rem_euclid(Self::CYCLE as i32).unsigned_abs())
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::CYCLE).map(Self)
    }

    /// Its rack, for the classic rules.
    pub fn rack(self) -> Rack {
        let mut digits = DUDS.chars().filter_map(|digit| digit.to_digit(36));
        self.throw(digits.nth(self.0 as usize).unwrap_or(0))
    }

    /// How many of its throws are duds on this list, before the first that is not.
    pub fn count_duds(self, list: &WordList) -> Option<u32> {
        (0..36).find(|&number| par(self.throw(number), list) >= LEAST_DAILY_PAR)
    }

    fn throw(self, number: u32) -> Rack {
        Rack::deal(RuleSet::Classic.into(), Key::of("daily").at(self.0.into()).at(number.into()))
    }
}

fn par(rack: Rack, list: &WordList) -> i32 {
    Review::of(&Play::new(RuleSet::Classic.into(), rack), list).par
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If a change to the list fails this, count again for that day alone, and only if it is to come.
    #[test]
    fn no_day_has_a_dud() {
        let list = WordList::built_in();
        let digits: Vec<u32> = DUDS.chars().filter_map(|digit| digit.to_digit(36)).collect();
        assert_eq!(digits.len(), Day::all().count());

        for (day, duds) in Day::all().zip(digits) {
            assert!(par(day.throw(duds), &list) >= LEAST_DAILY_PAR, "{day:?}");
        }
    }
}
