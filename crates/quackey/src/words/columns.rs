//! Works out what parts a list's columns, and which of them hold words and numbers.

use std::collections::HashSet;

use super::cells::{SEPARATORS, SPACES, Splitter, is_number, is_tag, is_word};
use super::names::{self, Quantity};
use super::text::split_first_field;
use crate::word::SHORTEST;

/// How many rows at the top may be titles and headings.
pub(super) const OPENING_ROWS: usize = 10;
/// About how many rows, from all over the list, are looked at.
const SAMPLE_ROWS: usize = 500;
const MOST_COLUMNS: usize = 64;

pub(super) struct ListColumns {
    pub separator: char,
    /// The place of the words, from 0.
    pub words: usize,
    /// The places of those in which most rows have a number.
    pub numbers: Vec<usize>,
    /// Those whose numbers begin with a digit, as a frequency or a rank must.
    plain_numbers: Vec<usize>,
    /// Whether most rows go on after their word with more words, and only spaces between.
    pub has_spaced_prose: bool,
}

/// Some rows of a list, split by one separator.
struct Sample {
    separator: char,
    rows: Vec<Vec<String>>,
    /// How many of them are too near the top to be trusted.
    opening: usize,
}

impl ListColumns {
    /// A list in which no column holds words is taken to have them first.
    pub fn of(lines: &[&str]) -> Self {
        let opening = OPENING_ROWS.min(lines.len() / 2);
        let (top, body) = lines.split_at(opening);
        let body = body.iter().step_by(1 + body.len() / SAMPLE_ROWS);
        let lines: Vec<&str> = top.iter().chain(body).copied().collect();

        let sample = |separator| Sample::new(&lines, opening, separator);
        let tables = SEPARATORS.into_iter().map(sample).filter(Sample::is_table);
        for sample in tables.chain([sample(SPACES), sample(':')]) {
            if let Some(words) = sample.word_column() {
                return sample.columns(words);
            }
        }
        sample(SPACES).columns(0)
    }

    /// The place of each column of numbers, with what this heading says that it holds.
    pub fn quantities(&self, heading: &str) -> Vec<(usize, Quantity)> {
        let cells = Splitter::new(self.separator).cells(heading);
        // A title, or a heading with a cell too few or too many, does not line up with the columns.
        let names_the_words =
            cells.get(self.words).is_some_and(|cell| names::is_of_words_or_lemmas(cell));
        let is_one_name = |cell: &String| {
            names::is_of_a_column(cell) || Quantity::headed(cell) != Quantity::Unknown
        };
        if !names_the_words || self.separator == SPACES && !cells.iter().all(is_one_name) {
            return Vec::new();
        }

        let quantity = |place: usize| match cells.get(place) {
            Some(cell) if self.plain_numbers.contains(&place) => Quantity::headed(cell),
            _ => Quantity::Unknown,
        };
        self.numbers.iter().map(|&place| (place, quantity(place))).collect()
    }
}

impl Sample {
    fn new(lines: &[&str], opening: usize, separator: char) -> Self {
        let mut splitter = Splitter::new(separator);
        Self { separator, rows: lines.iter().map(|line| splitter.cells(line)).collect(), opening }
    }

    fn columns(&self, words: usize) -> ListColumns {
        let numbers = self.places().filter(|&place| self.mostly(place, is_number)).collect();
        let is_plain = |cell: &str| cell.starts_with(|c: char| c.is_ascii_digit());
        let plain_numbers = self.places().filter(|&place| self.mostly(place, is_plain)).collect();
        let is_prose = |cell: &String| cell.contains(char::is_alphabetic) && !is_tag(cell);
        let has_prose = |row: &[String]| row.iter().skip(words + 1).any(is_prose);
        let has_spaced_prose = self.separator == SPACES && self.most_rows(has_prose);
        ListColumns { separator: self.separator, words, numbers, plain_numbers, has_spaced_prose }
    }

    /// The commas in `cat a pet, small` part no columns.
    fn is_table(&self) -> bool {
        let is_word_and_more = |cell: &str| {
            let (first, rest) = split_first_field(cell);
            let (next, _) = split_first_field(rest.trim_start());
            let word = if is_number(first) { next } else { first };
            word.len() >= SHORTEST && is_word(word) && !rest.is_empty()
        };
        let is_parted = self.mostly(1, |_| true);
        is_parted && (!self.mostly(0, is_word_and_more) || self.word_column_by_name().is_some())
    }

    fn word_column(&self) -> Option<usize> {
        if let Some(named) = self.word_column_by_name() {
            return Some(named);
        }

        let mut candidates = self.places().filter(|&place| self.holds_words(place));
        if self.separator == SPACES {
            return candidates.next();
        }

        // A column of kinds or languages says the same few things again and again.
        let most = candidates.clone().map(|place| self.distinct(place)).max()?;
        candidates.find(|&place| 2 * self.distinct(place) >= most)
    }

    fn word_column_by_name(&self) -> Option<usize> {
        let is_heading = |row: &&Vec<String>| {
            let named = row.iter().filter(|cell| names::is_of_a_column(cell)).count();
            named > 1 && (self.separator != SPACES || named == row.len())
        };
        let heading = self.rows[..self.opening].iter().find(is_heading)?;
        (0..heading.len()).find(|&at| names::is_of_words(&heading[at]) && self.holds_words(at))
    }

    fn holds_words(&self, place: usize) -> bool {
        self.mostly(place, |cell| {
            // Hunspell's flags or a definition may be stuck to a word.
            let (word, rest) = split_first_field(cell);
            let begins_a_sentence = word.len() < SHORTEST && rest.starts_with(' ');
            is_word(word) && !is_tag(word) && !begins_a_sentence
        })
    }

    fn distinct(&self, place: usize) -> usize {
        self.rows.iter().filter_map(|row| row.get(place)).collect::<HashSet<_>>().len()
    }

    /// Whether most rows have such a cell in this column.
    fn mostly(&self, place: usize, is_such: impl Fn(&str) -> bool) -> bool {
        self.most_rows(|row| row.get(place).is_some_and(|cell| is_such(cell)))
    }

    /// The opening has no say, nor has the last row of several, which may be a total.
    fn most_rows(&self, is_such: impl Fn(&[String]) -> bool) -> bool {
        let body = match &self.rows[self.opening..] {
            [others @ .., _] if !others.is_empty() => others,
            body => body,
        };
        2 * body.iter().filter(|row| is_such(row)).count() > body.len()
    }

    fn places(&self) -> std::ops::Range<usize> {
        0..self.rows.iter().map(Vec::len).max().unwrap_or(0).min(MOST_COLUMNS)
    }
}
