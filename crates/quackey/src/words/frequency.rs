//! Commonness from a list's own column of frequencies.

use std::cmp::Reverse;

use super::names::Quantity;
use crate::{Entry, Word};

pub(super) const UNKNOWN_LEVEL: u8 = 95;

/// A level, and how far down the order of frequency it reaches: to this many words, as in the
/// built-in list, but in a short list to no more than this share in a hundred.
const LEVELS: [(u8, usize, usize); 6] = [
    (10, 4_000, 10),
    (20, 11_000, 25),
    (35, 30_000, 50),
    (50, 65_000, 70),
    (60, 85_000, 80),
    (80, usize::MAX, 100),
];

/// Either may part the thousands, or come before the decimals.
const MARKS: [char; 2] = ['.', ','];

/// Fewer numbers than this may count up by chance.
const FEWEST_RANKS: usize = 10;

/// An entry for each word, given the rest of its line and what the first number there is.
pub(super) fn entries(lines: &[(Word, &str)], quantity: Option<Quantity>) -> Vec<Entry> {
    let Some(frequencies) = frequencies(lines, quantity) else {
        let mut words: Vec<Word> = lines.iter().map(|line| line.0).collect();
        words.sort_unstable();
        words.dedup();
        return words.into_iter().map(|word| Entry::new(word, UNKNOWN_LEVEL, false)).collect();
    };
    let mut words: Vec<_> = lines.iter().map(|line| line.0).zip(frequencies).collect();

    // Of spellings that fold to one word, the most frequent counts.
    words.sort_unstable_by_key(|&(word, frequency)| (word, Reverse(frequency)));
    words.dedup_by_key(|(word, _)| *word);

    let mut known: Vec<u64> = words.iter().filter_map(|&(_, frequency)| frequency).collect();
    known.sort_unstable();

    let entry = |&(word, frequency): &(Word, Option<u64>)| {
        // Words that tie all take the last of their places.
        let place = |own| known.len() - known.partition_point(|&other| other < own);
        let level = frequency.map_or(UNKNOWN_LEVEL, |own| level_at(place(own), known.len()));
        Entry::new(word, level, false)
    };
    words.iter().map(entry).collect()
}

/// `place` counts from 1, for the most frequent word.
fn level_at(place: usize, words: usize) -> u8 {
    for (level, most, share) in LEVELS {
        if place <= most.min((words * share).div_ceil(100)) {
            return level;
        }
    }
    UNKNOWN_LEVEL
}

/// For each line, a number that is higher for a more frequent word, if most lines have one.
fn frequencies(lines: &[(Word, &str)], quantity: Option<Quantity>) -> Option<Vec<Option<u64>>> {
    let fields: Vec<Option<&str>> = lines.iter().map(|(_, rest)| number_in(rest)).collect();
    let numbers = fields.iter().flatten().copied();
    if 2 * numbers.clone().count() <= lines.len() {
        return None;
    }

    let marks = thousands_marks(numbers);
    let values: Vec<_> = fields.into_iter().map(|field| value_of(field?, marks)).collect();
    let is_ranks = match quantity {
        Some(Quantity::Rank) => true,
        Some(Quantity::Frequency | Quantity::Unknown) | None => {
            counts_up(values.iter().flatten().copied())
        }
        Some(Quantity::Length) => return None,
    };

    // The bits of positive floats order as their values do, and a lower rank is more frequent.
    let key = |value: f64| if is_ranks { !value.to_bits() } else { value.to_bits() };
    Some(values.into_iter().map(|value| value.map(key)).collect())
}

/// Whether they go up by one from line to line, as ranks do.
fn counts_up(values: impl Iterator<Item = f64> + Clone) -> bool {
    let count = values.clone().count();
    let steps = values.clone().zip(values.clone().skip(1));
    let steps_of_one = steps.filter(|&(value, next)| next - value == 1.0).count();

    let counts_from_one = values.clone().next() == Some(1.0) && steps_of_one + 1 == count;
    counts_from_one || steps_of_one >= FEWEST_RANKS.max(count / 2)
}

/// The first field that is a number. A comma parts fields only if one follows the word.
fn number_in(rest: &str) -> Option<&str> {
    if !rest.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }

    let fields: Vec<&str> = if rest.starts_with(",\"") {
        rest.split('"').collect()
    } else if rest.starts_with(',') {
        rest.split(',').collect()
    } else if rest.contains(['\t', ';', '|']) {
        rest.split(['\t', ';', '|']).collect()
    } else {
        rest.split(' ').collect()
    };
    let mut fields = fields.into_iter().map(|field| field.trim_matches(['"', ',', ':', '%', ' ']));
    let starts_with_digit = |field: &str| field.starts_with(|c: char| c.is_ascii_digit());
    fields.find(|field| starts_with_digit(field) && value_of(field, &MARKS).is_some())
}

/// Which of the point and the comma part the thousands in these numbers.
pub(super) fn thousands_marks<'a>(
    mut numbers: impl Iterator<Item = &'a str> + Clone,
) -> &'static [char] {
    // In a number that has both, the later one is the decimal mark.
    let places_of_both = |number: &str| number.find('.').zip(number.find(','));
    match numbers.clone().find_map(places_of_both) {
        Some((point, comma)) if point < comma => &['.'],
        Some(_) => &[','],
        None if numbers.all(is_in_thousands) => &MARKS,
        None => &[],
    }
}

/// Whether any point or comma in it could part thousands.
fn is_in_thousands(number: &str) -> bool {
    number.split(MARKS).skip(1).all(|group| group.len() == 3 && !group.contains(['e', 'E']))
}

pub(super) fn value_of(number: &str, thousands_marks: &[char]) -> Option<f64> {
    let mut digits = number.to_owned();
    digits.retain(|c| !c.is_whitespace() && c != '\'' && !thousands_marks.contains(&c));
    digits.replace(',', ".").parse().ok()
}
