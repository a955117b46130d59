//! Writes one match's journal and sheets. The first failure stops the saving, not the match.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{EXTENSION, FORMAT_VERSION, Store, StoreError, lock_beside, stem};
use crate::{Event, Opening};

/// The first line.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Header {
    Journal { version: u64 },
}

/// Every later line.
#[derive(Serialize, Deserialize)]
pub(super) struct Line<E, C> {
    #[serde(flatten)]
    pub event: E,
    /// The id of the command behind the event.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<C>,
}

#[derive(Debug)]
pub(crate) struct Journal {
    store: Store,
    path: PathBuf,
    state: State,
    warning: Option<StoreError>,
}

#[derive(Debug)]
enum State {
    /// The lines before the first roll or rack, which are not yet worth a file.
    Held(Vec<u8>),
    Open {
        file: File,
        _lock: File,
    },
    Off,
}

impl Journal {
    pub fn new(store: Option<&Store>, opening: &Opening) -> Self {
        let mut lines = json_line(&Header::Journal { version: FORMAT_VERSION.into() });
        lines.extend(json_line(&Event::MatchStart(Box::new(opening.clone()))));
        let state = if store.is_some() { State::Held(lines) } else { State::Off };
        let store = store.cloned().unwrap_or_else(|| Store::new(""));
        let path = store.matches_folder().join(&opening.id).with_extension(EXTENSION);
        Self { store, path, state, warning: None }
    }

    /// Opens a journal for appending after its first `whole_bytes`, dropping a torn line.
    pub(super) fn reopen(
        store: Store,
        path: PathBuf,
        lock: io::Result<File>,
        whole_bytes: u64,
    ) -> Self {
        let open = || {
            let _lock = lock?;
            File::options().write(true).open(&path)?.set_len(whole_bytes)?;
            Ok(State::Open { file: File::options().append(true).open(&path)?, _lock })
        };
        let opened = open();
        let mut journal = Self { store, path, state: State::Off, warning: None };
        journal.state = journal.checked(opened).unwrap_or(State::Off);
        journal
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Open { .. })
    }

    pub fn take_warning(&mut self) -> Option<StoreError> {
        self.warning.take()
    }

    /// Hands the line to the system in one write, so that a kill cannot lose it afterwards.
    pub fn append(&mut self, event: &Event, command: Option<&str>) {
        let line = json_line(&Line { event, command });
        let written = match &mut self.state {
            State::Off => Ok(()),
            State::Open { file, .. } => file.write_all(&line),
            State::Held(lines) => {
                lines.extend(line);
                match event {
                    Event::Rolled { .. } | Event::Rack { .. } => {
                        create(&self.path, lines).map(|open| self.state = open)
                    }
                    _ => Ok(()),
                }
            }
        };
        if self.checked(written).is_some() && matches!(event, Event::MatchEnd { .. }) {
            // Nobody writes to a finished match, and a lock file left behind does no harm.
            let _ = fs::remove_file(self.path.with_extension("lock"));
        }
    }

    pub fn save_sheet(&mut self, play: usize, text: &str) -> Option<PathBuf> {
        if !self.is_open() {
            return None;
        }
        let path =
            self.store.folder.join("sheets").join(format!("{}-{play}.txt", stem(&self.path)));
        let saved = write_whole(&path, text.as_bytes());
        self.checked(saved).map(|()| path)
    }

    fn checked<T>(&mut self, outcome: io::Result<T>) -> Option<T> {
        let stop = |error| {
            self.state = State::Off;
            self.warning = Some(StoreError::Unwritable(self.store.folder.clone(), error));
        };
        outcome.map_err(stop).ok()
    }
}

fn create(path: &Path, first_lines: &[u8]) -> io::Result<State> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let _lock = lock_beside(path)?;
    write_whole(path, first_lines)?;
    Ok(State::Open { file: File::options().append(true).open(path)?, _lock })
}

/// Nobody sees the file until all of it is there.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.persist(path)?;
    Ok(())
}

fn json_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("events have only text keys");
    line.push(b'\n');
    line
}
