//! Reads the rows of a sweep's file, as Oddsbox wrote it or as a spreadsheet saved it again.

use std::io::{self, BufRead};

use oddsbox_chance::Complaint;

use super::cells::{self, SavedRow};
use super::error::SweepError;
use super::layout::{FileLayout, Heading};
use super::row::FileVersion;
use crate::records::{CsvRecords, Ending};

/// How many lines of titles may stand above the heading.
const MOST_TITLES: usize = 10;
/// With no heading before them, more NUL bytes than this are a device and not a torn file.
const MOST_NULS_ALONE: u64 = 64 << 20;

pub(super) struct Reader<R> {
    records: CsvRecords<R>,
    pub name: String,
    pub layout: FileLayout,
    /// The file's length so far, without a line that was torn in the writing.
    pub whole_bytes: u64,
    /// Whether those bytes stop short of a line end.
    pub lacks_line_end: bool,
    /// The line of a last row that was left out, because it is or may be torn.
    pub torn_line: Option<u64>,
    /// What stood between the last line end and a tail of NUL bytes, once that has been read.
    before_nul_tail: Option<Vec<u8>>,
}

impl<R: BufRead> Reader<R> {
    pub fn new(file: R, name: &str) -> Result<Self, SweepError> {
        let mut reader = Self {
            records: CsvRecords::new(file, b','),
            name: name.into(),
            layout: FileLayout::own(false),
            whole_bytes: 0,
            lacks_line_end: false,
            torn_line: None,
            before_nul_tail: None,
        };
        if let Some(heading) = reader.find_heading()? {
            reader.records.set_separator(heading.separator);
            match heading.layout() {
                Ok(layout) => reader.layout = layout,
                Err(cause) => return Err(reader.unknown_columns(&heading, cause)),
            }
        }
        Ok(reader)
    }

    /// The heading, unless the file is empty or was torn within it.
    fn find_heading(&mut self) -> Result<Option<Heading>, SweepError> {
        let ending = self.advance()?;
        let first = self.before_nul_tail.as_deref().unwrap_or(self.records.raw());
        let begins = |format: FileVersion| format.heading(true).as_bytes().starts_with(first);
        let is_torn =
            ending == Ending::Unended && (begins(FileVersion::One) || begins(FileVersion::Two));
        if ending == Ending::Nothing || is_torn {
            return Ok(None);
        }
        if first.starts_with(b"\xff\xfe") || first.starts_with(b"\xfe\xff") {
            return Err(self.fault("the file is in UTF-16; save it as CSV in UTF-8"));
        }

        for _ in 0..=MOST_TITLES {
            if let Some(heading) = Heading::of(self.records.raw()) {
                return Ok(Some(heading));
            }
            if self.advance()? != Ending::LineEnd {
                break;
            }
        }
        let cause = "this is not a sweep's file, whose heading has the columns format and sweep; \
                     choose another file, or save a workbook as CSV";
        Err(SweepError::BadLine(self.name.clone(), 1, cause.into()))
    }

    /// Only the first row can say whether a newer Oddsbox chose the columns.
    fn unknown_columns(&mut self, heading: &Heading, cause: String) -> SweepError {
        let in_heading = self.fault(cause);
        if self.advance().is_err() {
            return in_heading;
        }
        let row = self.records.cells();
        let format = heading.place_of("format").and_then(|place| row.get(place));
        match format.and_then(|format| cells::newer_format(format)) {
            Some(cause) => self.fault(cause),
            None => in_heading,
        }
    }

    /// The next row that is surely whole. One without its line end was torn in the writing, unless
    /// somebody has typed in it.
    pub fn next(&mut self) -> Result<Option<SavedRow>, SweepError> {
        self.next_row(false)
    }

    /// The next row, even a last one whose line end an editor has dropped, if it is surely whole.
    pub fn next_even_unended(&mut self) -> Result<Option<SavedRow>, SweepError> {
        self.next_row(true)
    }

