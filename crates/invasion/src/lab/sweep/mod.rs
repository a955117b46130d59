//! Sweeps: many trials of many settings, a CSV row each.
//!
//! Trials interleave across settings, so a partial sweep is balanced. A row depends only on the
//! seed, its setting and its trial, so resuming, extending and sharding give the same bytes.

mod cells;
mod error;
mod layout;
mod merge;
mod reader;
mod row;
mod shard;
mod summary;

use std::cmp::Ordering;
use std::io::BufRead;

use oddsbox_chance::{Key, Seed};
use rayon::prelude::*;

pub use self::error::SweepError;
use self::layout::FileLayout;
pub use self::merge::merge;
use self::reader::Reader;
use self::row::{FileVersion, SettingCells, Stamp};
pub use self::shard::Shard;
pub use self::summary::{Group, Summary};
use super::tally::Results;
use super::trial::{Runner, Seeds};
use super::{Scenario, Terrain};
use crate::Outcome;

/// Enough pieces that no thread waits long for the last.
const PIECES_A_THREAD: u64 = 32;

/// What a file of results holds already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resumed {
    /// Its length without a torn last line. New rows go here, or the heading if this is 0.
    pub whole_bytes: u64,
}

/// A sweep, or one shard of it, as far as it has been run.
#[derive(Debug)]
pub struct Sweep {
    settings: Vec<Scenario>,
    /// Each setting's cells of a row.
    cells: Vec<SettingCells>,
    stamp: Stamp,
    key: Key,
    trials: u64,
    shard: Option<Shard>,
    groups: Vec<Group>,
    done: u64,
    /// That of the file which the rows go on.
    layout: FileLayout,
    /// Whether that file's last line has yet to be ended.
    lacks_line_end: bool,
}

impl Sweep {
    pub fn new(settings: Vec<Scenario>, trials: u64, seed: Seed, shard: Option<Shard>) -> Self {
        let cells: Vec<_> = settings.iter().map(SettingCells::of).collect();
        let key = seed.key().named("sweep");
        let mut identity = cells.iter().fold(key, |key, cells| cells.identify(key));
        let mut maps: Vec<_> = settings
            .iter()
            .filter_map(|setting| match &setting.terrain {
                Terrain::Map(map) => Some(map),
                Terrain::Generated(_) => None,
            })
            .collect();
        maps.dedup_by(|a, b| std::sync::Arc::ptr_eq(a, b));
        for exits in maps.into_iter().map(|map| &map.roads.exits) {
            identity = exits
                .starts
                .iter()
                .chain(&exits.items)
                .fold(identity, |key, &number| key.at(number.into()));
        }
        let stamp = Stamp::new(identity, &seed, settings.len());
        Self {
            groups: cells.iter().map(Group::new).collect(),
            settings,
            cells,
            stamp,
            key,
            trials,
            shard,
            done: 0,
            layout: FileLayout::own(shard.is_some()),
            lacks_line_end: false,
        }
    }

    /// The seed of the sweep in a file, if it has a whole row. `name` is for errors.
    pub fn seed_in(file: impl BufRead, name: &str) -> Result<Option<Seed>, SweepError> {
        let mut reader = Reader::new(file, name)?;
        let Some(row) = reader.next()? else { return Ok(None) };
        let Some(seed) = row.stamp.seed() else {
            let unusable = "the column sweep_seed holds no seed; use the file as Oddsbox wrote it";
            return Err(reader.fault(row.lost_seed.unwrap_or(unusable.into())));
        };
        Ok(Some(seed))
    }

    /// Takes in the rows that a file of this sweep holds, so that running goes on after them.
    /// Later rows follow that file's format, columns, separator and line ends.
    pub fn resume(&mut self, file: impl BufRead, name: &str) -> Result<Resumed, SweepError> {
        let mut reader = Reader::new(file, name)?;
        while let Some(row) = reader.next()? {
            let (trial, setting) = self.position(self.done);
            if row.stamp != self.stamp {
                let cause = "these results are from another sweep (its map, flags or seed differ)";
                let other_fix = " or, if a spreadsheet has respelt the column sweep_seed, mend it";
                return Err(reader.foreign(cause, other_fix));
            } else if row.shard.map(|(shard, _)| shard) != self.shard {
                return Err(reader.foreign("these results are from another shard of the sweep", ""));
            }

            let expected = (trial + 1, setting as u64 + 1);
            match (row.trial, row.setting).cmp(&expected) {
                // Every earlier row has been taken in, so this is a copy of one.
                Ordering::Less => continue,
                Ordering::Greater => return Err(reader.out_of_order(expected.0, expected.1)),
                Ordering::Equal => {}
            }
            self.groups[setting].add(row.results);
            self.done += 1;
        }

        if self.done == 0 {
            return Ok(Resumed { whole_bytes: 0 });
        }
        self.layout = reader.layout;
        self.lacks_line_end = reader.lacks_line_end;
        Ok(Resumed { whole_bytes: reader.whole_bytes })
    }

