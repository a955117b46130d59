//! Writes one match's journal. A write that fails stops nothing, and is tried again.

use std::fmt::Debug;
use std::path::PathBuf;

use super::format::{Header, JournalLine, VERSION, json_line};
use super::{Replay, StoreError};
use crate::{Aliases, Event, Opening, Refusal, Sheet};

/// Where one match's journal is kept.
pub trait JournalWriter: Debug + Send + Sync {
    /// Adds whole lines, all at once. The first call for a new match makes the journal.
    ///
    /// After a failure, the next call starts with the same lines.
    fn append(&mut self, lines: &[u8]) -> Result<(), StoreError>;

    /// Changes one byte of the journal, which cannot be left half done.
    fn overwrite(&mut self, place: u64, byte: u8) -> Result<(), StoreError>;

    /// Makes what has been added outlast a power cut, where adding it has not done that.
    fn sync(&mut self) -> Result<(), StoreError> {
        Ok(())
    }

    /// Keeps a play's sheet, if this place keeps any, and says where.
    fn save_sheet(&mut self, _sheet: &Sheet<'_>) -> Result<Option<PathBuf>, StoreError> {
        Ok(None)
    }

    /// Hears that the match is over, so that nothing more will be appended.
    fn finish(&mut self) {}
}

#[derive(Debug, Default)]
pub(crate) struct Recorder {
    writer: Option<Box<dyn JournalWriter>>,
    /// What is to go before the next line.
    unwritten: Vec<u8>,
    /// The journal's length, with what is unwritten.
    bytes: u64,
    /// Until the first roll or rack, a match is not worth keeping.
    is_kept: bool,
    is_unsynced: bool,
    is_failing: bool,
    /// In a journal of an older format, the place of that digit.
    old_version_at: Option<u64>,
    aliases: Aliases,
    sheets_have_failed: bool,
    /// All that has gone wrong with the match, oldest first. They may name the host's files.
    pub warnings: Vec<String>,
}

impl Recorder {
    pub fn start(writer: Option<Box<dyn JournalWriter>>, opening: &Opening) -> Self {
        let mut recorder = Self { writer, ..Self::default() };
        recorder.add(json_line(&Header::Journal { version: VERSION }));
        recorder.add(json_line(&Event::MatchStart(Box::new(opening.clone()))));
        recorder
    }

    pub fn resume(writer: Box<dyn JournalWriter>, replay: &Replay) -> Self {
        let mut recorder = Self {
            writer: Some(writer),
            bytes: replay.whole_bytes(),
            is_kept: true,
            old_version_at: replay.old_version_at,
            aliases: replay.aliases.clone(),
            ..Self::default()
        };
        if replay.lacks_line_end {
            recorder.add(b"\n".into());
            recorder.save();
        }
        recorder
    }

    pub fn is_saving(&self) -> bool {
        self.is_kept && self.writer.is_some() && !self.is_failing
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    pub fn check_name(&self, event: &Event) -> Result<(), Refusal> {
        match event.player().filter(|name| self.aliases.is_former(name)) {
            Some(name) => Err(Refusal::unreadable(format!(
                "another player began this match as {name}; choose a different name"
            ))),
            None => Ok(()),
        }
    }

    pub fn append(&mut self, event: &Event, command: Option<&str>) {
        if self.writer.is_none() {
            return;
        }

        let mut written = event.clone();
        self.aliases.reversed().apply_to_event(&mut written);
        self.add(json_line(&JournalLine { event: written, command }));
        if self.is_kept || matches!(event, Event::Rolled { .. } | Event::Rack { .. }) {
            self.save();
        }

        if let Event::MatchEnd { .. } = event {
            self.sync();
            self.writer.iter_mut().for_each(|writer| writer.finish());
        }
    }

    pub fn save(&mut self) {
        self.is_kept = true;
        let written = self.write();
        self.note(written);
    }

    /// Also tries again whatever could not be written.
    pub fn sync(&mut self) {
        if self.is_failing {
            self.save();
        }
        if let Some(writer) = &mut self.writer
            && !self.is_failing
            && std::mem::take(&mut self.is_unsynced)
        {
            let synced = writer.sync();
            self.note(synced);
        }
    }

    pub fn save_sheet(&mut self, sheet: &Sheet<'_>) -> Option<PathBuf> {
        // The warning about the journal speaks for its sheets too.
        if self.is_failing {
            return None;
        }

        match self.writer.as_mut()?.save_sheet(sheet) {
            Ok(path) => path,
            Err(_) if self.sheets_have_failed => None,
            Err(error) => {
                self.sheets_have_failed = true;
                self.warnings.push(error.to_string());
                None
            }
        }
    }

    fn add(&mut self, line: Vec<u8>) {
        self.bytes += line.len() as u64;
        self.unwritten.extend(line);
    }

    fn write(&mut self) -> Result<(), StoreError> {
        let Some(writer) = &mut self.writer else { return Ok(()) };

        // The older lines are all lines of this format, so only the version changes.
        if let Some(place) = self.old_version_at {
            writer.overwrite(place, b'0' + VERSION as u8)?;
            self.old_version_at = None;
        }

        writer.append(&self.unwritten)?;
        self.unwritten.clear();
        self.is_unsynced = true;
        Ok(())
    }

    /// Warns once for each spell of failures.
    fn note(&mut self, outcome: Result<(), StoreError>) {
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        if !was_failing {
            self.warnings.extend(outcome.err().map(|error| error.to_string()));
        }
    }
}
