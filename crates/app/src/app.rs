use std::fmt;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use oddsbox_chance::Seed;
use oddsbox_quackey::{Dictionary, WordList};
use oddsbox_table::{StoreError, WordSource};

use crate::forms::SeedChoice;
use crate::quackey::WordLists;
use crate::{Failure, Platform, Storage};

/// The platform and the storage, on which each folder builds its own methods. It is cheap to clone.
#[derive(Clone)]
pub struct App {
    platform: Arc<dyn Platform>,
    /// Without it, matches are played unsaved.
    storage: Option<Arc<dyn Storage>>,
    lists: Arc<WordLists>,
}

impl fmt::Debug for App {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("App").finish_non_exhaustive()
    }
}

impl App {
    pub fn new(platform: Arc<dyn Platform>, storage: Option<Arc<dyn Storage>>) -> Self {
        let lists = WordLists::new(platform.clone(), storage.clone()).into();
        Self { platform, storage, lists }
    }

    pub fn now(&self) -> Timestamp {
        self.platform.now()
    }

    /// The player's own date.
    pub fn today(&self) -> Date {
        self.day_of(self.now())
    }

    pub(crate) fn day_of(&self, moment: Timestamp) -> Date {
        self.platform.local(moment).date()
    }

    /// A browser may be in another time zone than its server, but no zone is further off than this.
    pub(crate) fn today_at(&self, browsers: Option<Date>) -> Date {
        let own = self.today();
        browsers.filter(|&date| (date - own).get_days().abs() <= 2).unwrap_or(own)
    }

    pub(crate) fn entropy(&self) -> Result<u64, Failure> {
        self.platform.entropy()
    }

    pub(crate) fn fresh_id(&self) -> Result<String, Failure> {
        Ok(format!("{:016x}", self.platform.entropy()?))
    }

    pub fn seed(&self, choice: &SeedChoice) -> Result<Seed, Failure> {
        match choice {
            SeedChoice::Fresh => Ok(Seed::from_entropy(self.platform.entropy()?)),
            SeedChoice::Given(seed) => Ok(seed.clone()),
        }
    }

    /// A moment as the player's own clock shows it.
    pub fn date(&self, moment: Timestamp) -> String {
        self.platform.local(moment).strftime("%Y-%m-%d %H:%M").to_string()
    }

    /// The same in words: "30 December, 18:05", with the year unless it is this one.
    pub fn date_in_words(&self, moment: Timestamp) -> String {
        let local = self.platform.local(moment);
        let is_this_year = local.year() == self.today().year();
        local.strftime(if is_this_year { "%-d %B, %H:%M" } else { "%-d %B %Y, %H:%M" }).to_string()
    }

    pub fn built_in_words(&self) -> Result<Arc<WordList>, Failure> {
        self.platform.built_in_words()
    }

    /// The list that settings name.
    pub fn word_list(&self, source: &WordSource) -> Result<Arc<WordList>, Failure> {
        self.lists.open(source)
    }

    /// The same, as it was last read.
    pub(crate) fn recall_list(&self, source: &WordSource) -> Result<Arc<WordList>, Failure> {
        self.lists.recall(source)
    }

    /// Keeps a copy of a list for a page, which can name no file, and gives the copy's name.
    pub fn keep_list(&self, file_name: &str, text: &str) -> Result<String, Failure> {
        self.lists.keep(file_name, text)
    }

    pub(crate) fn lists(&self) -> &WordLists {
        &self.lists
    }

    pub(crate) fn dictionary(&self) -> Result<Arc<Dictionary>, Failure> {
        self.platform.dictionary()
    }

    pub(crate) fn storage(&self) -> Result<&dyn Storage, Failure> {
        self.storage.as_deref().ok_or_else(|| Failure::unavailable("there is no data folder"))
    }

    pub(crate) fn storage_for(&self, id: &str) -> Result<&dyn Storage, StoreError> {
        self.storage.as_deref().ok_or_else(|| StoreError::NotFound(id.into()))
    }
}
