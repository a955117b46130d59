//! What the app needs from wherever it runs.

use std::any::Any;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::DateTime;
use oddsbox_quackey::{Dictionary, WordList};
use oddsbox_table::{Claim, JournalWriter, Match, Opening, StoreError};
use serde::{Deserialize, Serialize};
use strum::AsRefStr;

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
    fn read(&self, id: &str) -> Result<Match, StoreError>;

    /// The same, taken in order to play on.
    fn claim(&self, id: &str) -> Result<Claim, StoreError>;

    /// Keeps other programs from playing the journal of this name, while the answer is held.
    fn lock(&self, name: &str) -> Result<Box<dyn Any>, StoreError>;

    fn writer(&self, opening: &Opening) -> Box<dyn JournalWriter>;

    /// The names of the files on a shelf.
    fn names(&self, shelf: Shelf) -> Result<Vec<String>, Failure>;

    fn get(&self, shelf: Shelf, name: &str) -> Result<Vec<u8>, Failure>;

    /// Makes or replaces a file whole. A name is lower-case letters, digits and hyphens.
    fn put(&self, shelf: Shelf, name: &str, bytes: &[u8]) -> Result<(), Failure>;

    /// Adds to the end of a file, which is made if need be.
    fn append(&self, shelf: Shelf, name: &str, bytes: &[u8]) -> Result<(), Failure>;

    fn remove(&self, shelf: Shelf, name: &str) -> Result<(), Failure>;

    /// What [`Storage::write_cache`] was last given, if it is still there.
    fn read_cache(&self) -> Option<Vec<u8>>;

    /// Keeps what saves time and can be made again, so a failure needs no report.
    fn write_cache(&self, bytes: &[u8]);
}

/// A part of the storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, AsRefStr)]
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
