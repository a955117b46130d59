//! What the app needs from wherever it runs.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::DateTime;
use oddsbox_quackey::{Dictionary, WordList};
use oddsbox_table::{Aliases, Claim, JournalWriter, Match, Opening, StoreError};
use serde::{Deserialize, Serialize};
use strum::{AsRefStr, VariantArray};

use crate::Failure;

/// The calendar, entropy, word lists and definitions.
pub trait Platform: Send + Sync {
    fn now(&self) -> Timestamp;

    /// A moment as the player's own clock shows it.
    fn local(&self, moment: Timestamp) -> DateTime;

    fn entropy(&self) -> Result<u64, Failure>;

    fn built_in_words(&self) -> Result<Arc<WordList>, Failure>;

    /// The text of the word list in this file.
    fn word_file(&self, path: &str) -> Result<String, Failure>;

    /// The built-in definitions.
    fn dictionary(&self) -> Result<Arc<Dictionary>, Failure>;
}

/// Where journals are kept.
pub trait Storage: Send + Sync {
    fn journals(&self) -> Result<Vec<StoredJournal>, StoreError>;

    fn read_journal(&self, journal: &StoredJournal) -> Result<Match, StoreError>;

    /// The match whose id is, or alone starts with, this text.
    fn read(&self, id: &str, aliases: &Aliases) -> Result<Match, StoreError>;

    /// The same, taken in order to play on.
    fn claim(&self, id: &str, aliases: &Aliases) -> Result<Claim, StoreError>;

    fn writer(&self, opening: &Opening) -> Box<dyn JournalWriter>;

    /// The names of the files on a shelf.
    fn names(&self, shelf: Shelf) -> Result<Vec<String>, Failure>;

    fn get(&self, shelf: Shelf, name: &str) -> Result<Vec<u8>, Failure>;

    /// Makes or replaces a file whole. A name is lower-case letters, digits and hyphens.
    fn put(&self, shelf: Shelf, name: &str, bytes: &[u8]) -> Result<(), Failure>;

    /// Makes all of the writes or none, even if the program is killed. It refuses if a file is not
    /// as it was, or is the journal of a match in play.
    fn write_together(&self, writes: &[FileWrite]) -> Result<(), Failure>;

    /// Adds to the end of a file, which is made if need be.
    fn append(&self, shelf: Shelf, name: &str, bytes: &[u8]) -> Result<(), Failure>;

    fn remove(&self, shelf: Shelf, name: &str) -> Result<(), Failure>;

    /// What [`Storage::write_cache`] was last given, if it is still there.
    fn read_cache(&self) -> Option<Vec<u8>>;

    /// Keeps what saves time and can be made again, so a failure needs no report.
    fn write_cache(&self, bytes: &[u8]);
}

/// A part of the storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, AsRefStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Shelf {
    Matches,
    /// Journals that an import found to disagree with the one that was there. They are not counted.
    Apart,
    /// Journals that could not be read, and that an import has replaced.
    Damaged,
    Study,
    /// The word lists that were chosen on the page.
    Lists,
    /// Who is playing, and what has been renamed or deleted.
    Players,
}

/// A file to make or replace whole.
#[derive(Clone, Debug)]
pub struct FileWrite {
    pub shelf: Shelf,
    pub name: String,
    pub bytes: Vec<u8>,
    /// What it held when it was read, if it was there.
    pub was: Option<Vec<u8>>,
}

impl FileWrite {
    /// Checks that it would write over nothing that has been added since the file was read.
    pub fn check_against(&self, present: Option<&[u8]>) -> Result<(), Failure> {
        if present == self.was.as_deref() || present == Some(&self.bytes) {
            return Ok(());
        }
        let (shelf, name) = (self.shelf.as_ref(), &self.name);
        Err(Failure::unavailable(format!("{shelf}/{name} has just been changed; try again")))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredJournal {
    /// The match's id, unless the journal has been renamed or copied.
    pub name: String,
    /// What messages call it.
    pub place: String,
    /// Differs whenever the journal has been changed, by any program.
    pub stamp: String,
}