    pub fn heading(&self) -> String {
        self.layout.format.heading(self.shard.is_some())
    }

    /// How many rows this shard has when it is finished.
    pub fn rows(&self) -> u64 {
        let Shard { index, count } = self.shard.unwrap_or(Shard::WHOLE);
        (self.trials.saturating_add(count - index) / count)
            .saturating_mul(self.settings.len() as u64)
    }

    pub fn done(&self) -> u64 {
        self.done
    }

    /// Runs up to this many more trials, and returns their rows in order, in pieces.
    pub fn run(&mut self, rows: u64) -> Vec<String> {
        let (first, end) =
            (self.done, self.done.saturating_add(rows).min(self.rows()).max(self.done));
        let length =
            (end - first).div_ceil(PIECES_A_THREAD * rayon::current_num_threads() as u64).max(1);
        let run_piece = |runner: &mut Runner, piece: usize| {
            let (start, mut text) = (first + piece as u64 * length, String::new());
            let run_row = |number| {
                let (trial, place) = self.position(number);
                let (setting, seeds) =
                    (&self.settings[place], Seeds::of(self.key.at(place as u64).at(trial)));
                let outcome = runner.run(setting, seeds);
                self.write_row(&mut text, (trial, place), seeds, outcome);
                (place, outcome)
            };
            let outcomes: Vec<_> = (start..end.min(start + length)).map(run_row).collect();
            (self.layout.arrange(text), outcomes)
        };
        let pieces = (0..(end - first).div_ceil(length) as usize).into_par_iter().with_max_len(1);
        let (mut texts, outcomes): (Vec<String>, Vec<_>) =
            pieces.map_init(Runner::default, run_piece).unzip();
        for (place, outcome) in outcomes.into_iter().flatten() {
            let mut results = Results::from(outcome);
            // The summary is that of the file.
            if self.layout.format == FileVersion::One {
                results.verdict = None;
            }
            self.groups[place].add(results);
        }
        self.done = end;

        if self.lacks_line_end
            && let Some(first) = texts.first_mut()
        {
            first.insert_str(0, self.layout.line_end());
            self.lacks_line_end = false;
        }
        texts
    }

    pub fn summary(&self) -> Summary {
        let groups = self.groups.iter().filter(|group| group.tally.trials() > 0);
        Summary { seed: self.stamp.seed(), groups: groups.cloned().collect(), torn_line: None }
    }

    /// As [`Sweep::summary`], but with the settings that have no trial yet.
    pub fn plan(&self) -> Summary {
        Summary { seed: self.stamp.seed(), groups: self.groups.clone(), torn_line: None }
    }

    fn write_row(
        &self,
        out: &mut String,
        (trial, setting): (u64, usize),
        seeds: Seeds,
        outcome: Outcome,
    ) {
        let numbers = |out: &mut String, numbers: &[u64]| {
            numbers
                .iter()
                .for_each(|&number| out.extend([",", itoa::Buffer::new().format(number)]));
        };
        let cells = &self.cells[setting];
        out.extend([itoa::Buffer::new().format(self.layout.format.number()), ",", &self.stamp.0]);
        numbers(out, &[trial + 1, setting as u64 + 1]);
        out.extend([",", &cells.first]);
        match self.settings[setting].terrain {
            Terrain::Map(_) => out.push(','),
            Terrain::Generated(_) => numbers(out, &[seeds.world]),
        }
        numbers(out, &[seeds.invasion]);
        out.extend([",", outcome.reason.into()]);
        numbers(
            out,
            &[
                outcome.cities_destroyed,
                outcome.aliens_left,
                outcome.turn,
                outcome.winning_team.unwrap_or(0),
            ]
            .map(u64::from),
        );
        if self.layout.format >= FileVersion::Two {
            out.extend([
                ",",
                cells.allies.into(),
                ",",
                cells.enemies.into(),
                ",",
                outcome.fate.into(),
            ]);
            numbers(out, &[outcome.last_fight.into()]);
        }
        if let Some(Shard { index, count }) = self.shard {
            numbers(out, &[index, count, self.trials]);
        }
        out.push('\n');
    }

    /// The trial and the setting of one of this shard's rows, all from 0.
    fn position(&self, row: u64) -> (u64, usize) {
        let (Shard { index, count }, settings) =
            (self.shard.unwrap_or(Shard::WHOLE), self.settings.len().max(1) as u64);
        (row / settings * count + index - 1, (row % settings) as usize)
    }
}
