//! The data folder: one append-only journal a match, and Quackey's sheets.

mod journal;
mod replay;

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use rayon::iter::Either;
use rayon::prelude::*;

pub(crate) use self::journal::Journal;
use self::replay::Replay;
use crate::Match;

const FORMAT_VERSION: u32 = 1;
const EXTENSION: &str = "jsonl";

/// Why a saved match cannot be read, or a match cannot be saved.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// The file or folder, and the cause.
    #[error("cannot read {path}: {1}", path = shown(.0))]
    Unreadable(PathBuf, io::Error),
    /// The data folder, and the cause.
    #[error(
        "cannot save in {path}: {1}; the match goes on unsaved (ODDSBOX_HOME chooses the \
         folder)",
        path = shown(.0)
    )]
    Unwritable(PathBuf, io::Error),
    /// The journal, the line, and what is wrong with it.
    #[error(
        "{path}:{1}: the journal is damaged ({2}) and is left as it is; cut it before that \
         line, or move it away",
        path = shown(.0)
    )]
    Damaged(PathBuf, usize, String),
    /// The journal, and its format version.
    #[error(
        "{path} is in format {1}, newer than format {FORMAT_VERSION} that this program reads; \
         update Oddsbox",
        path = shown(.0)
    )]
    Newer(PathBuf, u64),
    /// A second journal of a match, such as a tool that syncs folders leaves.
    #[error(
        "{path} is a copy of another journal, and is not counted; move one of them away",
        path = shown(.0)
    )]
    Copy(PathBuf),
    /// The id that was asked for.
    #[error("no saved match is called {0:?}; `oddsbox history` lists them")]
    NotFound(String),
    /// The start of an id that several have.
    #[error("several matches start with {0:?}; give more of the id")]
    Ambiguous(String),
    /// The match's id.
    #[error("the match {0:?} is open in another program; quit it there first")]
    InUse(String),
}

fn shown(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "?")
}

/// A data folder. It is made when something is first saved.
#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
}

/// A saved match that no other program can open while this lives.
#[derive(Debug)]
pub struct Claim {
    store: Store,
    path: PathBuf,
    replay: Replay,
    lock: io::Result<File>,
}

impl Store {
    /// The store in this folder.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Every saved match, oldest first, and the journals that could not be read.
    pub fn matches(&self) -> (Vec<Match>, Vec<StoreError>) {
        let paths = match self.journals() {
            Ok(paths) => paths,
            Err(error) => return (Vec::new(), vec![error]),
        };
        let names: HashSet<String> = paths.iter().map(|path| stem(path)).collect();
        let read = |path: &PathBuf| {
            let Replay { record, .. } = Replay::of(path)?;
            let id = &record.opening().id;
            if stem(path) != *id && names.contains(id) {
                Err(StoreError::Copy(path.clone()))
            } else {
                Ok(record)
            }
        };
        let (mut matches, errors): (Vec<_>, Vec<_>) = paths
            .par_iter()
            .map(read)
            .partition_map(|read| read.map_or_else(Either::Right, Either::Left));
        matches.sort_by_key(|record| record.opening().started);
        (matches, errors)
    }

    /// The match whose id is, or alone starts with, this text.
    pub fn read(&self, id: &str) -> Result<Match, StoreError> {
        Ok(Replay::of(&self.find(id)?)?.record)
    }

    /// Takes a match in order to resume it.
    pub fn claim(&self, id: &str) -> Result<Claim, StoreError> {
        let path = self.find(id)?;
        let lock = match lock_beside(&path) {
            Ok(lock) => Ok(lock),
            Err(TryLockError::WouldBlock) => return Err(StoreError::InUse(stem(&path))),
            Err(TryLockError::Error(error)) => Err(error),
        };
        Ok(Claim { store: self.clone(), replay: Replay::of(&path)?, path, lock })
    }

    fn matches_folder(&self) -> PathBuf {
        self.folder.join("matches")
    }

    /// The id is compared with the names in the folder, and never becomes part of a path.
    fn find(&self, id: &str) -> Result<PathBuf, StoreError> {
        let wanted = id.trim().to_lowercase();
        let mut found = self.journals()?;
        found.retain(|path| stem(path).starts_with(&wanted));
        match &found[..] {
            [] => Err(StoreError::NotFound(id.into())),
            [only] => Ok(only.clone()),
            _ => found
                .into_iter()
                .find(|path| stem(path) == wanted)
                .ok_or_else(|| StoreError::Ambiguous(id.into())),
        }
    }

    fn journals(&self) -> Result<Vec<PathBuf>, StoreError> {
        let folder = self.matches_folder();
        let entries = fs::read_dir(&folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> = match entries {
            Ok(paths) => paths,
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                Vec::new()
            }
            Err(error) => return Err(StoreError::Unreadable(folder, error)),
        };
        paths.retain(|path| {
            path.extension().is_some_and(|extension| extension == EXTENSION) && path.is_file()
        });
        paths.sort();
        Ok(paths)
    }
}

impl Claim {
    /// The match as it was saved.
    pub fn record(&self) -> &Match {
        &self.replay.record
    }

    pub(crate) fn reopen(self) -> (Match, Journal, HashSet<String>) {
        let journal = Journal::reopen(self.store, self.path, self.lock, self.replay.whole_bytes);
        (self.replay.record, journal, self.replay.commands)
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// On Windows a lock on the journal itself would fail on an append-only handle, and block readers.
fn lock_beside(journal: &Path) -> Result<File, TryLockError> {
    let mut options = File::options();
    let file =
        options.create(true).truncate(false).write(true).open(journal.with_extension("lock"));
    let file = file.map_err(TryLockError::Error)?;
    file.try_lock().map(|()| file)
}
