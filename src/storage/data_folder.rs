//! The data folder: a journal for each match, and the app's other shelves.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};

use oddsbox_app::{Failure, FileWrite, Shelf, Storage, StoredJournal, names};
use oddsbox_table::{Aliases, Claim, JournalWriter, Match, Opening, Replay, StoreError};
use rayon::prelude::*;
use strum::VariantArray;

use super::batch::Batch;
use super::files;
use super::journal_file::JournalFile;
use super::lock::lock_beside;
use super::replace::{Readers, replace};

/// It is made when something is first saved.
#[derive(Clone, Debug)]
pub(crate) struct DataFolder(PathBuf);

impl DataFolder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    fn cache_file(&self) -> PathBuf {
        self.0.join("cache").join("summaries")
    }

    fn folder_of(&self, shelf: Shelf) -> PathBuf {
        self.0.join(shelf.as_ref())
    }

    fn file_on(&self, shelf: Shelf, name: &str) -> PathBuf {
        self.folder_of(shelf).join(format!("{name}.{}", extension(shelf)))
    }

    fn shelves(&self) -> Vec<PathBuf> {
        Shelf::VARIANTS.iter().map(|&shelf| self.folder_of(shelf)).collect()
    }

    fn settle(&self) -> io::Result<()> {
        Batch::settle(&self.0, || self.shelves())
    }

    fn stage(&self, batch: &Batch, write: &FileWrite) -> Result<(), Failure> {
        let path = self.file_on(write.shelf, &write.name);
        if write.shelf == Shelf::Matches && write.was.is_some() {
            // No other program can open a match while the batch lasts.
            lock_unless_in_use(&path)?;
        }
        write.check_against(fs::read(&path).ok().as_deref())?;
        batch.stage(&path, &write.bytes).map_err(|error| cannot("write", &path, &error))
    }

    /// In the order of their names.
    fn files_on(&self, shelf: Shelf) -> Result<Vec<PathBuf>, StoreError> {
        self.settle().map_err(|error| StoreError::Unreadable(self.0.clone(), error))?;

        let folder = self.folder_of(shelf);
        if !folder.is_dir() {
            return Ok(Vec::new());
        }

        let listed = files_in(&folder, extension(shelf));
        let mut paths = listed.map_err(|error| StoreError::Unreadable(folder, error))?;
        paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        Ok(paths)
    }

    /// The id is compared with the names in the folder, and never becomes part of a path.
    fn find(&self, id: &str) -> Result<PathBuf, StoreError> {
        let mut paths = self.files_on(Shelf::Matches)?;
        let ids: Vec<String> = paths.iter().map(|path| journal_name(path)).collect();
        Ok(paths.swap_remove(names::find_id(id, &ids)?))
    }
}

impl Storage for DataFolder {
    fn journals(&self) -> Result<Vec<StoredJournal>, StoreError> {
        let stored = |path: PathBuf| StoredJournal {
            name: journal_name(&path),
            stamp: fs::metadata(&path).map(|file| stamp(&file)).unwrap_or_default(),
            place: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        };
        Ok(self.files_on(Shelf::Matches)?.into_par_iter().map(stored).collect())
    }

    fn read_journal(&self, journal: &StoredJournal) -> Result<Match, StoreError> {
        let path = self.folder_of(Shelf::Matches).join(&journal.place);
        Ok(replay(&path, &Aliases::default())?.into_match())
    }

    fn read(&self, id: &str, aliases: &Aliases) -> Result<Match, StoreError> {
        Ok(replay(&self.find(id)?, aliases)?.into_match())
    }

    fn claim(&self, id: &str, aliases: &Aliases) -> Result<Claim, StoreError> {
        let path = self.find(id)?;
        let lock = lock_unless_in_use(&path)?;

        let replay = replay(&path, aliases)?;
        let writer = JournalFile::resume(self.0.clone(), path, lock, replay.whole_bytes());
        Ok(Claim::new(replay, Box::new(writer)))
    }

    fn writer(&self, opening: &Opening) -> Box<dyn JournalWriter> {
        Box::new(JournalFile::start(self.0.clone(), self.file_on(Shelf::Matches, &opening.id)))
    }

    fn names(&self, shelf: Shelf) -> Result<Vec<String>, Failure> {
        Ok(self.files_on(shelf)?.iter().map(|path| stem(path)).collect())
    }

    fn get(&self, shelf: Shelf, name: &str) -> Result<Vec<u8>, Failure> {
        let path = self.file_on(shelf, name);
        fs::read(&path).map_err(|error| cannot("read", &path, &error))
    }

    fn put(&self, shelf: Shelf, name: &str, bytes: &[u8]) -> Result<(), Failure> {
        let path = self.file_on(shelf, name);
        replace(&path, bytes, Readers::Usual).map_err(|error| cannot("write", &path, &error))
    }

    fn write_together(&self, writes: &[FileWrite]) -> Result<(), Failure> {
        if writes.is_empty() {
            return Ok(());
        }

        let unwritable = |error| cannot("write in", &self.0, &error);
        let batch = Batch::begin(&self.0, self.shelves()).map_err(unwritable)?;
        writes.par_iter().try_for_each(|write| self.stage(&batch, write))?;
        batch.commit().map_err(unwritable)
    }

    fn append(&self, shelf: Shelf, name: &str, bytes: &[u8]) -> Result<(), Failure> {
        let path = self.file_on(shelf, name);
        let add = || {
            self.settle()?;
            fs::create_dir_all(self.folder_of(shelf))?;
            let mut file = File::options().create(true).append(true).open(&path)?;
            file.write_all(bytes)?;
            file.sync_data()
        };
        add().map_err(|error| cannot("write", &path, &error))
    }

    fn remove(&self, shelf: Shelf, name: &str) -> Result<(), Failure> {
        let path = self.file_on(shelf, name);
        fs::remove_file(&path).map_err(|error| cannot("remove", &path, &error))
    }

    fn read_cache(&self) -> Option<Vec<u8>> {
        fs::read(self.cache_file()).ok()
    }

    fn write_cache(&self, bytes: &[u8]) {
        let _ = replace(&self.cache_file(), bytes, Readers::Usual);
    }
}

fn extension(shelf: Shelf) -> &'static str {
    if shelf == Shelf::Lists { "txt" } else { "jsonl" }
}

fn files_in(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        // The entry knows its type without another look at the disk, unless it is a link.
        let is_file = entry.file_type()?.is_file() || path.is_file();
        if is_file && path.extension().is_some_and(|found| found == extension) {
            paths.push(path);
        }
    }
    Ok(paths)
}

/// A folder that takes no lock file takes no journal either, which the first write will report.
fn lock_unless_in_use(journal: &Path) -> Result<Option<File>, StoreError> {
    match lock_beside(journal) {
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse(journal_name(journal))),
        locked => Ok(locked.ok()),
    }
}

fn replay(path: &Path, aliases: &Aliases) -> Result<Replay, StoreError> {
    let file = File::open(path).map_err(|error| StoreError::Unreadable(path.into(), error))?;
    Replay::read_as(path, BufReader::new(file), aliases)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn journal_name(path: &Path) -> String {
    stem(path).to_lowercase()
}

fn cannot(verb: &str, path: &Path, error: &io::Error) -> Failure {
    Failure::unavailable(format!("cannot {verb} {}: {error}", files::label(path)))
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
