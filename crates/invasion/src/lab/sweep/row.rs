//! The sweep file as it is written: plain CSV, in which no cell ever needs quotes.

use oddsbox_chance::{Key, Seed};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::lab::{Scenario, Terrain};
use crate::{Allies, Enemies, Setup};

const STAMP_COLUMNS: [&str; 6] = ["format", "sweep", "sweep_seed", "settings", "trial", "setting"];
const SETTING_COLUMNS: [&str; 11] = [
    "shape",
    "cities",
    "roads",
    "one_way",
    "aliens",
    "advanced_tech",
    "landing",
    "lives",
    "teams",
    "mass_teleport",
    "max_turns",
];
const RESULT_COLUMNS: [&str; 7] =
    ["world_seed", "seed", "end", "cities_destroyed", "aliens_left", "turns", "winning_team"];
/// The settings and the results that format 2 adds. They come last, so that no column has moved.
const TEAM_COLUMNS: [&str; 2] = ["allies", "enemies"];
const VERDICT_COLUMNS: [&str; 2] = ["fate", "last_fight"];
/// Only in a shard's file. A merge drops them.
const SHARD_COLUMNS: [&str; 3] = ["shard", "shards", "trials"];
/// Stands for a seed that a file no longer has. No percent-encoded seed is spelt so.
pub(super) const LOST_SEED: &str = "?";

/// A version of the file. A new one is in the latest, and an old one stays in its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FileVersion {
    One = 1,
    Two = 2,
}

impl FileVersion {
    pub const LATEST: Self = Self::Two;

    pub fn number(self) -> u32 {
        self as u32
    }

    pub fn columns(self, is_shard: bool) -> Vec<&'static str> {
        let mut columns = [&STAMP_COLUMNS[..], &SETTING_COLUMNS, &RESULT_COLUMNS].concat();
        if self >= Self::Two {
            columns.extend(TEAM_COLUMNS);
            columns.extend(VERDICT_COLUMNS);
        }
        if is_shard {
            columns.extend(SHARD_COLUMNS);
        }
        columns
    }

    pub fn heading(self, is_shard: bool) -> String {
        self.columns(is_shard).join(",") + "\n"
    }
}

/// The cells that say which sweep a row is from, whatever its format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stamp(pub String);

impl Stamp {
    pub fn new(identity: Key, seed: &Seed, settings: usize) -> Self {
        // The letter keeps a spreadsheet from taking the id for a number. Escaping the seed keeps
        // it from being a formula, or from needing quotes.
        let seed = utf8_percent_encode(seed.as_str(), NON_ALPHANUMERIC);
        Self(format!("s{:012x},{seed},{settings}", identity.bits() >> 16))
    }

    pub fn seed(&self) -> Option<Seed> {
        let cell = self.0.split(',').nth(1)?;
        if cell == LOST_SEED {
            return None;
        }
        percent_decode_str(cell).decode_utf8().ok()?.parse().ok()
    }
}

/// A setting as its rows spell it.
#[derive(Clone, Debug)]
pub(super) struct SettingCells {
    /// Those that every format has, with commas between.
    pub first: String,
    pub allies: Allies,
    pub enemies: Enemies,
}

impl SettingCells {
    pub fn of(setting: &Scenario) -> Self {
        let terrain = match &setting.terrain {
            Terrain::Map(_) => format!("file,{},,", setting.cities()),
            Terrain::Generated(generator) => {
                let plan = generator.blueprint();
                format!(
                    "{},{},{},{}",
                    plan.shape,
                    plan.cities,
                    generator.mean_roads(),
                    plan.one_way
                )
            }
        };
        let Setup {
            aliens,
            advanced_tech,
            landing,
            lives,
            teams,
            mass_teleport,
            max_turns,
            allies,
            enemies,
        } = setting.rules.0;
        let [teams, quiet] = [teams, mass_teleport]
            .map(|count| count.map_or("off".into(), |count| count.to_string()));
        let first = format!(
            "{terrain},{aliens},{advanced_tech},{landing},{lives},{teams},{quiet},{max_turns}"
        );
        Self { first, allies, enemies }
    }

    /// Adds the setting to a sweep's identity. One that format 1 can spell counts as it did there.
    pub fn identify(&self, key: Key) -> Key {
        let key = key.named(&self.first);
        if self.allies == Allies::default() && self.enemies == Enemies::default() {
            return key;
        }
        key.named(&format!("{},{}", self.allies, self.enemies))
    }

    /// Each cell, after its column's name.
    pub fn by_column(&self) -> Vec<(&'static str, String)> {
        let first = self.first.split(',').map(String::from);
        let cells = first.chain([self.allies.to_string(), self.enemies.to_string()]);
        Self::columns().zip(cells).collect()
    }

    pub fn columns() -> impl Iterator<Item = &'static str> {
        SETTING_COLUMNS.into_iter().chain(TEAM_COLUMNS)
    }
}
