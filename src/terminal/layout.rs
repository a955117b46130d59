//! Lays out the app's wording as lines of text.

use oddsbox_app::text::{Align, Grid, Part, Section};

use super::art::columns;
use super::words::word_lines;

/// With an indent, a table of words fits the narrowest terminal.
pub(crate) const WORDS_WIDTH: usize = 76;

/// What comes under a section's title. A sentence is one line, however long.
pub(crate) fn lines(section: &Section) -> Vec<String> {
    section.parts.iter().flat_map(part_lines).collect()
}

pub(crate) fn part_lines(part: &Part) -> Vec<String> {
    match part {
        Part::Sentence(text) => vec![text.clone()],
        Part::Table(table) => table_lines(table).iter().map(|line| format!("  {line}")).collect(),
        Part::Words(words) => word_lines(words, WORDS_WIDTH),
    }
}

/// The headings and the rows, lined up.
pub(crate) fn table_lines(table: &Grid) -> Vec<String> {
    let side = |align: &Align| if *align == Align::Left { '<' } else { '>' };
    let alignment: String = table.alignment.iter().map(side).collect();

    let mut rows = vec![table.headings.clone()];
    rows.extend(table.rows.iter().cloned());
    columns(&alignment, &rows)
}
