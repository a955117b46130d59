//! Keeps each journal's summary, so that only the journals that have changed are read again.

use std::collections::HashMap;

use oddsbox_table::{StoreError, Summary};
use rayon::prelude::*;

use crate::{Storage, StoredJournal};

/// The cache's first line. Raise the number whenever a summary would come out differently.
const CACHE_HEADING: &str = "oddsbox summaries 7";

/// A line of the cache has a journal's place, its stamp and its summary, with tabs between them.
pub(super) struct Cached {
    stamp: String,
    summary: Summary,
}

/// By its journal's place. Boxes keep the map small, which thousands of matches make worth while.
type Cache = HashMap<String, Box<Cached>>;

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
    lines.par_lines().filter_map(read_line).collect()
}

fn read_line(line: &str) -> Option<(String, Box<Cached>)> {
    let (place, rest) = line.split_once('\t')?;
    let (stamp, summary) = rest.split_once('\t')?;
    let summary = Summary::from_line(summary)?;
    Some((place.into(), Box::new(Cached { stamp: stamp.into(), summary })))
}

fn write_cache(
    storage: &dyn Storage,
    journals: &[StoredJournal],
    summaries: &[Result<Summary, StoreError>],
) {
    let lines = journals.par_iter().zip(summaries).filter_map(|(journal, summary)| {
        let StoredJournal { place, stamp, .. } = journal;
        Some(format!("{place}\t{stamp}\t{}\n", summary.as_ref().ok()?.to_line()?))
    });
    storage.write_cache(format!("{CACHE_HEADING}\n{}", lines.collect::<String>()).as_bytes());
}
