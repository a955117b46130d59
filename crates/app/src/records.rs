//! Every saved match in brief. Only the journals that have changed are read again.

use std::collections::{HashMap, HashSet};

use oddsbox_table::{Match, Settings, Stats, StoreError, Summary};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::settings::TableGame;
use crate::{Storage, StoredJournal, names};

/// The cache's first line. Raise the number whenever a summary would come out differently.
const CACHE_HEADING: &str = "oddsbox summaries 2";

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

/// A line of the cache.
#[derive(Serialize, Deserialize)]
struct Cached<Text, Figures> {
    place: Text,
    stamp: Text,
    summary: Figures,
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
        Stats::of_summaries(&self.matches)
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

/// Each journal's summary, from the cache where that is current.
fn summarise(
    storage: &dyn Storage,
    journals: &[StoredJournal],
) -> Vec<Result<Summary, StoreError>> {
    let mut cache = read_cache(storage);
    let entries = cache.len();
    let mut take = |journal: &StoredJournal| {
        let cached = cache.remove(&journal.place)?;
        (cached.stamp == journal.stamp).then_some(cached.summary)
    };
    let known: Vec<Option<Summary>> = journals.iter().map(&mut take).collect();
    let reused = known.iter().flatten().count();

    let summaries: Vec<_> = known
        .into_par_iter()
        .zip(journals)
        .map(|(known, journal)| match known {
            Some(summary) => Ok(summary),
            None => storage.read_journal(journal).map(|record| Summary::of(&record)),
        })
        .collect();

    let is_current = reused == entries && reused == summaries.iter().flatten().count();
    if !is_current {
        write_cache(storage, journals, &summaries);
    }
    summaries
}

/// A line that cannot be read is as good as missing.
fn read_cache(storage: &dyn Storage) -> HashMap<String, Cached<String, Summary>> {
    let text = String::from_utf8(storage.read_cache().unwrap_or_default()).unwrap_or_default();
    let Some((CACHE_HEADING, lines)) = text.split_once('\n') else { return HashMap::new() };
    lines
        .par_lines()
        .filter_map(|line| serde_json::from_str::<Cached<String, Summary>>(line).ok())
        .filter(|cached| is_whole(&cached.summary))
        .map(|cached| (cached.place.clone(), cached))
        .collect()
}

fn is_whole(summary: &Summary) -> bool {
    let seats = summary.players().len();
    summary.seats.len() == seats && summary.totals.len() == seats
}

fn write_cache(
    storage: &dyn Storage,
    journals: &[StoredJournal],
    summaries: &[Result<Summary, StoreError>],
) {
    let lines = journals.par_iter().zip(summaries).filter_map(|(journal, summary)| {
        let summary = summary.as_ref().ok()?;
        let cached = Cached { place: &journal.place, stamp: &journal.stamp, summary };
        Some(serde_json::to_string(&cached).ok()? + "\n")
    });
    storage.write_cache(format!("{CACHE_HEADING}\n{}", lines.collect::<String>()).as_bytes());
}
