use std::collections::BTreeMap;
use std::io::{BufRead, Write};

use super::cells::SavedRow;
use super::error::SweepError;
use super::reader::Reader;
use super::row::FileVersion;

struct Share<R> {
    reader: Reader<R>,
    next: Option<SavedRow>,
}

impl<R: BufRead> Share<R> {
    /// Moves on from a row, and past any copies of it or of earlier ones.
    fn advance_from(&mut self, row: &SavedRow) -> Result<(), SweepError> {
        loop {
            self.next = whole_row(&mut self.reader)?;
            let is_copy = self.next.as_ref().is_some_and(|next| {
                next.stamp == row.stamp
                    && next.shard.map(|(shard, _)| shard) == row.shard.map(|(shard, _)| shard)
                    && (next.trial, next.setting) <= (row.trial, row.setting)
            });
            if !is_copy {
                return Ok(());
            }
        }
    }
}

/// The next row, which must still have its seeds, or the merged file could not be replayed.
fn whole_row(reader: &mut Reader<impl BufRead>) -> Result<Option<SavedRow>, SweepError> {
    match reader.next_even_unended()? {
        Some(SavedRow { lost_seed: Some(cause), .. }) => Err(reader.fault(cause)),
        row => Ok(row),
    }
}

/// Joins the shards of a sweep, each given with a name for errors, into the bytes of one unsharded
/// run, in the oldest format among them. Returns how many rows that is. After an error, what was
/// written is incomplete.
pub fn merge<R: BufRead>(
    files: impl IntoIterator<Item = (String, R)>,
    out: &mut dyn Write,
) -> Result<u64, SweepError> {
    let mut shares: BTreeMap<u64, Share<R>> = BTreeMap::new();
    let (mut sweep, mut trials) = (None, 0);
    for (name, file) in files {
        let mut reader = Reader::new(file, &name)?;
        // With more shards than trials, some have no row.
        let Some(row) = whole_row(&mut reader)? else { continue };
        let (shard, planned) = row
            .shard
            .ok_or_else(|| reader.fault("this is a whole sweep, not a shard; leave it out"))?;
        let (first_name, stamp, count, _) = sweep
            .get_or_insert_with(|| (name.clone(), row.stamp.clone(), shard.count, row.settings));
        if (&*stamp, *count) != (&row.stamp, shard.count) {
            return Err(reader.fault(format!(
                "this is from another sweep than {first_name}, or one split another way; leave it \
                 out"
            )));
        }
        trials = planned.max(trials);
        if let Some(earlier) = shares.insert(shard.index, Share { reader, next: Some(row) }) {
            let names = format!("{} and {name}", earlier.reader.name);
            return Err(SweepError::Shards(format!(
                "shard {}/{count} is repeated, in {names}; leave one out",
                shard.index
            )));
        }
    }
    let (_, stamp, count, settings) =
        sweep.ok_or(SweepError::Shards("no file has a row; run the shards first".into()))?;
    let missing = |indexes: Vec<u64>| {
        let shards: Vec<String> = indexes.iter().map(|index| format!("{index}/{count}")).collect();
        SweepError::Shards(format!(
            "missing shard {}; run it, and give its file too",
            shards.join(", ")
        ))
    };
    let absent: Vec<u64> =
        (1..=count.min(trials)).filter(|index| !shares.contains_key(index)).collect();
    if !absent.is_empty() {
        return Err(missing(absent));
    }

    let formats = shares.values().map(|share| share.reader.layout.format);
    let format = formats.fold(FileVersion::LATEST, FileVersion::min);
    out.write_all(format.heading(false).as_bytes()).map_err(SweepError::Unwritable)?;
    let mut trial = 0;
    while trial < trials || shares.values().any(|share| share.next.is_some()) {
        let index = trial % count + 1;
        let share = shares.get_mut(&index).ok_or_else(|| missing(vec![index]))?;
        trial += 1;
        for setting in 1..=settings {
            let unfinished = || {
                format!(
                    "shard {index}/{count} is unfinished, and lacks trial {trial}; run it again"
                )
            };
            let row = share.next.take().ok_or_else(|| share.reader.fault(unfinished()))?;
            if row.stamp != stamp || row.shard.is_none_or(|(shard, _)| shard.index != index) {
                let cause = "this row is from another sweep or shard; keep each in its own file";
                return Err(share.reader.fault(cause));
            }
            if (row.trial, row.setting) != (trial, setting) {
                return Err(share.reader.out_of_order(trial, setting));
            }
            // A shard that was extended says so in its later rows.
            trials = trials.max(row.shard.map_or(0, |(_, planned)| planned));
            writeln!(out, "{},{}", format.number(), row.cells_in(format))
                .map_err(SweepError::Unwritable)?;
            share.advance_from(&row)?;
        }
    }
    Ok(trial * settings)
}
