//! Splits an edge list into its opening comments and its rows of cells.

use std::borrow::Cow;

use super::separator::separator_of;
use crate::map::{Map, MapError};
use crate::records::{CsvRecords, Ending};
use crate::text::{lines, quote};

/// An opening comment that ends in these words is the last one, and every row under it is a road.
pub(in crate::map::graph) const NO_HEADING: &str = "no heading";

pub(super) struct EdgeList<'a> {
    text: &'a str,
    /// The `#` and `%` lines before the first row, each with its mark.
    pub comments: Vec<&'a str>,
    pub separator: char,
    pub is_spreadsheet: bool,
    /// Every cell, end to end, so that a long list takes little more memory than its text.
    cells: String,
    /// Where each cell begins, and where the last one ends.
    starts: Vec<u32>,
    rows: Vec<RowPlace>,
}

struct RowPlace {
    line: u32,
    first_cell: u32,
    width: u32,
}

/// A row with something in it.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    line: usize,
    cells: &'a str,
    starts: &'a [u32],
}

impl<'a> Row<'a> {
    pub fn width(self) -> usize {
        self.starts.len() - 1
    }

    /// Empty past the row's end.
    pub fn cell(self, column: usize) -> &'a str {
        if column >= self.width() {
            return "";
        }
        &self.cells[self.starts[column] as usize..self.starts[column + 1] as usize]
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> {
        (0..self.width()).map(move |column| self.cell(column))
    }

    pub fn filled_cells(self) -> impl Iterator<Item = &'a str> {
        self.cells().filter(|cell| !cell.is_empty())
    }
}

impl<'a> EdgeList<'a> {
    pub fn read(text: &'a str, has_spreadsheet_ending: bool) -> Result<Self, MapError> {
        if text.len() as u64 > Map::MAX_BYTES {
            return Err(MapError::too_large());
        }
        let text = text.trim_start_matches('\u{feff}');
        let opening = Preamble::of(text);
        let body = || lines(text).skip(opening.lines).map(|line| opening.uncommented(line));
        let separator = match opening.separator {
            Some(stated) => stated,
            None => separator_of(body(), has_spreadsheet_ending)?,
        };

        let mut list = Self {
            text,
            comments: opening.comments.clone(),
            separator,
            is_spreadsheet: has_spreadsheet_ending || matches!(separator, ',' | ';'),
            cells: String::new(),
            starts: vec![0],
            rows: Vec::new(),
        };
        list.add_rows(&without_comments(body(), separator), opening.lines)?;
        Ok(list)
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, place: usize) -> Row<'_> {
        let RowPlace { line, first_cell, width } = self.rows[place];
        let starts = &self.starts[first_cell as usize..=(first_cell + width) as usize];
        Row { line: line as usize, cells: &self.cells, starts }
    }

    pub fn rows_from(&self, first: usize) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        (first..self.rows.len()).map(|place| self.row(place))
    }

    pub fn says_no_heading(&self) -> bool {
        self.comments.last().is_some_and(|comment| comment.ends_with(NO_HEADING))
    }

    /// The number and the first cell of each line that was skipped because it starts with `#`.
    pub fn commented_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let numbered = (1..).zip(lines(self.text).map(str::trim_start));
        let commented = numbered.filter(|(_, line)| line.starts_with('#'));
        commented
            .filter_map(|(number, line)| Some((number, line.split_once(self.separator)?.0.trim())))
    }

    pub fn error_at(&self, line: usize, cause: String, fix: &str) -> MapError {
        MapError::on_line(self.text, line, cause, fix)
    }

    pub fn error(&self, row: Row<'_>, cause: String, fix: &str) -> MapError {
        self.error_at(row.line, cause, fix)
    }

    pub fn lacks_a_name(&self, row: Row<'_>) -> MapError {
        let first = quote(row.filled_cells().next().unwrap_or_default());
        let fix = "write both, parted as in the other rows, or start a title with #";
        self.error(row, format!("the row {first} lacks one of its two names"), fix)
    }

    fn add_rows(&mut self, body: &str, lines_above: usize) -> Result<(), MapError> {
        let mut records = CsvRecords::new(body.as_bytes(), self.separator as u8);
        loop {
            let ending = records.advance().expect("reading memory cannot fail");
            let line = lines_above + records.line as usize;
            let runs_on = self.separator == ' ' && records.raw().trim_ascii().contains(&b'\n');
            let (cause, fix) = match ending {
                Ending::Nothing => return Ok(()),
                Ending::TooLong => (
                    "the row is too long for an edge list",
                    "close any quotation mark that is open, or leave out the further columns",
                ),
                _ if runs_on || ending == Ending::OpenQuote => {
                    ("a quotation mark is never closed", "remove it")
                }
                _ if records.raw().trim_ascii_start().starts_with(b"#") => continue,
                _ => {
                    self.add_row(line, records.cells());
                    continue;
                }
            };
            return Err(MapError::on_line(self.text, line, cause.into(), fix));
        }
    }

    fn add_row(&mut self, line: usize, mut cells: Vec<Cow<'_, str>>) {
        if self.separator == ' ' {
            cells.retain(|cell| !cell.is_empty());
        }
        if cells.iter().all(|cell| cell.is_empty()) {
            return;
        }
        // networkx does not quote its `{…}`, so the pieces after the first are part of it.
        let is_cut_short = |cell: &Cow<'_, str>| cell.starts_with('{') && !cell.ends_with('}');
        if let Some(place) = cells.iter().skip(2).position(is_cut_short) {
            cells.truncate(place + 3);
        }

        let first_cell = self.starts.len() as u32 - 1;
        self.rows.push(RowPlace { line: line as u32, first_cell, width: cells.len() as u32 });
        for cell in cells {
            self.cells.push_str(&cell);
            self.starts.push(self.cells.len() as u32);
        }
    }
}

