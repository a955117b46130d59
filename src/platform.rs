//! The app on this machine: the system's clock and entropy, and the data folder.

use std::fs::{self, File, Metadata};
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use oddsbox_app::{App, Failure, Platform, Shelf, Storage, StoredJournal};
use oddsbox_quackey::{Dictionary, WordList};
use oddsbox_table::{Claim, JournalWriter, Match, Opening, Replay, Store, StoreError};
use rayon::prelude::*;

use crate::{files, home};

/// Without a store, matches are played unsaved.
pub(crate) fn app(store: Option<Store>) -> App {
    let storage = store.map(|store| Arc::new(DataFolder(store)) as Arc<dyn Storage>);
    App::new(Arc::new(System), storage)
}

pub(crate) struct System;

impl Platform for System {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn local(&self, moment: Timestamp) -> DateTime {
        TimeZone::system().to_datetime(moment)
    }

    fn entropy(&self) -> Result<u64, Failure> {
        getrandom::u64().map_err(|error| {
            Failure::unavailable(format!("the system gave no randomness ({error})"))
        })
    }

    fn built_in_words(&self) -> Result<Arc<WordList>, Failure> {
        Ok(WordList::built_in().into())
    }

    fn word_file(&self, path: &str) -> Result<String, Failure> {
        home::word_file(Path::new(path)).map_err(Failure::unavailable)
    }

    fn dictionary(&self) -> Result<Arc<Dictionary>, Failure> {
        Ok(Dictionary::built_in().into())
    }
}

struct DataFolder(Store);

impl DataFolder {
    fn cache_file(&self) -> PathBuf {
        self.0.folder().join("cache").join("summaries")
    }

    fn folder_of(&self, shelf: Shelf) -> PathBuf {
        self.0.folder().join(shelf.as_ref())
    }

    fn file_on(&self, shelf: Shelf, name: &str) -> PathBuf {
        self.folder_of(shelf).join(format!("{name}{}", ending(shelf)))
    }
}

fn ending(shelf: Shelf) -> &'static str {
    if shelf == Shelf::Lists { ".txt" } else { ".jsonl" }
}

/// Nobody sees the file until all of it is there.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }

    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.persist(path)?;
    Ok(())
}

fn names_in(folder: &Path, ending: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    if !folder.is_dir() {
        return Ok(names);
    }
    for entry in fs::read_dir(folder)? {
        let file_name = entry?.file_name();
        names.extend(file_name.to_string_lossy().strip_suffix(ending).map(String::from));
    }
    names.sort();
    Ok(names)
}

fn cannot(verb: &str, path: &Path, error: &io::Error) -> Failure {
    Failure::unavailable(format!("cannot {verb} {}: {error}", files::label(path)))
}

impl Storage for DataFolder {
    fn journals(&self) -> Result<Vec<StoredJournal>, StoreError> {
        let stored = |path: PathBuf| StoredJournal {
            name: path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase(),
            stamp: fs::metadata(&path).map(|file| stamp(&file)).unwrap_or_default(),
            place: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        };
        Ok(self.0.journals()?.into_par_iter().map(stored).collect())
    }

    fn read_journal(&self, journal: &StoredJournal) -> Result<Match, StoreError> {
        let path = self.0.folder().join("matches").join(&journal.place);
        let file =
            File::open(&path).map_err(|error| StoreError::Unreadable(path.clone(), error))?;
        Ok(Replay::read(&path, BufReader::new(file))?.into_match())
    }

    fn read(&self, id: &str) -> Result<Match, StoreError> {
        self.0.read(id)
    }

    fn claim(&self, id: &str) -> Result<Claim, StoreError> {
        self.0.claim(id)
    }

    fn writer(&self, opening: &Opening) -> Box<dyn JournalWriter> {
        self.0.writer(opening)
    }

    fn names(&self, shelf: Shelf) -> Result<Vec<String>, Failure> {
        let folder = self.folder_of(shelf);
        names_in(&folder, ending(shelf)).map_err(|error| cannot("read", &folder, &error))
    }

    fn get(&self, shelf: Shelf, name: &str) -> Result<Vec<u8>, Failure> {
        let path = self.file_on(shelf, name);
        fs::read(&path).map_err(|error| cannot("read", &path, &error))
    }

    fn put(&self, shelf: Shelf, name: &str, bytes: &[u8]) -> Result<(), Failure> {
        let path = self.file_on(shelf, name);
        replace(&path, bytes).map_err(|error| cannot("write", &path, &error))
    }

    fn append(&self, shelf: Shelf, name: &str, bytes: &[u8]) -> Result<(), Failure> {
        let path = self.file_on(shelf, name);
        let add = || {
            fs::create_dir_all(self.folder_of(shelf))?;
            File::options().create(true).append(true).open(&path)?.write_all(bytes)
        };
        add().map_err(|error| cannot("write", &path, &error))
    }

    fn read_cache(&self) -> Option<Vec<u8>> {
        fs::read(self.cache_file()).ok()
    }

    fn write_cache(&self, bytes: &[u8]) {
        let _ = replace(&self.cache_file(), bytes);
    }
}

/// No program can set back the time of a file's last change of any kind.
#[cfg(unix)]
fn stamp(file: &Metadata) -> String {
    use std::os::unix::fs::MetadataExt;

    format!("{} {} {}.{}", file.len(), file.ino(), file.ctime(), file.ctime_nsec())
}

#[cfg(not(unix))]
fn stamp(file: &Metadata) -> String {
    format!("{} {:?} {:?}", file.len(), file.created().ok(), file.modified().ok())
}
