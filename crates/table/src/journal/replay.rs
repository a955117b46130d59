//! Reads a journal back into the match that wrote it.

use std::collections::HashSet;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use serde::de::DeserializeOwned;

use super::journal::{Header, Line};
use super::{FORMAT_VERSION, StoreError};
use crate::{Event, Match};

/// Far more than any event needs.
const MAX_LINE_BYTES: u64 = 1 << 20;

#[derive(Debug)]
pub(super) struct Replay {
    pub record: Match,
    pub commands: HashSet<String>,
    /// The length of the journal without a torn last line.
    pub whole_bytes: u64,
}

impl Replay {
    pub fn of(path: &Path) -> Result<Self, StoreError> {
        let file = File::open(path).map_err(|error| StoreError::Unreadable(path.into(), error))?;
        let mut lines =
            Lines { path, file: BufReader::new(file), line: Vec::new(), number: 0, whole_bytes: 0 };
        match lines.next()? {
            Some(Header::Journal { version }) if version > FORMAT_VERSION.into() => {
                return Err(StoreError::Newer(path.into(), version));
            }
            Some(Header::Journal { version: 1.. }) => {}
            _ => return Err(lines.damage("it has no format version")),
        }
        let Some(Event::MatchStart(opening)) = lines.next()? else {
            return Err(lines.damage("no match starts"));
        };
        opening.settings.check().map_err(|error| lines.damage(error))?;
        if !opening.id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
            return Err(lines.damage("its id is not letters and digits"));
        }

        let (mut record, mut commands) = (Match::new(*opening), HashSet::new());
        while let Some(Line::<Event, String> { event, command }) = lines.next()? {
            record
                .apply(&event)
                .map_err(|_| lines.damage("the rules do not allow this event here"))?;
            commands.extend(command);
        }
        Ok(Self { record, commands, whole_bytes: lines.whole_bytes })
    }
}

struct Lines<'a> {
    path: &'a Path,
    file: BufReader<File>,
    line: Vec<u8>,
    number: usize,
    whole_bytes: u64,
}

impl Lines<'_> {
    /// The next line that has its line end. One without was torn in the writing, and never shown.
    fn next<T: DeserializeOwned>(&mut self) -> Result<Option<T>, StoreError> {
        loop {
            self.line.clear();
            self.number += 1;
            let read = (&mut self.file).take(MAX_LINE_BYTES).read_until(b'\n', &mut self.line);
            let length =
                read.map_err(|error| StoreError::Unreadable(self.path.into(), error))? as u64;
            if self.line.last() != Some(&b'\n') {
                return if length == MAX_LINE_BYTES {
                    Err(self.damage("a line is too long"))
                } else {
                    Ok(None)
                };
            }
            self.whole_bytes += length;
            if !self.line.trim_ascii().is_empty() {
                return serde_json::from_slice(&self.line)
                    .map(Some)
                    .map_err(|error| self.damage(error));
            }
        }
    }

    fn damage(&self, cause: impl ToString) -> StoreError {
        let cause = cause.to_string();
        let cause = cause.split(" at line ").next().unwrap_or_default().chars().take(120);
        StoreError::Damaged(
            self.path.into(),
            self.number,
            cause.filter(|c| !c.is_control()).collect(),
        )
    }
}
