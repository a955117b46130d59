//! Sitting down at a new match, or at a saved one.

use std::sync::Arc;

use oddsbox_chance::Complaint;
use oddsbox_quackey::{Search, WordList};
use oddsbox_table::{Game, Opening, QuackeySettings, Settings, Table};

use super::Session;
use crate::forms::SeedChoice;
use crate::quackey::list_warnings;
use crate::{App, Failure};

impl App {
    pub fn start(&self, settings: Settings, seed: &SeedChoice) -> Result<Session, Failure> {
        let words = self.words_for(&settings)?;
        let mut warnings = Vec::new();
        if let (Game::Quackey(game), Some(words)) = (&settings.game, &words) {
            check_letters(game, words)?;
            warnings = list_warnings(game.word_list.path.as_deref().unwrap_or_default(), words);
        }

        let opening = Opening::new(settings, self.seed(seed)?, self.now(), self.entropy()?);
        let writer = self.storage().ok().map(|storage| storage.writer(&opening));

        let mut table = Table::open(opening, words, writer)?;
        warnings.into_iter().for_each(|warning| table.warn(warning));
        Ok(Session::new(self, table, false))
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
        let claim = self.storage_for(id)?.claim(id, &self.aliases_in(id)?)?;
        let words = self.words_for(&claim.record().opening().settings)?;
        let mut session = Session::new(self, Table::reopen(claim, words)?, true);
        session.recall_rivals();
        Ok(session)
    }

    fn words_for(&self, settings: &Settings) -> Result<Option<Arc<WordList>>, Failure> {
        match &settings.game {
            Game::Box(_) => Ok(None),
            Game::Quackey(game) => self.lists().open(&game.word_list).map(Some),
        }
    }
}

/// Only a new match is held to this, so that a saved one always opens.
fn check_letters(game: &QuackeySettings, list: &WordList) -> Result<(), Complaint> {
    let Some(rack) = &game.letters else { return Ok(()) };
    let rules = game.first_rules();
    if Search::new(list).words(rack).iter().any(|&entry| rules.allows(entry)) {
        return Ok(());
    }

    let letters = rack.as_str().to_uppercase();
    let shortest = *rules.lengths().start();
    Err(Complaint::about("letters")
        .text(format!(": {letters} holds no word of {shortest} letters or more; add some letters")))
}
