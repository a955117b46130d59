//! Writes one match's journal. A failure stops the saving, not the match.

use std::collections::VecDeque;
use std::fmt::Debug;
use std::path::PathBuf;

use super::StoreError;
use super::format::{Header, Line, VERSION, json_line};
use crate::{Event, Opening, Sheet};

/// Where one match's journal is kept.
pub trait JournalWriter: Debug + Send + Sync {
    /// Adds whole lines, all at once. The first call for a new match makes the journal.
    fn append(&mut self, lines: &[u8]) -> Result<(), StoreError>;

    /// Changes one byte of the journal, which cannot be left half done.
    fn overwrite(&mut self, place: u64, byte: u8) -> Result<(), StoreError>;

    /// Keeps a play's sheet, if this place keeps any, and says where.
    fn save_sheet(&mut self, _sheet: &Sheet<'_>) -> Result<Option<PathBuf>, StoreError> {
        Ok(None)
    }

    /// Hears that the match is over, so that nothing more will be appended.
    fn finish(&mut self) {}
}

#[derive(Debug)]
pub(crate) struct Recorder {
    /// Gone once writing has failed.
    writer: Option<Box<dyn JournalWriter>>,
    /// What is to go before the next line.
    unwritten: Vec<u8>,
    /// Until the first roll or rack, a match is not worth keeping.
    is_kept: bool,
    /// In a journal of format 1, the place of that digit.
    old_version_at: Option<u64>,
    sheets_have_failed: bool,
    warnings: VecDeque<StoreError>,
}

impl Recorder {
    pub fn start(writer: Option<Box<dyn JournalWriter>>, opening: &Opening) -> Self {
        let mut unwritten = json_line(&Header::Journal { version: VERSION });
        unwritten.extend(json_line(&Event::MatchStart(Box::new(opening.clone()))));
        Self {
            writer,
            unwritten,
            is_kept: false,
            old_version_at: None,
            sheets_have_failed: false,
            warnings: VecDeque::new(),
        }
    }

    pub fn resume(
        writer: Box<dyn JournalWriter>,
        lacks_line_end: bool,
        old_version_at: Option<u64>,
    ) -> Self {
        let mut recorder = Self {
            writer: Some(writer),
            unwritten: Vec::new(),
            is_kept: true,
            old_version_at,
            sheets_have_failed: false,
            warnings: VecDeque::new(),
        };
        if lacks_line_end {
            recorder.unwritten.push(b'\n');
            recorder.save();
        }
        recorder
    }

    pub fn is_saving(&self) -> bool {
        self.is_kept && self.writer.is_some()
    }

    pub fn take_warning(&mut self) -> Option<StoreError> {
        self.warnings.pop_front()
    }

    pub fn append(&mut self, event: &Event, command: Option<&str>) {
        if !event.fits_format_1() {
            self.upgrade();
        }
        if self.writer.is_none() {
            return;
        }

        self.unwritten.extend(json_line(&Line { event, command }));
        if self.is_kept || matches!(event, Event::Rolled { .. } | Event::Rack { .. }) {
            self.save();
        }

        if let (Some(writer), Event::MatchEnd { .. }) = (&mut self.writer, event) {
            writer.finish();
        }
    }

    /// For an event that is not worth upgrading a journal of format 1.
    pub fn append_unless_old(&mut self, event: &Event) {
        if self.old_version_at.is_none() {
            self.append(event, None);
        }
    }

    pub fn save(&mut self) {
        let Some(writer) = &mut self.writer else { return };
        self.is_kept = true;
        if let Err(error) = writer.append(&std::mem::take(&mut self.unwritten)) {
            self.give_up(error);
        }
    }

    /// The lines of format 1 are all lines of format 2, so only the version changes.
    fn upgrade(&mut self) {
        if let Some(place) = self.old_version_at.take()
            && let Some(writer) = &mut self.writer
            && let Err(error) = writer.overwrite(place, b'0' + VERSION as u8)
        {
            self.give_up(error);
        }
    }

    fn give_up(&mut self, error: StoreError) {
        self.writer = None;
        self.warnings.push_back(error);
    }

    pub fn save_sheet(&mut self, sheet: &Sheet<'_>) -> Option<PathBuf> {
        match self.writer.as_mut()?.save_sheet(sheet) {
            Ok(path) => path,
            Err(_) if self.sheets_have_failed => None,
            Err(error) => {
                self.sheets_have_failed = true;
                self.warnings.push_back(error);
                None
            }
        }
    }
}
