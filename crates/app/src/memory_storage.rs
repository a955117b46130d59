//! Storage in memory, for a platform that keeps its files by other means.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use oddsbox_table::{Aliases, Claim, JournalWriter, Match, Opening, Replay, StoreError};
use serde::{Deserialize, Serialize};

use crate::{Failure, FileWrite, Shelf, Storage, StoredJournal};

type ShelfKey = (Shelf, String);

/// Clones share their files.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Arc<Mutex<Files>>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredFile {
    pub shelf: Shelf,
    pub name: String,
    pub text: String,
}

#[derive(Debug, Default)]
struct Files {
    /// Each with the count of edits at its last.
    by_key: BTreeMap<ShelfKey, (Vec<u8>, u64)>,
    edits: u64,
    changed: BTreeSet<ShelfKey>,
    /// The ids of the matches that something else is playing.
    in_use: BTreeSet<String>,
    cache: Option<Vec<u8>>,
}

impl Files {
    fn edit(&mut self, key: ShelfKey, edit: impl FnOnce(&mut Vec<u8>)) {
        self.edits += 1;
        let (bytes, stamp) = self.by_key.entry(key).or_default();
        edit(bytes);
        *stamp = self.edits;
    }
}

impl MemoryStorage {
    /// Takes in a file as the platform has it, which is no change to hand back.
    pub fn load(&self, file: StoredFile) {
        self.files().edit((file.shelf, file.name), |bytes| *bytes = file.text.into());
    }

    /// The files that have changed since this was last asked, for the platform to keep.
    pub fn take_changes(&self) -> Vec<StoredFile> {
        let mut files = self.files();
        let changed = std::mem::take(&mut files.changed);
        let stored = |key: ShelfKey| {
            let text = String::from_utf8_lossy(&files.by_key[&key].0).into_owned();
            StoredFile { shelf: key.0, name: key.1, text }
        };
        changed.into_iter().map(stored).collect()
    }

    pub fn set_in_use(&self, ids: impl IntoIterator<Item = String>) {
        self.files().in_use = ids.into_iter().collect();
    }

    fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, key: ShelfKey, edit: impl FnOnce(&mut Vec<u8>)) {
        let mut files = self.files();
        files.changed.insert(key.clone());
        files.edit(key, edit);
    }

    fn replay(&self, id: &str, aliases: &Aliases) -> Result<Replay, StoreError> {
        let bytes = self.get(Shelf::Matches, id).map_err(|_| StoreError::NotFound(id.into()))?;
        Replay::read_as(id, &bytes[..], aliases)
    }

    /// The platform does the locking, and says what others hold.
    fn check_free(&self, name: &str) -> Result<(), StoreError> {
        if self.files().in_use.contains(name) {
            return Err(StoreError::InUse(name.into()));
        }
        Ok(())
    }
}

impl Storage for MemoryStorage {
    fn journals(&self) -> Result<Vec<StoredJournal>, StoreError> {
        let files = self.files();
        let journals = files.by_key.iter().filter(|((shelf, _), _)| *shelf == Shelf::Matches);
        let stored = journals.map(|((_, name), (_, stamp))| StoredJournal {
            name: name.clone(),
            place: name.clone(),
            stamp: stamp.to_string(),
        });
        Ok(stored.collect())
    }

    fn read_journal(&self, journal: &StoredJournal) -> Result<Match, StoreError> {
        self.read(&journal.name, &Aliases::default())
    }

    /// Nobody types an id here, so only a whole one is found.
    fn read(&self, id: &str, aliases: &Aliases) -> Result<Match, StoreError> {
        Ok(self.replay(id, aliases)?.into_match())
    }

    fn claim(&self, id: &str, aliases: &Aliases) -> Result<Claim, StoreError> {
        self.check_free(id)?;
        let replay = self.replay(id, aliases)?;
        let length = replay.whole_bytes() as usize;
        Ok(Claim::new(replay, Box::new(Writer { storage: self.clone(), id: id.into(), length })))
    }

    fn writer(&self, opening: &Opening) -> Box<dyn JournalWriter> {
        Box::new(Writer { storage: self.clone(), id: opening.id.clone(), length: 0 })
    }

    fn names(&self, shelf: Shelf) -> Result<Vec<String>, Failure> {
        let files = self.files();
        let on_shelf = files.by_key.keys().filter(|key| key.0 == shelf);
        Ok(on_shelf.map(|key| key.1.clone()).collect())
    }

    fn get(&self, shelf: Shelf, name: &str) -> Result<Vec<u8>, Failure> {
        let found = self.files().by_key.get(&(shelf, name.into())).map(|file| file.0.clone());
        Ok(found.ok_or_else(|| StoreError::NotFound(name.into()))?)
    }

    fn put(&self, shelf: Shelf, name: &str, bytes: &[u8]) -> Result<(), Failure> {
        self.change((shelf, name.into()), |file| *file = bytes.into());
        Ok(())
    }

    /// The platform keeps the changes of one request in one transaction.
    fn write_together(&self, writes: &[FileWrite]) -> Result<(), Failure> {
        for write in writes {
            if write.shelf == Shelf::Matches {
                self.check_free(&write.name)?;
            }
            write.check_against(self.get(write.shelf, &write.name).ok().as_deref())?;
        }
        writes.iter().try_for_each(|write| self.put(write.shelf, &write.name, &write.bytes))
    }

    fn append(&self, shelf: Shelf, name: &str, bytes: &[u8]) -> Result<(), Failure> {
        self.change((shelf, name.into()), |file| file.extend(bytes));
        Ok(())
    }

    /// The platform removes its own copy, which may be the only one.
    fn remove(&self, shelf: Shelf, name: &str) -> Result<(), Failure> {
        let mut files = self.files();
        files.by_key.remove(&(shelf, name.into()));
        files.changed.remove(&(shelf, name.into()));
        Ok(())
    }

    fn read_cache(&self) -> Option<Vec<u8>> {
        self.files().cache.clone()
    }

    fn write_cache(&self, bytes: &[u8]) {
        self.files().cache = Some(bytes.into());
    }
}

#[derive(Debug)]
struct Writer {
    storage: MemoryStorage,
    id: String,
    /// Of the journal's whole lines.
    length: usize,
}

impl JournalWriter for Writer {
    fn append(&mut self, lines: &[u8]) -> Result<(), StoreError> {
        self.storage.change((Shelf::Matches, self.id.clone()), |journal| {
            journal.truncate(self.length);
            journal.extend(lines);
        });
        self.length += lines.len();
        Ok(())
    }

    fn overwrite(&mut self, place: u64, byte: u8) -> Result<(), StoreError> {
        self.storage.change((Shelf::Matches, self.id.clone()), |journal| {
            if let Some(old) = journal.get_mut(place as usize) {
                *old = byte;
            }
        });
        Ok(())
    }
}
