//! Reads a journal back into the match that wrote it.

use std::collections::HashSet;
use std::io::{BufRead, Read};
use std::ops::Range;
use std::path::Path;

use oddsbox_chance::printable;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use super::StoreError;
use super::format::{Header, JournalLine, VERSION};
use crate::{Aliases, Event, Match, Opening};

/// Far more than any event needs.
const MAX_LINE_BYTES: u64 = 1 << 20;
const MAX_CAUSE_CHARS: usize = 120;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A journal that has been read.
#[derive(Debug)]
pub struct Replay {
    pub(super) record: Match,
    pub(super) commands: HashSet<String>,
    pub(super) lacks_line_end: bool,
    /// In a journal of an older format, the place of that digit.
    pub(super) old_version_at: Option<u64>,
    pub(super) aliases: Aliases,
    opening_at: Range<usize>,
    whole_bytes: u64,
}

impl Replay {
    /// Reads a journal of any format so far. Errors call it by `name`.
    pub fn read(name: impl AsRef<Path>, journal: impl BufRead) -> Result<Self, StoreError> {
        Self::read_as(name, journal, &Aliases::default())
    }

    /// The same, as if it had been played under the names that its players now have.
    pub fn read_as(
        name: impl AsRef<Path>,
        mut journal: impl BufRead,
        aliases: &Aliases,
    ) -> Result<Self, StoreError> {
        Self::read_lines(name.as_ref(), &mut journal, aliases)
    }

    /// It is not generic, so that the parser of events is compiled once, and optimised with this crate.
    fn read_lines(
        path: &Path,
        journal: &mut dyn BufRead,
        aliases: &Aliases,
    ) -> Result<Self, StoreError> {
        let mut lines = Lines {
            path,
            journal,
            line: Vec::new(),
            number: 0,
            whole_bytes: 0,
            lacks_line_end: false,
        };
        let old_version_at = lines.header()?;

        let mut opening = lines.opening()?;
        aliases.apply_to_players(&mut opening.settings.players);
        let mut record = Match::new(opening);
        let opening_at = lines.place();
        let mut commands = HashSet::new();
        while let Some(JournalLine::<Event, String> { mut event, command }) = lines.next()? {
            aliases.apply_to_event(&mut event);
            if record.apply(&event).is_err() {
                return Err(lines.damage("the rules do not allow this event here"));
            }
            commands.extend(command);
        }
        record.complete();

        let Lines { whole_bytes, lacks_line_end, .. } = lines;
        let aliases = aliases.clone();
        Ok(Self {
            record,
            commands,
            lacks_line_end,
            old_version_at,
            aliases,
            opening_at,
            whole_bytes,
        })
    }

    /// The length of the journal without a last line that was torn in the writing.
    pub fn whole_bytes(&self) -> u64 {
        self.whole_bytes
    }

    /// Where the JSON of `match-start` lies in the journal.
    pub fn opening_at(&self) -> Range<usize> {
        self.opening_at.clone()
    }

    pub fn into_match(self) -> Match {
        self.record
    }
}

struct Lines<'a> {
    path: &'a Path,
    journal: &'a mut dyn BufRead,
    line: Vec<u8>,
    number: usize,
    whole_bytes: u64,
    lacks_line_end: bool,
}

impl Lines<'_> {
    /// Gives the place of the version's digit, if that is an old one.
    fn header(&mut self) -> Result<Option<u64>, StoreError> {
        match self.next()? {
            Some(Header::Journal { version: VERSION }) => Ok(None),
            Some(Header::Journal { version: 1..VERSION }) => {
                let from_end = self.line.iter().rev().position(u8::is_ascii_digit);
                Ok(from_end.map(|from_end| self.whole_bytes - 1 - from_end as u64))
            }
            Some(Header::Journal { version: version @ 1.. }) => {
                Err(StoreError::Newer(self.path.into(), version))
            }
            _ => Err(self.damage("it has no format version")),
        }
    }

    fn opening(&mut self) -> Result<Opening, StoreError> {
        let written: Value = self.next()?.unwrap_or_default();
        let event = Option::<Event>::deserialize(&written).map_err(|error| self.damage(error))?;
        let understood = serde_json::to_value(&event).map_err(|error| self.damage(error))?;
        let Some(Event::MatchStart(opening)) = event else {
            return Err(self.damage("no match starts"));
        };

        if let Some(key) = unknown_key(&written, &understood) {
            return Err(StoreError::UnknownRule(self.path.into(), key.into()));
        }
        opening.settings.check().map_err(|error| self.damage(error))?;

        let is_id = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
        if opening.id.is_empty() || !opening.id.bytes().all(is_id) {
            return Err(self.damage("its id is not letters and digits"));
        }
        Ok(*opening)
    }

    fn next<T: DeserializeOwned>(&mut self) -> Result<Option<T>, StoreError> {
        loop {
            let length = self.read_line()?;
            let text = self.line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&self.line);

            // A last line that was torn in the writing was never shown. One that is whole has
            // only lost its line end, as it may in an editor.
            if !text.ends_with(b"\n") {
                if serde_json::from_slice::<IgnoredAny>(text).is_err() {
                    return Ok(None);
                }
                self.lacks_line_end = true;
            }

            self.whole_bytes += length;
            if !text.trim_ascii().is_empty() {
                return serde_json::from_slice(text).map(Some).map_err(|error| self.damage(error));
            }
        }
    }

    /// Of the last line read, without a byte-order mark or its line end.
    fn place(&self) -> Range<usize> {
        let text = self.line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&self.line);
        let start = self.whole_bytes as usize - text.len();
        start..start + text.trim_ascii_end().len()
    }

    fn read_line(&mut self) -> Result<u64, StoreError> {
        self.line.clear();
        self.number += 1;
        let read = (&mut self.journal).take(MAX_LINE_BYTES).read_until(b'\n', &mut self.line);
        let length = read.map_err(|error| StoreError::Unreadable(self.path.into(), error))? as u64;
        if length == MAX_LINE_BYTES {
            return Err(self.damage("a line is too long"));
        }
        Ok(length)
    }

    fn damage(&self, cause: impl ToString) -> StoreError {
        let cause = cause.to_string();
        // The parser counts from the start of our line, so its own position would mislead.
        let cause = cause.split(" at line ").next().unwrap_or_default();
        let cause: String = cause.chars().take(MAX_CAUSE_CHARS).collect();
        StoreError::Damaged(self.path.into(), self.number, printable(&cause).into_owned())
    }
}

/// A key that was written, at any depth, and that reading did not keep.
fn unknown_key<'a>(written: &'a Value, understood: &Value) -> Option<&'a str> {
    written.as_object()?.iter().find_map(|(key, value)| match understood.get(key) {
        Some(kept) => unknown_key(value, kept),
        None => Some(key.as_str()),
    })
}
