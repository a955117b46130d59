//! One trial of one scenario.

use std::ops::Range;
use std::sync::Arc;

use oddsbox_chance::{Complaint, Key};
use rayon::prelude::*;

use super::Tally;
use crate::map::Roads;
use crate::{Generator, Map, Outcome, Rules, Simulation};

/// A spreadsheet keeps 15 digits of a number.
const SEEDS: u64 = 1_000_000_000_000_000;

/// Where trials are held.
#[derive(Clone, Debug, PartialEq)]
pub enum Terrain {
    Map(Arc<Map>),
    /// Each on a world of its own.
    Generated(Generator),
}

/// Rules, and a terrain that has room for their landing.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub(super) terrain: Terrain,
    pub(super) rules: Rules,
}

impl Scenario {
    pub fn new(terrain: Terrain, rules: Rules) -> Result<Self, Complaint> {
        let scenario = Self { terrain, rules };
        rules.check_room(scenario.cities()).map(|()| scenario)
    }

    /// The least that a trial costs, in cities and aliens to set up.
    pub fn size(&self) -> u64 {
        self.cities() as u64 + u64::from(self.rules.0.aliens)
    }

    pub(super) fn cities(&self) -> usize {
        match &self.terrain {
            Terrain::Map(map) => map.roads.cities(),
            Terrain::Generated(generator) => generator.blueprint().cities as usize,
        }
    }

    pub(super) fn tally(&self, key: Key, trials: Range<u64>) -> Tally {
        let add = |(mut runner, mut tally): (Runner, Tally), trial| {
            tally.add(runner.run(self, Seeds::of(key.at(trial))).into());
            (runner, tally)
        };
        trials
            .into_par_iter()
            .fold(Default::default, add)
            .map(|(_, tally)| tally)
            .reduce(Tally::default, Tally::join)
    }
}

/// Numbers that, given as `--seed`, replay a trial through `generate` and `start`.
#[derive(Clone, Copy)]
pub(super) struct Seeds {
    pub world: u64,
    pub invasion: u64,
}

impl Seeds {
    pub fn of(trial: Key) -> Self {
        Self { world: trial.at(0).bits() % SEEDS, invasion: trial.at(1).bits() % SEEDS }
    }
}

pub(super) fn key_of(seed: u64) -> Key {
    Key::of(itoa::Buffer::new().format(seed))
}

/// Runs trial after trial in the same memory. It is boxed because a fold moves it for each one.
#[derive(Default)]
pub(super) struct Runner(pub Option<Box<Simulation>>);

impl Runner {
    pub fn run(&mut self, scenario: &Scenario, seeds: Seeds) -> Outcome {
        match &scenario.terrain {
            Terrain::Map(map) => self.run_on(&map.roads, scenario.rules, seeds),
            Terrain::Generated(generator) => {
                self.run_on(&generator.roads(key_of(seeds.world)), scenario.rules, seeds)
            }
        }
    }

    fn run_on(&mut self, roads: &Arc<Roads>, rules: Rules, seeds: Seeds) -> Outcome {
        let key = key_of(seeds.invasion);
        if let Some(simulation) = &mut self.0 {
            simulation.restart(roads, rules, key);
        }
        let begin = || Box::new(Simulation::on(roads, rules, key));
        self.0.get_or_insert_with(begin).finish_unobserved()
    }
}
