//! Cuts a list into rows, which are lines unless a spreadsheet has quoted a line break.

use std::borrow::Cow;

use super::cells::SEPARATORS;
use super::text::numbered_lines;

/// A quotation that is not closed within this many lines is only a stray mark.
const MOST_LINES_IN_A_CELL: usize = 20;

/// The rows that are not blank, each with the number of its first line.
pub(super) fn rows(text: &str) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
    let mut lines = numbered_lines(text.trim_start_matches('\u{feff}'));
    let rows = std::iter::from_fn(move || {
        // A leading tab stays, since it stands after an empty cell.
        let (number, line) = lines.next()?;
        let mut row = Cow::from(line.trim_start_matches(' '));
        if opens_a_cell(line) {
            let mut below = lines.clone().take(MOST_LINES_IN_A_CELL).enumerate();
            let next_quoted = below.find(|(_, (_, line))| has_odd_quotes(line));
            if let Some((last, _)) = next_quoted.filter(|(_, (_, line))| closes_a_cell(line)) {
                for (_, more) in lines.by_ref().take(last + 1) {
                    row.to_mut().extend([" ", more]);
                }
            }
        }
        Some((number, row))
    });
    rows.filter(|(_, row)| !row.trim().is_empty())
}

fn has_odd_quotes(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

fn opens_a_cell(line: &str) -> bool {
    let is_opening = |(at, _)| line[..at].ends_with(SEPARATORS) && has_text_first(&line[at + 1..]);
    has_odd_quotes(line) && line.match_indices('"').any(is_opening)
}

fn closes_a_cell(line: &str) -> bool {
    let is_closing =
        |(at, _)| !line[..at].ends_with(SEPARATORS) && !has_text_first(&line[at + 1..]);
    line.match_indices('"').any(is_closing)
}

fn has_text_first(rest: &str) -> bool {
    !rest.is_empty() && !rest.starts_with(SEPARATORS)
}
