//! Keeps each journal's summary, so that only the journals that have changed are read again.

use std::collections::HashMap;

use oddsbox_table::{StoreError, Summary};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Storage, StoredJournal};

/// The cache's first line. Raise the number whenever a summary would come out differently.
const CACHE_HEADING: &str = "oddsbox summaries 5";

/// A line of the cache.
#[derive(Serialize, Deserialize)]
pub(super) struct Cached<Text, Figures> {
    place: Text,
    stamp: Text,
    summary: Figures,
}

/// By its journal's place. Boxes keep the map small, which thousands of matches make worth while.
type Cache = HashMap<String, Box<Cached<String, Summary>>>;

/// Each journal's summary, from the cache where that is current.
pub(super) fn summarise(
    storage: &dyn Storage,
    journals: &[StoredJournal],
    mut cache: Cache,
) -> Vec<Result<Summary, StoreError>> {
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
pub(super) fn read_cache(storage: &dyn Storage) -> Cache {
    let text = String::from_utf8(storage.read_cache().unwrap_or_default()).unwrap_or_default();
    let Some((CACHE_HEADING, lines)) = text.split_once('\n') else { return HashMap::new() };
    lines
        .par_lines()
        .filter_map(|line| serde_json::from_str::<Box<Cached<String, Summary>>>(line).ok())
        .filter(|cached| cached.summary.is_whole())
        .map(|cached| (cached.place.clone(), cached))
        .collect()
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
