use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use crate::Language;
use crate::word::{Entry, LONGEST, SHORTEST};

/// The most words of one length that count.
pub(crate) const FULL: usize = 5;

// The tables run from three letters to ten.
const FIRST_WORD: [i32; 8] = [60, 120, 200, 300, 500, 750, 1000, 1500];
const FURTHER_WORD: [i32; 8] = [10, 20, 50, 100, 150, 250, 500, 1500];
const QKY_TEN_LETTERS: i32 = 2000;
const CLASSIC_BONUS: [i32; 8] = [0, 300, 500, 800, 1200, 1850, 0, 0];
const QKY_BONUS: [i32; 8] = [100, 200, 400, 800, 2000, 10_000, 0, 0];

const QKY_PENALTY: i32 = 200;
const VULNERABLE_TOTAL: i64 = 2000;
const VULNERABLE_MINIMUM: i32 = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum RuleSet {
    /// After the dice game: one clock for the play, and a word or its plural but not both.
    #[default]
    Classic,
    /// After Mendel Cooper's shell script: a clock for each entry, and a penalty for a bad one.
    Qky,
}

impl RuleSet {
    pub fn time(self) -> Duration {
        Duration::from_secs(if self.times_each_entry() { 10 } else { 180 })
    }

    /// Whether the clock starts afresh after each entry.
    pub fn times_each_entry(self) -> bool {
        self == Self::Qky
    }

    pub fn ends_on_empty_entry(self) -> bool {
        self == Self::Qky
    }

    pub fn allows_drop(self) -> bool {
        self == Self::Classic
    }

    /// What a refused word costs.
    pub fn penalty(self) -> i32 {
        if self == Self::Qky { QKY_PENALTY } else { 0 }
    }

    /// The total that makes a player in a match vulnerable, where one does.
    pub fn vulnerable_from(self) -> Option<i64> {
        (self == Self::Classic).then_some(VULNERABLE_TOTAL)
    }

    /// What the first word of a length scores, and then each further one, if that length counts.
    ///
    /// ```
    /// assert_eq!(oddsbox_quackey::RuleSet::Classic.word_points(5), Some([200, 50]));
    /// ```
    pub fn word_points(self, length: usize) -> Option<[i32; 2]> {
        if !(SHORTEST..=LONGEST).contains(&length) {
            return None;
        }
        let first = self.points(length, 1);
        Some([first, self.points(length, 2) - first])
    }

    /// The points for `count` words of one length.
    pub(crate) fn points(self, length: usize, count: usize) -> i32 {
        match (self, length, count as i32) {
            (_, _, 0) => 0,
            (Self::Qky, LONGEST, count) => QKY_TEN_LETTERS * count,
            (_, _, count) => {
                FIRST_WORD[length - SHORTEST] + FURTHER_WORD[length - SHORTEST] * (count - 1)
            }
        }
    }

    /// The bonus whose longest length is this one, with the lengths that must all be full for it.
    pub(crate) fn bonus(self, length: usize) -> (i32, RangeInclusive<usize>) {
        match self {
            Self::Classic => (CLASSIC_BONUS[length - SHORTEST], length - 1..=length),
            Self::Qky => (QKY_BONUS[length - SHORTEST], length..=length),
        }
    }

    /// What one length adds to the score, given whether the length before it is full.
    pub(crate) fn gain(self, length: usize, count: usize, shorter_is_full: bool) -> i32 {
        let (bonus, lengths) = self.bonus(length);
        let earned = count == FULL && (shorter_is_full || *lengths.start() == length);
        self.points(length, count) + if earned { bonus } else { 0 }
    }
}

/// The rules of one play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub set: RuleSet,
    /// Whether the player has 13 letters and no three-letter words.
    pub vulnerable: bool,
    /// How typed words are read.
    pub language: Language,
}

impl From<RuleSet> for Rules {
    fn from(set: RuleSet) -> Self {
        Self::new(set, false)
    }
}

impl Rules {
    pub fn new(set: RuleSet, vulnerable: bool) -> Self {
        Self { set, vulnerable, language: Language::English }
    }

    #[must_use]
    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Only in English is a last s a sure enough sign of a plural.
    pub(crate) fn bars_plurals(self) -> bool {
        self.set == RuleSet::Classic && self.language.is_english()
    }

    pub fn rack_size(self) -> usize {
        if self.vulnerable { 13 } else { 10 }
    }

    pub fn lengths(self) -> RangeInclusive<usize> {
        SHORTEST + usize::from(self.vulnerable)..=LONGEST
    }

    #[inline]
    pub fn allows(self, entry: Entry) -> bool {
        entry.length() >= *self.lengths().start()
    }

    /// The score under which a play loses that much instead, where there is one.
    pub fn minimum(self) -> Option<i32> {
        (self.vulnerable && self.set == RuleSet::Classic).then_some(VULNERABLE_MINIMUM)
    }

    /// The points for a sheet with `count(length)` words of each length.
    pub(crate) fn points(self, count: impl Fn(usize) -> usize) -> i32 {
        let gain = |length| self.set.gain(length, count(length), count(length - 1) == FULL);
        self.lengths().map(gain).sum()
    }

    /// The final score of a play that ends on these points.
    pub(crate) fn settle(self, points: i32) -> i32 {
        self.minimum().filter(|&minimum| points < minimum).map_or(points, |minimum| -minimum)
    }
}
