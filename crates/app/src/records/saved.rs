//! Every saved match in brief.

use std::collections::{HashMap, HashSet};

use oddsbox_table::{Match, Settings, Stats, StoreError, Summary};

use super::summary_cache::summarise;
use crate::forms::TableGame;
use crate::{App, Storage, StoredJournal, names};

#[derive(Clone, Debug, Default)]
pub struct Records {
    /// Oldest first.
    pub matches: Vec<Summary>,
    /// One for each journal that is left out.
    pub warnings: Vec<String>,
    /// By id, the names of the journals that have been renamed.
    renamed: HashMap<String, String>,
    journals: Vec<StoredJournal>,
}

impl App {
    pub fn records(&self) -> Records {
        self.storage().map(Records::read).unwrap_or_default()
    }
}

impl Records {
    pub(crate) fn read(storage: &dyn Storage) -> Self {
        let journals = match storage.journals() {
            Ok(journals) => journals,
            Err(error) => return Self { warnings: vec![error.to_string()], ..Self::default() },
        };
        let summaries = summarise(storage, &journals);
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
                        records.renamed.insert(summary.opening.id.clone(), journal.name.clone());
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

    /// What to read or resume a match by: its id, unless its journal has been renamed.
    pub fn journal_name<'a>(&'a self, summary: &'a Summary) -> &'a str {
        let id = &summary.opening.id;
        self.renamed.get(id).unwrap_or(id)
    }

    /// The whole of a match. Unlike reading it by its id, this lists no folder again.
    pub(crate) fn whole(&self, summary: &Summary, storage: &dyn Storage) -> Option<Match> {
        let name = self.journal_name(summary);
        storage.read_journal(self.journals.iter().find(|journal| journal.name == name)?).ok()
    }

    pub fn stats(&self) -> Stats {
        Stats::of(&self.matches)
    }

    /// The latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &Summary> {
        self.matches.iter().rev().filter(|summary| summary.winners.is_none())
    }

    /// The settings of this game's last match, other than a daily.
    pub fn last_settings(&self, game: TableGame) -> Option<&Settings> {
        let mut all = self.matches.iter().rev().map(|summary| &summary.opening.settings);
        all.find(|settings| TableGame::of(settings) == game && settings.game.daily().is_none())
    }

    /// The name that the first person at the latest match gave, if anybody has given one.
    pub fn player_name(&self) -> Option<&str> {
        self.matches.iter().rev().find_map(|summary| {
            let players = summary.players();
            let name = players[players.first_person()?].name();
            (!names::is_unnamed(name)).then_some(name)
        })
    }

    /// The same, or else the name that a seat has until its player gives one.
    pub fn player_or_unnamed(&self) -> &str {
        self.player_name().unwrap_or(names::FIRST_UNNAMED)
    }
}
