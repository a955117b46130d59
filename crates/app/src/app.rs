use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use oddsbox_chance::Seed;
use oddsbox_quackey::{Dictionary, Search, Word, WordList};
use oddsbox_table::{
    Game, Match, Observer, Opening, QuackeySettings, Settings, Sight, StoreError, Table, WordSource,
};

use crate::settings::SeedChoice;
use crate::transfer::{self, Export, ImportReport};
use crate::word_lists::{self, WordLists};
use crate::wording::Review;
use crate::{Failure, Platform, Records, Session, Storage};

/// Starts and finds matches. It is cheap to clone.
#[derive(Clone)]
pub struct App {
    platform: Arc<dyn Platform>,
    /// Without it, matches are played unsaved.
    storage: Option<Arc<dyn Storage>>,
    lists: Arc<WordLists>,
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
        self.platform.local(self.now()).date()
    }

    pub(crate) fn fresh_id(&self) -> Result<String, Failure> {
        Ok(format!("{:016x}", self.platform.entropy()?))
    }

    pub fn seed(&self, choice: &SeedChoice) -> Result<Seed, Failure> {
        match choice {
            SeedChoice::Fresh => Ok(Seed::from_entropy(self.platform.entropy()?)),
            SeedChoice::Daily => {
                let date = self.platform.now().strftime("%Y-%m-%d").to_string();
                date.parse().map_err(Failure::invalid)
            }
            SeedChoice::Given(seed) => Ok(seed.clone()),
        }
    }

    /// A moment as the player's own clock shows it.
    pub fn date(&self, moment: Timestamp) -> String {
        self.platform.local(moment).strftime("%Y-%m-%d %H:%M").to_string()
    }

    pub fn start(&self, settings: Settings, seed: &SeedChoice) -> Result<Session, Failure> {
        let words = self.words_for(&settings)?;
        let mut warnings = Vec::new();
        if let (Game::Quackey(game), Some(words)) = (&settings.game, &words) {
            check_letters(game, words)?;
            warnings = word_lists::warnings(&game.word_list, words);
        }

        let opening =
            Opening::new(settings, self.seed(seed)?, self.platform.now(), self.platform.entropy()?);
        let writer = self.storage.as_ref().map(|storage| storage.writer(&opening));

        let mut session = Session::new(Table::open(opening, words, writer)?);
        for warning in warnings {
            session.warn(warning);
        }
        Ok(session)
    }

    /// Goes on with an unfinished match. The start of its id is enough.
    pub fn resume(&self, id: &str) -> Result<Session, Failure> {
        let record = self.read(id)?;
        if record.winners().is_some() {
            let id = &record.opening().id;
            let message = format!("the match {id} is finished; `oddsbox review {id}` shows it");
            return Err(Failure::unavailable(message));
        }
        self.reopen(id)
    }

    /// Sits down at a saved match, finished or not.
    pub fn reopen(&self, id: &str) -> Result<Session, Failure> {
        let claim = self.storage_for(id)?.claim(id)?;
        let words = self.words_for(&claim.record().opening().settings)?;
        Ok(Session::reopened(Table::reopen(claim, words)?))
    }

    /// A saved match with nothing hidden, as a script gets it.
    pub fn read(&self, id: &str) -> Result<Match, Failure> {
        Ok(self.storage_for(id)?.read(id)?)
    }

    pub fn records(&self) -> Records {
        self.storage.as_deref().map(Records::read).unwrap_or_default()
    }

    /// All of a player's records as one file.
    pub fn export(&self) -> Result<Export, Failure> {
        transfer::export(self)
    }

    /// Takes in an export. One that is refused changes nothing.
    pub fn import(&self, text: &str) -> Result<ImportReport, Failure> {
        transfer::import(self.storage()?, text)
    }

    /// The review of a match in play, with its latest `rounds` in full.
    pub fn review(&self, session: &Session, observer: Observer, rounds: usize) -> Review {
        let record = session.record();
        Review::of(record, session.sight(observer), &self.date(record.opening().started), rounds)
    }

    /// The same of a match that is not in play.
    pub fn review_saved(&self, record: &Match, observer: Observer, rounds: usize) -> Review {
        let sight = Sight::of_saved(record, observer);
        Review::of(record, sight, &self.date(record.opening().started), rounds)
    }

    /// A word's meaning in this list, or else the built-in one.
    pub(crate) fn define_in(&self, word: Word, list: &WordList) -> Result<Option<String>, Failure> {
        match list.definition(word) {
            Some(own) => Ok(Some(own.into())),
            None if list.language().is_english() => Ok(self.platform.dictionary()?.define(word)),
            None => Ok(None),
        }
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

    fn storage_for(&self, id: &str) -> Result<&dyn Storage, StoreError> {
        self.storage.as_deref().ok_or_else(|| StoreError::NotFound(id.into()))
    }

    fn words_for(&self, settings: &Settings) -> Result<Option<Arc<WordList>>, Failure> {
        let Game::Quackey(game) = &settings.game else { return Ok(None) };
        self.lists.open(&game.word_list).map(Some)
    }
}

/// Only a new match is held to this, so that a saved one always opens.
fn check_letters(game: &QuackeySettings, list: &WordList) -> Result<(), Failure> {
    let Some(rack) = &game.letters else { return Ok(()) };
    let rules = game.first_rules();
    if Search::new(list).words(rack).iter().any(|&entry| rules.allows(entry)) {
        return Ok(());
    }

    let letters = rack.as_str().to_uppercase();
    let shortest = *rules.lengths().start();
    Err(Failure::invalid(format!(
        "--letters: {letters} holds no word of {shortest} letters or more; add some letters"
    )))
}
