//! The rack of the day.
//!
//! A day throws the dice until a rack is worth playing. How many throws it passes over was counted
//! once, by the example `daily_duds`, so that a change to the word list moves no rack.

use oddsbox_chance::Key;

use crate::{Play, Rack, Review, RuleSet, Search, WordList};

/// After forty years the racks come round again.
const DAYS_IN_A_TABLE: u32 = 14_610;
/// 2027-02-01, in days since 1970-01-01.
const SECOND_TABLE_BEGINS: i32 = 20_850;

const LEAST_PAR: i32 = 2500;
const LONG_WORD: usize = 7;

/// For each day, as a digit of base 36, how many duds come before its rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DudTable {
    /// Its racks needed only a par of 1,500, on the list of that time.
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    table: DudTable,
    place: u32,
}

impl DudTable {
    fn counts(self) -> impl Iterator<Item = u32> {
        let digits = match self {
            Self::First => include_str!("../words/daily-duds-1.txt"),
            Self::Second => include_str!("../words/daily-duds-2.txt"),
        };
        digits.chars().filter_map(|digit| digit.to_digit(36))
    }

    fn key(self) -> Key {
        Key::of(match self {
            Self::First => "daily",
            Self::Second => "daily 2",
        })
    }
}

impl Day {
    /// The day that is this many after 1970-01-01.
    pub fn since_1970(days: i32) -> Self {
        let (table, days) = match days {
            ..SECOND_TABLE_BEGINS => (DudTable::First, days),
            SECOND_TABLE_BEGINS.. => (DudTable::Second, days - SECOND_TABLE_BEGINS),
        };
        Self { table, place: days.rem_euclid(DAYS_IN_A_TABLE as i32).unsigned_abs() }
    }

    pub fn all_of_second_table() -> impl Iterator<Item = Self> {
        (0..DAYS_IN_A_TABLE).map(|place| Self { table: DudTable::Second, place })
    }

    /// Its rack, for the classic rules.
    pub fn rack(self) -> Rack {
        self.throw(self.table.counts().nth(self.place as usize).unwrap_or(0))
    }

    /// How many of its throws are duds on this list, before the first that is not.
    pub fn count_duds(self, list: &WordList) -> Option<u32> {
        (0..36).find(|&number| is_worth_playing(self.throw(number), list))
    }

    fn throw(self, number: u32) -> Rack {
        let key = self.table.key().at(self.place.into()).at(number.into());
        Rack::deal(RuleSet::Classic.into(), key)
    }
}

fn is_worth_playing(rack: Rack, list: &WordList) -> bool {
    let mut search = Search::new(list);
    let mut words = search.words(&rack).iter();
    words.any(|entry| entry.is_common() && entry.length() >= LONG_WORD)
        && Review::of(&Play::new(RuleSet::Classic.into(), rack), list).par >= LEAST_PAR
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If a change to the list fails this, count again for that day alone, and only if it is to come.
    #[test]
    fn every_rack_of_the_second_table_has_a_par_of_2500_and_a_common_word_of_seven_letters() {
        let list = WordList::built_in();
        assert_eq!(DudTable::Second.counts().count(), Day::all_of_second_table().count());

        for (day, duds) in Day::all_of_second_table().zip(DudTable::Second.counts()) {
            let review = Review::of(&Play::new(RuleSet::Classic.into(), day.throw(duds)), &list);
            let is_common = |&word: &_| list.get(word).is_some_and(|entry| entry.is_common());
            assert!(review.par >= 2500 && review.long_words.iter().any(is_common), "{day:?}");
        }
    }

    #[test]
    fn the_days_before_it_keep_their_racks() {
        let racks = DudTable::First
            .counts()
            .zip(0..)
            .map(|(duds, place)| Day { table: DudTable::First, place }.throw(duds).to_string());
        assert_eq!(Key::of(&String::from_iter(racks)).bits(), 14_475_072_065_912_291_288);

        // 2026-03-01, 2027-01-31 and 2027-02-01.
        assert_eq!(Day::since_1970(20_513).rack().as_str(), "mkofilejoa");
        assert_eq!(Day::since_1970(20_849), Day { table: DudTable::First, place: 6239 });
        assert_eq!(Day::since_1970(20_850), Day { table: DudTable::Second, place: 0 });
    }
}
