//! Reads CSV a record at a time, and keeps count of its bytes and lines.

use std::borrow::Cow;
use std::io::{self, BufRead};

use csv_core::{ReadRecordResult, ReaderBuilder};

use crate::text::line_ends;

/// Room for a sweep's longest seed with every byte escaped, or for an edge's many attributes.
const MAX_RECORD_BYTES: usize = 1 << 16;

/// How a record ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    LineEnd,
    /// The file ends within the record's only line.
    Unended,
    /// The file ends within quotes that opened on an earlier line.
    OpenQuote,
    TooLong,
    /// There was no record left.
    Nothing,
}

pub(crate) struct CsvRecords<R> {
    file: R,
    parser: csv_core::Reader,
    /// The latest record as it stands in the file.
    raw: Vec<u8>,
    /// Its cells end to end, with spare room after them.
    text: Vec<u8>,
    ends: Vec<usize>,
    count: usize,
    /// The line on which it starts, from 1.
    pub line: u64,
    lines_ended: u64,
    pub bytes_read: u64,
}

impl<R: BufRead> CsvRecords<R> {
    pub fn new(file: R, separator: u8) -> Self {
        Self {
            file,
            parser: ReaderBuilder::new().delimiter(separator).build(),
            raw: Vec::new(),
            text: vec![0; 256],
            ends: vec![0; 32],
            count: 0,
            line: 1,
            lines_ended: 0,
            bytes_read: 0,
        }
    }

    pub fn set_separator(&mut self, separator: u8) {
        self.parser = ReaderBuilder::new().delimiter(separator).build();
    }

    pub fn raw(&self) -> &[u8] {
        &self.raw
    }

    /// The cells of the latest record, trimmed.
    pub fn cells(&self) -> Vec<Cow<'_, str>> {
        let mut cells = Vec::with_capacity(self.count);
        let mut start = 0;
        for &end in &self.ends[..self.count] {
            cells.push(match String::from_utf8_lossy(&self.text[start..end]) {
                Cow::Borrowed(cell) => cell.trim_matches(is_padding).into(),
                // A note that somebody has added may be in another encoding.
                garbled => garbled,
            });
            start = end;
        }
        cells
    }

    pub fn advance(&mut self) -> io::Result<Ending> {
        self.raw.clear();
        self.count = 0;
        let mut filled = 0;
        let ending = loop {
            let input = self.file.fill_buf()?;
            let at_end = input.is_empty();
            let (result, taken, written, cells) = self.parser.read_record(
                input,
                &mut self.text[filled..],
                &mut self.ends[self.count..],
            );
            self.raw.extend_from_slice(&input[..taken]);
            self.file.consume(taken);
            filled += written;
            self.count += cells;

            match result {
                _ if self.raw.len() > MAX_RECORD_BYTES => break Ending::TooLong,
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => self.text.resize(2 * self.text.len(), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                ReadRecordResult::Record if !at_end => break Ending::LineEnd,
                ReadRecordResult::Record if self.is_within_quotes() => break Ending::OpenQuote,
                ReadRecordResult::Record => break Ending::Unended,
                ReadRecordResult::End => break Ending::Nothing,
            }
        };

        // The parser stops between the two bytes of CR LF.
        if self.raw.ends_with(b"\r") && self.file.fill_buf()?.starts_with(b"\n") {
            self.raw.push(b'\n');
            self.file.consume(1);
        }

        self.bytes_read += self.raw.len() as u64;
        self.line = 1 + self.lines_ended + line_ends(&self.raw[..self.blank_bytes()]) as u64;
        self.lines_ended += line_ends(&self.raw) as u64;
        Ok(ending)
    }

    /// The length of the empty lines before the record.
    fn blank_bytes(&self) -> usize {
        self.raw.iter().take_while(|byte| matches!(byte, b'\n' | b'\r')).count()
    }

    fn is_within_quotes(&self) -> bool {
        let record = &self.raw[self.blank_bytes()..];
        line_ends(record) > 0 && memchr::memchr_iter(b'"', record).count() % 2 == 1
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}
