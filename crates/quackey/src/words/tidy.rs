//! Turns a list as it was saved into one whose every line begins with its word.

use super::cells::{SEPARATORS, SPACES, Splitter, is_number};
use super::columns::Columns;
use super::margins::Margins;
use super::rows;

/// A list's entries, on the lines that they had in its file.
pub(super) struct Tidy {
    pub text: String,
    /// How many rows were left out: titles, headings, totals and comments.
    pub left_out: usize,
}

pub(super) fn tidy(text: &str) -> Tidy {
    let all: Vec<_> = rows::rows(text).collect();
    let has_content = |row: &str| !is_comment(row) && row.contains(char::is_alphanumeric);
    let numbered = all.iter().map(|(number, row)| (*number, row.as_ref()));
    let (numbers, rows): (Vec<usize>, Vec<&str>) =
        numbered.filter(|(_, row)| has_content(row)).unzip();

    let columns = Columns::of(&rows);
    let is_margin = Margins::find(&rows, &columns);
    let entries: Vec<usize> = (0..rows.len()).filter(|&row| !is_margin[row]).collect();
    let mut mover = WordMover::new(&columns, entries.iter().map(|&row| rows[row]));

    let mut tidy = String::with_capacity(text.len());
    let mut line = 1;
    for &row in &entries {
        tidy.extend(std::iter::repeat_n('\n', numbers[row] - line));
        line = numbers[row];
        if columns.words == 0 {
            tidy += rows[row];
        } else {
            tidy += &mover.with_word_first(rows[row]);
        }
    }

    Tidy { text: tidy, left_out: all.len() - entries.len() }
}

/// `#N/A` is a spreadsheet's error, and `#,word` is a heading.
fn is_comment(row: &str) -> bool {
    let Some(rest) = row.strip_prefix('#') else { return false };
    let first_word = rest.split(' ').next().unwrap_or_default();
    !first_word.contains(SEPARATORS)
}

/// Rewrites the rows of a list whose words are not in its first column.
struct WordMover<'a> {
    columns: &'a Columns,
    splitter: Splitter,
    /// Whether the first column only numbers the lines, and so must not be taken for ranks.
    has_line_numbers: bool,
}

impl<'a> WordMover<'a> {
    fn new<'b>(columns: &'a Columns, rows: impl Iterator<Item = &'b str>) -> Self {
        /// Enough to tell an alphabetical list from one in the order of frequency.
        const ROWS: usize = 100;

        let mut splitter = Splitter::new(columns.separator);
        let number_and_word = |row| {
            let cells = splitter.cells(row);
            let number: u64 = cells.first()?.trim_end_matches(['.', ')']).parse().ok()?;
            Some((number, cells.get(columns.words)?.to_lowercase()))
        };
        let top: Vec<_> = rows.take(ROWS).filter_map(number_and_word).collect();
        let is_next = |pair: &&[(u64, String)]| {
            pair[1].0.checked_sub(pair[0].0) == Some(1) && pair[0].1 <= pair[1].1
        };

        // Accents and capitals put a few words out of this simple order.
        let steps = top.windows(2);
        let has_line_numbers = 5 * steps.clone().filter(is_next).count() > 4 * steps.count();
        Self { columns, splitter, has_line_numbers }
    }

    /// The word, the cells after it, and then those before it with the nearest first. So a count
    /// comes before a rank, whether the list has `rank word count` or `rank count word`.
    fn with_word_first(&mut self, row: &str) -> String {
        let Columns { separator, words, numbers, .. } = self.columns;
        let cells = self.splitter.cells(row);
        let is_spaced = *separator == SPACES;
        let is_a_remark = is_spaced && numbers.contains(&0) && !is_number(&cells[0]);
        if is_a_remark || cells.get(*words).is_none_or(String::is_empty) {
            // It is still an entry, to be counted among those that were skipped.
            return "-".into();
        }

        let (before, from_word) = cells.split_at(*words);
        let mut moved = from_word.join(if is_spaced { " " } else { "\t" });
        for cell in before[usize::from(self.has_line_numbers)..].iter().rev() {
            moved.push('\t');
            moved += cell;
        }
        moved
    }
}