    fn next_row(&mut self, even_unended: bool) -> Result<Option<SavedRow>, SweepError> {
        loop {
            let ending = self.advance()?;
            if ending == Ending::Nothing {
                return Ok(None);
            }

            if self.before_nul_tail.is_some() {
                return Ok(None);
            }

            let record = self.records.cells();
            if ending == Ending::Unended {
                if !self.layout.has_notes(&record) {
                    return Ok(match cells::parse(&record, &self.layout) {
                        Ok(None) => None,
                        Ok(Some(row)) if even_unended && self.is_whole(&row) => Some(row),
                        _ => {
                            self.torn_line = Some(self.records.line);
                            None
                        }
                    });
                }
                self.whole_bytes = self.records.bytes_read;
                self.lacks_line_end = true;
            }

            let row = cells::parse(&record, &self.layout).map_err(|cause| self.fault(cause))?;
            if row.is_some() {
                return Ok(row);
            }
        }
    }

    /// Whether a row that the file ends in can have lost no digit that matters.
    fn is_whole(&self, row: &SavedRow) -> bool {
        let columns = self.layout.format.columns(self.layout.is_shard);
        let last = self.layout.places.iter().position(|&place| place + 1 == self.layout.width);
        match (last.map(|column| columns[column]), row.results.verdict, row.shard) {
            (None | Some("winning_team"), ..) => true,
            // Another digit would put the last fight after the last turn.
            (Some("last_fight"), Some((_, last_fight)), _) => {
                last_fight == 0 || 10 * u64::from(last_fight) > u64::from(row.results.turns)
            }
            (Some("trials"), _, Some((_, planned))) => planned >= row.trial,
            _ => false,
        }
    }

    pub fn fault(&self, cause: impl Into<String>) -> SweepError {
        SweepError::BadLine(self.name.clone(), self.records.line, cause.into())
    }

    /// The row is sound, but is not of the sweep that is to be added to this file.
    pub fn foreign(&self, cause: &str, other_fix: &str) -> SweepError {
        let cause = Complaint::new(cause).text("; choose another ").setting("out").text(other_fix);
        SweepError::Foreign(self.name.clone(), self.records.line, cause)
    }

    /// For a row that comes too early.
    pub fn out_of_order(&self, trial: u64, setting: u64) -> SweepError {
        self.fault(format!(
            "the rows are out of order, for trial {trial} of setting {setting} belongs here; sort \
             them by trial and then setting or, if that row is lost, cut the file before this line"
        ))
    }

    fn advance(&mut self) -> Result<Ending, SweepError> {
        let ending = self.advance_over_nul_tail();
        let ending = ending.map_err(|error| SweepError::Unreadable(self.name.clone(), error))?;
        match ending {
            Ending::TooLong => {
                return Err(
                    self.fault("the line is too long for a sweep's file; choose another file")
                );
            }
            Ending::OpenQuote => {
                return Err(self.fault("a quotation mark here is never closed; remove it"));
            }
            Ending::LineEnd => self.whole_bytes = self.records.bytes_read,
            Ending::Unended | Ending::Nothing => {}
        }
        Ok(ending)
    }

    /// After a power cut, a file may have NUL bytes in place of all that was last written to it.
    fn advance_over_nul_tail(&mut self) -> io::Result<Ending> {
        let ending = self.records.advance()?;
        let raw = self.records.raw();
        if raw.last() != Some(&0) {
            return Ok(ending);
        }

        let written = raw.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        let before = raw[..written].to_vec();
        let line = self.records.line;
        while self.records.advance()? != Ending::Nothing {
            let is_endless = self.whole_bytes == 0 && self.records.bytes_read > MOST_NULS_ALONE;
            if is_endless || self.records.raw().iter().any(|&byte| byte != 0) {
                self.records.line = line;
                return Ok(Ending::TooLong);
            }
        }

        self.torn_line = (!before.trim_ascii().is_empty()).then_some(line);
        self.before_nul_tail = Some(before);
        Ok(Ending::Unended)
    }
}
