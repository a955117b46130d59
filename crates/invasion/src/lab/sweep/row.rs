//! The sweep file as it is written: plain CSV, in which no cell ever needs quotes.

use oddsbox_chance::{Key, Seed};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::lab::{Setting, Terrain};

pub(super) const FORMAT_VERSION: u32 = 1;
const STAMP_COLUMNS: &str = "format,sweep,sweep_seed,settings,trial,setting";
pub(super) const SETTING_COLUMNS: [&str; 11] = [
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
const RESULT_COLUMNS: &str = "world_seed,seed,end,cities_destroyed,aliens_left,turns,winning_team";
/// Only in a shard's file. A merge drops them.
const SHARD_COLUMNS: &str = "shard,shards,trials";
/// How many there are without a shard's.
pub(super) const COLUMNS: usize = 24;
/// Stands for a seed that a file no longer has. No percent-encoded seed is spelt so.
pub(super) const LOST_SEED: &str = "?";

/// The cells that say which sweep a row is from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stamp(pub String);

impl Stamp {
    pub fn new(identity: Key, seed: &Seed, settings: usize) -> Self {
        // The letter keeps a spreadsheet from taking the id for a number. Escaping the seed keeps
        // it from being a formula, or from needing quotes.
        let seed = utf8_percent_encode(seed.as_str(), NON_ALPHANUMERIC);
        Self(format!("{FORMAT_VERSION},s{:012x},{seed},{settings}", identity.bits() >> 16))
    }

    pub fn seed(&self) -> Option<Seed> {
        let cell = self.0.split(',').nth(2)?;
        if cell == LOST_SEED {
            return None;
        }
        percent_decode_str(cell).decode_utf8().ok()?.parse().ok()
    }
}

pub(super) fn heading(sharded: bool) -> String {
    let shard = if sharded { format!(",{SHARD_COLUMNS}") } else { String::new() };
    format!("{STAMP_COLUMNS},{},{RESULT_COLUMNS}{shard}\n", SETTING_COLUMNS.join(","))
}

pub(super) fn setting_cells(setting: &Setting) -> String {
    let terrain = match &setting.terrain {
        Terrain::Map(_) => format!("file,{},,", setting.cities()),
        Terrain::Generated(generator) => {
            let plan = generator.blueprint();
            format!("{},{},{},{}", plan.shape, plan.cities, generator.mean_roads(), plan.one_way)
        }
    };
    let setup = setting.rules.0;
    let [teams, quiet] = [setup.teams, setup.mass_teleport]
        .map(|count| count.map_or("off".into(), |count| count.to_string()));
    format!(
        "{terrain},{},{},{},{},{teams},{quiet},{}",
        setup.aliens, setup.advanced_tech, setup.landing, setup.lives, setup.max_turns
    )
}
