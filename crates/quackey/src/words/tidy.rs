//! Turns a list as it was saved into one whose every line begins with its word.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::cells::{SEPARATORS, SPACES, Splitter, is_number};
use super::columns::ListColumns;
use super::margins::Margins;
use super::names::Quantity;
use super::{phrases, rows};

/// Stands for an entry with no word, so that it is counted among those that were skipped.
const SKIPPED: &str = "-";

/// A list's entries, on the lines that they had in its file.
pub(super) struct Tidy {
    pub text: String,
    /// How many rows were left out: titles, headings, totals and comments.
    pub left_out: usize,
    /// What the first number after each word is, if the list has a heading.
    pub quantity: Option<Quantity>,
}

pub(super) fn tidy(text: &str) -> Tidy {
    let text = with_plain_digits(text);
    let all: Vec<_> = rows::rows(&text).collect();
    let has_content = |row: &str| !is_comment(row) && row.contains(char::is_alphanumeric);
    let numbered = all.iter().map(|(number, row)| (*number, row.as_ref()));
    let (numbers, rows): (Vec<usize>, Vec<&str>) =
        numbered.filter(|(_, row)| has_content(row)).unzip();

    let columns = ListColumns::of(&rows);
    let is_margin = Margins::find(&rows, &columns);
    let entries: Vec<usize> = (0..rows.len()).filter(|&row| !is_margin[row]).collect();
    let heading = entries.first().and_then(|&first| rows[..first].last());
    let quantities = heading.map(|heading| columns.quantities(heading)).unwrap_or_default();
    let quantity = quantities.iter().map(|&(_, quantity)| quantity).min();

    let entry_rows: Vec<&str> = entries.iter().map(|&row| rows[row]).collect();
    let mut reader = RowReader::new(&columns, &entry_rows);
    let poorer_guides = quantities.iter().filter(|&&(_, own)| Some(own) != quantity);
    reader.unwanted.extend(poorer_guides.map(|&(place, _)| place));

    let mut tidy = String::with_capacity(text.len());
    let mut line = 1;
    for &row in &entries {
        tidy.extend(std::iter::repeat_n('\n', numbers[row] - line));
        line = numbers[row];
        if reader.has_a_phrase(rows[row]) {
            tidy += SKIPPED;
        } else if columns.words == 0 && reader.unwanted.is_empty() {
            tidy += rows[row];
        } else {
            tidy += &reader.with_word_first(rows[row]);
        }
    }

    Tidy { text: tidy, left_out: all.len() - entries.len(), quantity }
}

/// A Chinese or Japanese keyboard types digits at full width.
fn with_plain_digits(text: &str) -> Cow<'_, str> {
    let is_wide = |c: char| ('０'..='９').contains(&c);
    if text.is_ascii() || !text.contains(is_wide) {
        return text.into();
    }
    text.chars().map(|c| if is_wide(c) { c.nfkd().next().unwrap_or(c) } else { c }).collect()
}

/// `#N/A` is a spreadsheet's error, and `#,word` is a heading.
fn is_comment(row: &str) -> bool {
    let Some(rest) = row.strip_prefix('#') else { return false };
    let first_word = rest.split(' ').next().unwrap_or_default();
    !first_word.contains(SEPARATORS)
}

/// Finds the word in each row of a list.
struct RowReader<'a> {
    columns: &'a ListColumns,
    splitter: Splitter,
    /// The columns of numbers that must not be taken for frequencies or ranks.
    unwanted: Vec<usize>,
    /// Whether a row of several words is a phrase, and not a word with its meaning.
    is_lone_words: bool,
}

impl<'a> RowReader<'a> {
    fn new(columns: &'a ListColumns, rows: &[&str]) -> Self {
        /// Enough to tell an alphabetical list from one in the order of frequency.
        const ROWS: usize = 100;

        let mut splitter = Splitter::new(columns.separator);
        let number_and_word = |row| {
            let cells = splitter.cells(row);
            let number: u64 = cells.first()?.trim_end_matches(['.', ')']).parse().ok()?;
            Some((number, cells.get(columns.words)?.to_lowercase()))
        };
        let top: Vec<_> = rows.iter().copied().take(ROWS).filter_map(number_and_word).collect();
        let is_next = |pair: &&[(u64, String)]| {
            pair[1].0.checked_sub(pair[0].0) == Some(1) && pair[0].1 <= pair[1].1
        };

        // Accents and capitals put a few words out of this simple order.
        let steps = top.windows(2);
        let has_line_numbers =
            columns.words > 0 && 5 * steps.clone().filter(is_next).count() > 4 * steps.count();
        let unwanted = Vec::from_iter(has_line_numbers.then_some(0));
        let is_lone_words = columns.separator == SPACES && phrases::are_among_lone_words(rows);
        Self { columns, splitter, unwanted, is_lone_words }
    }

    /// Whether a row has several words in the place of one. `ice cream,12` is no count of "ice".
    fn has_a_phrase(&mut self, row: &str) -> bool {
        if !row.contains(' ') {
            return false;
        }
        if self.columns.separator == SPACES {
            return self.is_lone_words && phrases::is_phrase(row);
        }
        let cells = self.splitter.cells(row);
        let Some(cell) = cells.get(self.columns.words) else { return false };
        cells.len() > 1 && phrases::has_another_word(cell)
    }

    /// The word, the cells after it, and then those before it with the nearest first. So a count
    /// comes before a rank, whether the list has `rank word count` or `rank count word`.
    fn with_word_first(&mut self, row: &str) -> String {
        let ListColumns { separator, words, numbers, .. } = self.columns;
        let cells = self.splitter.cells(row);
        let is_spaced = *separator == SPACES;
        let is_a_remark = is_spaced && numbers.contains(&0) && !is_number(&cells[0]);
        if is_a_remark || cells.get(*words).is_none_or(String::is_empty) {
            return SKIPPED.into();
        }

        let wanted = |place: usize| (!self.unwanted.contains(&place)).then(|| &*cells[place]);
        let from_word: Vec<&str> = (*words..cells.len()).filter_map(wanted).collect();
        let mut moved = from_word.join(if is_spaced { " " } else { "\t" });
        for cell in (0..*words).rev().filter_map(wanted) {
            moved.push('\t');
            moved += cell;
        }
        moved
    }
}
