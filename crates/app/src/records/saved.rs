//! Every saved match in brief.

use std::collections::{HashMap, HashSet};

use oddsbox_table::{Aliases, Match, Opening, Players, Settings, Stats, StoreError, Summary};
use rayon::prelude::*;

use super::changes::Changes;
use super::summary_cache::{read_cache, summarise};
use crate::forms::TableGame;
use crate::{App, Failure, FailureKind, Storage, StoredJournal, names};

#[derive(Clone, Debug, Default)]
pub struct Records {
    /// Oldest first, under the names that their players now have.
    pub matches: Vec<Summary>,
    /// Those that have been deleted, and can be brought back.
    pub deleted: Vec<Summary>,
    /// One for each journal that is left out.
    pub warnings: Vec<String>,
    /// By id, the name of each journal whose file is not called by its id.
    journal_names: HashMap<String, String>,
    journals: Vec<StoredJournal>,
    /// Without the choices of who is playing.
    pub(crate) changes: Changes,
    /// Those choices, oldest first.
    pub(crate) choices: Vec<(String, names::Colour)>,
}

impl App {
    pub fn records(&self) -> Records {
        self.storage().map(Records::read).unwrap_or_default()
    }

    /// A saved match with nothing hidden, as a script gets it. The start of its id is enough.
    pub fn read(&self, id: &str) -> Result<Match, Failure> {
        let aliases = self.aliases_in(id)?;
        Ok(self.storage_for(id)?.read(id, &aliases)?)
    }

    /// What the names in a match's journal have become. A deleted match is refused.
    pub(crate) fn aliases_in(&self, id: &str) -> Result<Aliases, Failure> {
        // History says why they cannot be read, and the match is still worth seeing.
        let changes = self.changes().unwrap_or_default().without_choices();
        if changes.entries.is_empty() {
            return Ok(Aliases::default());
        }

        let record = self.storage_for(id)?.read(id, &Aliases::default())?;
        let id = &record.opening().id;
        if changes.deletions().contains_key(id.as_str()) {
            let message = format!("the match {id} is deleted; History can bring it back");
            return Err(Failure::new(FailureKind::NotFound, "deleted", message));
        }
        Ok(changes.aliases(record.opening(), record.players()))
    }
}

impl Records {
    pub(crate) fn read(storage: &dyn Storage) -> Self {
        let mut records = Self::as_written(storage);
        match Changes::read(storage) {
            Ok(changes) => records.apply(changes),
            Err(failure) => records.warnings.push(failure.message),
        }
        records
    }

    /// Every match, deleted or not, under the names that its journal has.
    pub(super) fn as_written(storage: &dyn Storage) -> Self {
        let (journals, cache) = rayon::join(|| storage.journals(), || read_cache(storage));
        let journals = match journals {
            Ok(journals) => journals,
            Err(error) => return Self { warnings: vec![error.to_string()], ..Self::default() },
        };
        let summaries = summarise(storage, &journals, cache);
        let names: HashSet<&str> = journals.iter().map(|journal| journal.name.as_str()).collect();

        let mut records = Self::default();
        for (journal, summary) in journals.iter().zip(summaries) {
            let is_copy = |id: &str| id != journal.name && names.contains(id);
            match summary {
                Ok(summary) if is_copy(&summary.opening.id) => {
                    records.warnings.push(StoreError::Copy((&journal.place).into()).to_string());
                }
                Ok(summary) => {
                    if summary.opening.id != journal.name {
                        records
                            .journal_names
                            .insert(summary.opening.id.clone(), journal.name.clone());
                    }
                    records.matches.push(summary);
                }
                Err(error) => records.warnings.push(error.to_string()),
            }
        }
        records.matches.sort_by_cached_key(|summary| summary.opening.started);
        records.journals = journals;
        records
    }

    fn apply(&mut self, changes: Changes) {
        self.choices = changes.choices().map(|(name, colour)| (name.into(), colour)).collect();
        self.changes = changes.without_choices();
        self.warnings.extend(changes.warnings);
        if self.changes.entries.is_empty() {
            return;
        }

        self.matches.par_iter_mut().for_each(|summary| {
            summary.rename(&self.changes.aliases(&summary.opening, summary.players()));
        });
        let deletions = self.changes.deletions();
        let is_deleted = |summary: &mut Summary| deletions.contains_key(&*summary.opening.id);
        self.deleted = self.matches.extract_if(.., is_deleted).collect();
    }

    /// What to read or resume a match by: its id, unless its file has been given another name.
    pub fn journal_name<'a>(&'a self, summary: &'a Summary) -> &'a str {
        let id = &summary.opening.id;
        self.journal_names.get(id).unwrap_or(id)
    }

    /// The whole of a match. Unlike reading it by its id, this lists no folder again.
    pub(crate) fn whole(&self, summary: &Summary, storage: &dyn Storage) -> Option<Match> {
        let name = self.journal_name(summary);
        let journal = self.journals.iter().find(|journal| journal.name == name)?;
        let record = storage.read_journal(journal).ok()?;

        let aliases = self.changes.aliases(record.opening(), record.players());
        if aliases.is_empty() { Some(record) } else { storage.read(name, &aliases).ok() }
    }

    pub fn stats(&self) -> Stats {
        Stats::of(&self.matches)
    }

    /// The latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &Summary> {
        self.matches.iter().rev().filter(|summary| summary.winners.is_none())
    }

    /// The settings of this game's last match at such a table, other than a daily or a challenge.
    pub fn last_settings(
        &self,
        game: TableGame,
        is_such: impl Fn(&Players) -> bool,
    ) -> Option<&Settings> {
        let is_own_choice = |Opening { id, settings, .. }: &&Opening| {
            is_such(&settings.players)
                && settings.game.daily().is_none()
                && self.changes.rivals_in(id).next().is_none()
        };
        let openings = self.matches.iter().rev().map(|summary| &summary.opening);
        let mut of_game = openings.filter(|opening| TableGame::of(&opening.settings) == game);
        Some(&of_game.find(is_own_choice)?.settings)
    }

    /// Who is playing, once somebody has said.
    pub fn chosen_player(&self) -> Option<&str> {
        self.choices.last().map(|(name, _)| name.as_str())
    }

    /// Who to offer for a new match: the latest table, unless whoever is playing was not at it.
    pub fn suggested_players(&self) -> Players {
        let latest = self.matches.last().map(|summary| &summary.opening.settings.players);
        match (self.chosen_player(), latest) {
            (None, Some(latest)) => latest.clone(),
            (Some(name), Some(latest)) if latest.has_person(name) => latest.clone(),
            (name, _) => names::alone(name),
        }
    }

    /// For where nobody can be asked. With no choice, it is the first person at the latest match
    /// who gave a name.
    pub fn player_or_guess(&self) -> &str {
        let guess = || {
            self.matches.iter().rev().find_map(|summary| {
                let players = summary.players();
                let name = players[players.first_person()?].name();
                (!names::is_unnamed(name)).then_some(name)
            })
        };
        self.chosen_player().or_else(guess).unwrap_or(names::FIRST_UNNAMED)
    }
}
