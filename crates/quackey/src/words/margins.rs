//! Finds the rows round a list's entries, which hold no word to play: titles, headings and totals.

use super::cells::{SPACES, Splitter, is_number, is_word};
use super::columns::{ListColumns, OPENING_ROWS};
use super::frequency::{thousands_marks, value_of};
use super::names;
use super::text::split_first_field;

/// How many rows at the end may be totals.
const CLOSING_ROWS: usize = 3;
/// A total of rounded figures may be off by this share.
const ROUNDING: f64 = 0.01;

pub(super) struct Margins<'a> {
    lines: &'a [&'a str],
    columns: &'a ListColumns,
    splitter: Splitter,
}

impl<'a> Margins<'a> {
    /// For each line, whether it is a title, a heading or a total.
    pub fn find(lines: &'a [&'a str], columns: &'a ListColumns) -> Vec<bool> {
        let mut margins = Self { lines, columns, splitter: Splitter::new(columns.separator) };
        // Sorting or joining files can leave a heading anywhere.
        let mut found: Vec<bool> =
            (0..lines.len()).map(|row| margins.is_usual_heading(row)).collect();

        let opening = margins.opening_rows(&found);
        found[..opening].fill(true);

        let closing = lines.len().saturating_sub(CLOSING_ROWS).max(opening + 1)..lines.len();
        for row in closing.chain((opening < lines.len()).then_some(opening)) {
            found[row] |= margins.is_total(row, &found);
        }
        found
    }

    /// How many rows stand above the first entry.
    fn opening_rows(&mut self, is_usual_heading: &[bool]) -> usize {
        let mut opening = 0;
        let mut could_be_entries = false;
        let all_but_the_last = self.lines.len().saturating_sub(1);
        for (row, line) in self.lines.iter().enumerate().take(OPENING_ROWS.min(all_but_the_last)) {
            let cells = self.splitter.cells(line);
            let is_below_heading = is_usual_heading[..row].contains(&true);
            let is_heading =
                is_usual_heading[row] || (!is_below_heading && self.is_above_numbers(&cells));
            if is_heading || (self.is_title(line, &cells) && !could_be_entries) {
                opening = row + 1;
            } else if self.is_an_entry(&cells) {
                break;
            } else {
                // A lone word is a title only if a heading follows.
                could_be_entries |= is_word(split_first_field(line).0);
            }
        }
        opening
    }

    /// As `word,count` and `word;definition` are. "Word" alone is a word like any other.
    fn is_usual_heading(&mut self, row: usize) -> bool {
        let line = self.lines[row];
        let (first, rest) = split_first_field(line);
        let is_named = names::is_of_words_or_lemmas;
        if self.columns.words == 0 && (rest.is_empty() || !is_named(first.trim_matches('"'))) {
            return false;
        }

        let cells = self.splitter.cells(line);
        if !cells.get(self.columns.words).is_some_and(|cell| is_named(cell)) {
            return false;
        }
        // `form,form` and `term,count,7` are entries, with a lemma or a related word beside them.
        let has_only_words = row > 0 && cells.iter().all(|cell| names::is_of_words(cell));
        if has_only_words || self.has_a_number(&cells) {
            return false;
        }
        let named = cells.iter().filter(|cell| names::is_of_a_column(cell)).count();
        let is_all_named = named > 1 && (self.columns.separator != SPACES || named == cells.len());
        // A column of row numbers often has no name.
        let is_after_a_blank = self.columns.numbers.contains(&0) && cells[0].is_empty();
        is_all_named || is_after_a_blank || self.is_above_numbers(&cells)
    }

    /// Whether the row has names where the others have numbers, and no number there.
    fn is_above_numbers(&self, cells: &[String]) -> bool {
        let is_name = |cell: &String| {
            let is_short = !cell.contains(' ') && cell.contains(char::is_alphabetic);
            (is_short && !names::is_of_a_missing_number(cell)) || names::mentions_a_column(cell)
        };
        let mut above_numbers = self.columns.numbers.iter().filter_map(|&place| cells.get(place));
        let is_misplaced = cells.get(self.columns.words).is_some_and(|cell| is_number(cell));
        !is_misplaced
            && above_numbers.clone().any(is_name)
            && !above_numbers.any(|cell| is_number(cell))
    }

    /// Several words in one cell, which read as the name of the list.
    fn is_title(&self, line: &str, cells: &[String]) -> bool {
        let is_table = self.columns.separator != SPACES;
        let is_several_words = line.contains(' ') && names::words_in(line).count() > 1;
        if !is_several_words || self.is_an_entry(cells) || (is_table && filled(cells) > 1) {
            return false;
        }

        let (_, after_first_word) = split_first_field(line);
        let is_one_phrase = after_first_word.trim_start_matches(':').starts_with(' ');
        let is_capitalised = line.starts_with(char::is_uppercase)
            && split_first_field(line).0.contains(char::is_lowercase);
        let names_a_list = names::mentions_a_list(line);
        if self.columns.has_spaced_prose {
            // Every entry is several words too.
            return is_capitalised && names_a_list;
        }
        is_table || (is_one_phrase && (is_capitalised || names_a_list))
    }

    /// Whether the row has what the entries have beside their words.
    fn is_an_entry(&self, cells: &[String]) -> bool {
        let ListColumns { separator, numbers, .. } = self.columns;
        if numbers.is_empty() {
            return *separator != SPACES && filled(cells) > 1;
        }
        self.has_a_number(cells)
    }

    fn has_a_number(&self, cells: &[String]) -> bool {
        let mut under_numbers = self.columns.numbers.iter().filter_map(|&place| cells.get(place));
        under_numbers.any(|cell| is_number(cell))
    }

    /// "Total" is a word too, so its row must have a sum or a count of the entries, or stand out.
    fn is_total(&mut self, row: usize, is_margin: &[bool]) -> bool {
        let line = self.lines[row];
        if !names::begins_with_a_total(line) || self.columns.has_spaced_prose {
            return false;
        }

        let others = (0..self.lines.len()).filter(|&other| other != row && !is_margin[other]);
        let mut sums = vec![0.0; self.columns.numbers.len()];
        let mut entries = 0.0;
        for other in others {
            let cells = self.splitter.cells(self.lines[other]);
            for (sum, &place) in sums.iter_mut().zip(&self.columns.numbers) {
                *sum += cells.get(place).and_then(|cell| amount(cell)).unwrap_or(0.0);
            }
            entries += 1.0;
        }

        let cells = self.splitter.cells(line);
        let is_a_sum = |own: f64| sums.iter().any(|sum| (own - sum).abs() <= ROUNDING * sum);
        let mut amounts = cells.iter().filter_map(|cell| amount(cell)).peekable();
        if sums.is_empty() {
            return amounts.any(|own| own == entries);
        }
        amounts.peek().is_none() || amounts.any(is_a_sum)
    }
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn amount(cell: &str) -> Option<f64> {
    let number = cell.trim_end_matches(['%', ' ']);
    is_number(number).then(|| value_of(number, thousands_marks([number].into_iter())))?
}