/// What comes before the first row.
#[derive(Default)]
struct Preamble<'a> {
    lines: usize,
    comments: Vec<&'a str>,
    /// From Excel's `sep=;` line.
    separator: Option<char>,
}

impl<'a> Preamble<'a> {
    fn of(text: &'a str) -> Self {
        let mut opening = Self::default();
        for line in lines(text) {
            if let Some(separator) = stated_separator(line) {
                opening.separator = Some(separator);
            } else if line.trim_start().starts_with(['#', '%']) {
                opening.comments.push(line.trim());
            } else if !line.trim().is_empty() {
                break;
            }
            opening.lines += 1;
            if line.trim_end().ends_with(NO_HEADING) {
                break;
            }
        }
        opening
    }

    /// A file that opens with `%` comments may have more of them below.
    fn uncommented(&self, line: &'a str) -> &'a str {
        let is_comment = line.split_whitespace().next() == Some("%")
            && self.comments.iter().any(|comment| comment.starts_with('%'));
        if is_comment { "" } else { line }
    }
}

fn stated_separator(line: &str) -> Option<char> {
    let (word, rest) = line.trim_start_matches('"').split_at_checked("sep=".len())?;
    let separator = rest.chars().next().filter(|c| c.is_ascii_punctuation() || *c == '\t');
    separator.filter(|_| word.eq_ignore_ascii_case("sep="))
}

/// The lines with plain ends. A comment leaves an empty one, so that a quotation mark in it opens nothing.
fn without_comments<'a>(body: impl Iterator<Item = &'a str>, separator: char) -> String {
    let mut bare = String::new();
    let mut is_quoted = false;
    let (spaced_quote, tight_quote) = (format!("{separator} \""), format!("{separator}\""));
    for line in body {
        if separator == ' ' {
            let words = before_comment(line).trim_start().chars();
            bare.extend(words.map(|c| if c == '\t' { ' ' } else { c }));
        } else if is_quoted || !line.trim_start().starts_with('#') {
            is_quoted ^= line.matches('"').count() % 2 == 1;
            // People type a space before a quoted cell, which CSV would then not take as quoted.
            if line.contains("\"\"") || !line.contains(&spaced_quote) {
                bare.push_str(line);
            } else {
                bare.push_str(&line.replace(&spaced_quote, &tight_quote));
            }
        }
        bare.push('\n');
    }
    bare
}

/// Where spaces part the names, a `#` starts a comment unless it is within a name or within quotes.
fn before_comment(line: &str) -> &str {
    let mut is_quoted = false;
    let mut previous = ' ';
    for (at, c) in line.char_indices() {
        if c == '#' && !is_quoted && previous.is_whitespace() {
            return &line[..at];
        }
        is_quoted ^= c == '"';
        previous = c;
    }
    line
}

/// Whether it is networkx's `{…}`.
pub(super) fn is_attributes(cell: &str) -> bool {
    cell.starts_with('{')
}

pub(super) fn no_roads() -> MapError {
    MapError::whole("the edge list has no roads".into(), "write one a line, as in: Boston Berlin")
}
