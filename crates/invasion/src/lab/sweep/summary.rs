use std::collections::BTreeMap;
use std::io::BufRead;

use hashbrown::HashMap;
use oddsbox_chance::Seed;

use super::error::SweepError;
use super::reader::Reader;
use super::row::SettingCells;
use crate::lab::histogram::Histogram;
use crate::lab::tally::Results;
use crate::lab::{Measure, Scenario, Spread, Tally, Terrain};
use crate::{Blueprint, Rules};

/// What a sweep found, setting by setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The sweep's seed, unless its file has no row or a spreadsheet has rounded the seed.
    pub seed: Option<Seed>,
    /// The settings, in the sweep's order. Only a plan has those without a trial.
    pub groups: Vec<Group>,
    /// The line of its file's last row, if that was left out because it is or may be torn.
    pub torn_line: Option<u64>,
}

/// The trials of one setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// The setting, as the file's columns and cells.
    pub cells: Vec<(&'static str, String)>,
    /// Its results.
    pub tally: Tally,
    last_fights: Histogram,
}

impl Group {
    pub(super) fn new(cells: &SettingCells) -> Self {
        Self {
            cells: cells.by_column(),
            tally: Tally::default(),
            last_fights: Histogram::default(),
        }
    }

    /// The names of any group's cells.
    pub fn columns() -> impl Iterator<Item = &'static str> {
        SettingCells::columns()
    }

    /// The cells of the usual generated world, under the usual rules.
    pub fn usual_cells() -> Vec<(&'static str, String)> {
        let world = Blueprint::default().try_into().expect("the usual world can be made");
        let setting = Scenario { terrain: Terrain::Generated(world), rules: Rules::default() };
        SettingCells::of(&setting).by_column()
    }

    pub(super) fn add(&mut self, results: Results) {
        self.tally.add(results);
        if let Some((_, last_fight)) = results.verdict {
            self.last_fights.add(last_fight);
        }
    }

    /// The turn of the last fight, unless the results are from a file of format 1.
    pub fn last_fight(&self) -> Option<Spread> {
        let is_known = self.tally.has(Measure::LastFight);
        is_known.then(|| self.last_fights.spread(self.tally.estimate(Measure::LastFight)))
    }
}

/// The trials of each setting that have been counted, a bit each, for rows in any order.
#[derive(Default)]
struct Counted(HashMap<(u64, u64), u64>);

impl Counted {
    /// Whether the trial is new.
    fn insert(&mut self, setting: u64, trial: u64) -> bool {
        let bits = self.0.entry((setting, trial / 64)).or_default();
        let bit = 1 << (trial % 64);
        let is_new = *bits & bit == 0;
        *bits |= bit;
        is_new
    }
}

impl Summary {
    /// Sums up a sweep's file, finished or not, counting each trial once. `name` is for errors.
    pub fn read(file: impl BufRead, name: &str) -> Result<Self, SweepError> {
        let mut reader = Reader::new(file, name)?;
        let mut groups = BTreeMap::new();
        let mut stamp = None;
        let mut counted = Counted::default();
        while let Some(row) = reader.next_even_unended()? {
            if *stamp.get_or_insert_with(|| row.stamp.clone()) != row.stamp {
                return Err(reader.fault(
                    "this row is from another sweep; keep each sweep in a file of its own",
                ));
            }
            if !counted.insert(row.setting, row.trial) {
                continue;
            }

            let group = groups.entry(row.setting).or_insert_with(|| Group::new(&row.setting_cells));
            group.add(row.results);
        }
        Ok(Self {
            seed: stamp.and_then(|stamp| stamp.seed()),
            groups: groups.into_values().collect(),
            torn_line: reader.torn_line,
        })
    }

    /// The places, among a group's cells, of those that differ between the settings.
    pub fn varying(&self) -> Vec<usize> {
        let varies = |&column: &usize| {
            self.groups
                .iter()
                .any(|group| group.cells.get(column) != self.groups[0].cells.get(column))
        };
        (0..self.groups.first().map_or(0, |group| group.cells.len())).filter(varies).collect()
    }
}
