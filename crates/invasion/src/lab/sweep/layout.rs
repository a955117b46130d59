//! Where a file has its columns, once a spreadsheet may have moved some and added others.

use std::borrow::Cow;

use super::row::FileVersion;
use crate::records::CsvRecords;

/// The `copy` of Windows may end a file with this.
const END_OF_FILE: char = '\u{1a}';
const SEPARATORS: [u8; 4] = *b",;\t|";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FileLayout {
    pub separator: u8,
    line_end: &'static str,
    /// The place in the file of each of the sweep's columns, with a shard's last.
    pub places: Vec<usize>,
    /// How many columns the file has.
    pub width: usize,
    /// The latest format whose columns are all there.
    pub format: FileVersion,
    /// A column that it lacks for the latest format of all.
    pub lacks: Option<&'static str>,
    pub is_shard: bool,
}

/// A line that is meant as a sweep's heading, though it may lack a column.
pub(super) struct Heading {
    pub separator: u8,
    line_end: &'static str,
    names: Vec<String>,
}

impl Heading {
    pub fn of(line: &[u8]) -> Option<Self> {
        let line_end = ["\r\n", "\r"].into_iter().find(|end| line.ends_with(end.as_bytes()));
        for separator in SEPARATORS {
            let mut record = CsvRecords::new(line, separator);
            record.advance().ok()?;
            let names = record.cells().iter().map(|name| column_name(name)).collect();
            let heading = Self { separator, line_end: line_end.unwrap_or("\n"), names };
            if heading.place_of("format").is_some() && heading.place_of("sweep").is_some() {
                return Some(heading);
            }
        }
        None
    }

    pub fn place_of(&self, column: &str) -> Option<usize> {
        self.names.iter().position(|name| name == column)
    }

    /// The layout, or what is wrong with the columns.
    pub fn layout(&self) -> Result<FileLayout, String> {
        let is_shard = self.place_of("shard").is_some() && self.place_of("shards").is_some();
        let mut places = Vec::new();
        let is_missing = |column: &&str| self.place_of(column).is_none();
        let lacks = FileVersion::LATEST.columns(false).into_iter().find(is_missing);
        let format = if lacks.is_some() { FileVersion::One } else { FileVersion::Two };
        for column in format.columns(is_shard) {
            let Some(place) = self.place_of(column) else {
                return Err(missing_column(column));
            };
            if self.names[place + 1..].iter().any(|name| name == column) {
                return Err(format!("two columns are named {column}; rename the one you added"));
            }
            places.push(place);
        }
        let Self { separator, line_end, .. } = *self;
        Ok(FileLayout {
            separator,
            line_end,
            places,
            width: self.names.len(),
            format,
            lacks,
            is_shard,
        })
    }
}

pub(super) fn missing_column(column: &str) -> String {
    format!("the column {column} is missing; put it back under that name")
}

fn column_name(cell: &str) -> String {
    cell.to_lowercase().replace(' ', "_")
}

impl FileLayout {
    /// As Oddsbox writes a file.
    pub fn own(is_shard: bool) -> Self {
        let format = FileVersion::LATEST;
        let width = format.columns(is_shard).len();
        let places = (0..width).collect();
        Self { separator: b',', line_end: "\n", places, width, format, lacks: None, is_shard }
    }

    pub fn line_end(&self) -> &'static str {
        self.line_end
    }

    /// Whether a record is the heading again, as it is where two files were joined.
    pub fn is_heading(&self, cells: &[Cow<'_, str>]) -> bool {
        cells.get(self.places[0]).is_some_and(|cell| cell.eq_ignore_ascii_case("format"))
    }

    /// Whether a record has text that Oddsbox would not have written.
    pub fn has_notes(&self, cells: &[Cow<'_, str>]) -> bool {
        let is_a_note = |(place, cell): (usize, &Cow<'_, str>)| {
            if place == self.places[0] {
                let is_cut_short =
                    place + 1 == cells.len() && cell.trim_matches(END_OF_FILE).is_empty();
                !is_cut_short && !matches!(cell.as_bytes(), [b'1'..=b'9'])
            } else if self.places.contains(&place) {
                cell.contains(' ')
            } else {
                !cell.is_empty()
            }
        };
        cells.iter().enumerate().any(is_a_note)
    }

    /// Rows as Oddsbox writes them, rearranged to fit this file.
    pub fn arrange(&self, rows: String) -> String {
        let is_in_order = self.places.iter().copied().eq(0..self.width);
        if is_in_order && self.separator == b',' && self.line_end == "\n" {
            return rows;
        }
        let separator = char::from(self.separator).to_string();
        let mut arranged = String::with_capacity(rows.len());
        for row in rows.lines() {
            let mut cells = vec![""; self.width];
            for (&place, cell) in self.places.iter().zip(row.split(',')) {
                cells[place] = cell;
            }
            arranged += &cells.join(&separator);
            arranged += self.line_end;
        }
        arranged
    }
}
