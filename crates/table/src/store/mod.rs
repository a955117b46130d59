//! The data folder: one append-only journal a match, and Quackey's sheets.

mod lock;
mod writer;

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use oddsbox_chance::Seed;
use oddsbox_quackey::WordList;
use rayon::iter::Either;
use rayon::prelude::*;

use self::lock::lock_beside;
use self::writer::FileWriter;
use crate::{
    Claim, JournalWriter, Match, Opening, Replay, Settings, SettingsError, StoreError, Table,
};

const EXTENSION: &str = "jsonl";

/// A data folder. It is made when something is first saved.
#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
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
            let record = replay(path)?.into_match();
            let id = &record.opening().id;
            if stem(path) != *id && names.contains(id) {
                return Err(StoreError::Copy(path.clone()));
            }
            Ok(record)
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
        Ok(replay(&self.find(id)?)?.into_match())
    }

    /// Takes a match in order to resume it.
    pub fn claim(&self, id: &str) -> Result<Claim, StoreError> {
        let path = self.find(id)?;
        let lock = match lock_beside(&path) {
            Ok(lock) => Ok(lock),
            Err(TryLockError::WouldBlock) => return Err(StoreError::InUse(stem(&path))),
            Err(TryLockError::Error(error)) => Err(error),
        };

        let replay = replay(&path)?;
        let writer = FileWriter::resume(self.folder.clone(), path, lock, replay.whole_bytes());
        Ok(Claim::new(replay, Box::new(writer)))
    }

    /// The writer of a new match's journal, which makes no file until it is first used.
    pub fn writer(&self, opening: &Opening) -> Box<dyn JournalWriter> {
        let path = self.matches_folder().join(&opening.id).with_extension(EXTENSION);
        Box::new(FileWriter::start(self.folder.clone(), path))
    }

    /// The file of every journal, in the order of their names.
    pub fn journals(&self) -> Result<Vec<PathBuf>, StoreError> {
        let folder = self.matches_folder();
        let mut paths = match journals_in(&folder) {
            Ok(paths) => paths,
            Err(error) => match error.kind() {
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Vec::new(),
                _ => return Err(StoreError::Unreadable(folder, error)),
            },
        };
        paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        Ok(paths)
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
}

impl Table {
    /// Opens a new match, to be saved in `store` from its first roll or rack.
    ///
    /// Quackey is played on `words`, or on the built-in list.
    pub fn start(
        settings: Settings,
        seed: Seed,
        words: Option<Arc<WordList>>,
        store: Option<&Store>,
    ) -> Result<Self, SettingsError> {
        let opening = Opening::new(settings, seed, Timestamp::now(), std::process::id().into());
        let writer = store.map(|store| store.writer(&opening));
        Self::open(opening, Some(or_built_in(words)), writer)
    }

    /// Goes on with a saved match. `words` must be the list that it began with.
    pub fn resume(claim: Claim, words: Option<Arc<WordList>>) -> Result<Self, SettingsError> {
        Self::reopen(claim, Some(or_built_in(words)))
    }
}

fn or_built_in(words: Option<Arc<WordList>>) -> Arc<WordList> {
    words.unwrap_or_else(|| WordList::built_in().into())
}

fn journals_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        // The entry knows its type without another look at the disk, unless it is a link.
        let is_file = entry.file_type()?.is_file() || path.is_file();
        if is_file && path.extension().is_some_and(|extension| extension == EXTENSION) {
            paths.push(path);
        }
    }
    Ok(paths)
}

fn replay(path: &Path) -> Result<Replay, StoreError> {
    let file = File::open(path).map_err(|error| StoreError::Unreadable(path.into(), error))?;
    Replay::read(path, BufReader::new(file))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}
