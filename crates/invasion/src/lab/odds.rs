use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use oddsbox_chance::{Key, Seed};
use rayon::prelude::*;
use serde::Serialize;

use super::tally::add_each;
use super::trial::{Runner, Seeds, record};
use super::{Estimate, Measure, Setting, Tally, Terrain};
use crate::{End, Map, Rules, RulesError};

/// How an invasion of one map is likely to go.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Odds {
    /// How many cities fall.
    pub cities_destroyed: Estimate,
    /// How many aliens live.
    pub aliens_left: Estimate,
    /// The last turn played.
    pub turns: Estimate,
    /// The chance of each end.
    pub ends: BTreeMap<End, f64>,
    /// The chance that each city falls, in the map's order.
    #[serde(skip)]
    pub cities: Vec<f64>,
    /// The chance that each team is the last standing, from team 1.
    #[serde(skip)]
    pub teams: Vec<f64>,
}

/// Estimates the [`Odds`] from trials.
#[derive(Debug)]
pub struct Sampler {
    setting: Setting,
    key: Key,
    counts: Counts,
}

#[derive(Debug)]
struct Counts {
    tally: Tally,
    falls: Vec<u64>,
    team_wins: Vec<u64>,
}

impl Sampler {
    /// A sampler that has run no trial yet.
    pub fn new(map: Arc<Map>, rules: Rules, seed: &Seed) -> Result<Self, RulesError> {
        let setting = Setting::new(Terrain::Map(map), rules)?;
        Ok(Self { counts: Counts::new(&setting), setting, key: seed.key().named("odds") })
    }

    /// What it samples.
    pub fn setting(&self) -> &Setting {
        &self.setting
    }

    /// How many trials it has run.
    pub fn trials(&self) -> u64 {
        self.counts.tally.trials()
    }

    /// Runs this many more trials.
    pub fn run(&mut self, trials: u64) {
        let numbers: Range<u64> = self.trials()..self.trials().saturating_add(trials);
        let add = |(mut runner, mut counts): (Runner, Counts), trial| {
            let outcome = runner.run(&self.setting, Seeds::of(self.key.at(trial)));
            record(&mut counts.tally, outcome);
            runner
                .0
                .iter()
                .flat_map(|simulation| simulation.fallen())
                .for_each(|city| counts.falls[city.index()] += 1);
            outcome
                .winning_team
                .into_iter()
                .for_each(|team| counts.team_wins[team as usize - 1] += 1);
            (runner, counts)
        };
        let parts =
            numbers.into_par_iter().fold(|| (Runner::default(), Counts::new(&self.setting)), add);
        if let Some(counts) = parts.map(|(_, counts)| counts).reduce_with(|mut a, b| {
            a.join(&b);
            a
        }) {
            self.counts.join(&counts);
        }
    }

    /// The odds by the trials so far.
    pub fn odds(&self) -> Odds {
        let Counts { tally, falls, team_wins } = &self.counts;
        let shares = |counts: &[u64]| {
            counts.iter().map(|&count| count as f64 / self.trials().max(1) as f64).collect()
        };
        let ends =
            [Measure::Extinct, Measure::LastStanding, Measure::Stalemate, Measure::TurnLimit];
        Odds {
            cities_destroyed: tally.estimate(Measure::CitiesDestroyed),
            aliens_left: tally.estimate(Measure::AliensLeft),
            turns: tally.estimate(Measure::Turns),
            ends: End::ALL.into_iter().zip(ends.map(|end| tally.estimate(end).mean)).collect(),
            cities: shares(falls),
            teams: shares(team_wins),
        }
    }
}

impl Counts {
    fn new(setting: &Setting) -> Self {
        let teams = setting.rules.0.teams.unwrap_or(0) as usize;
        Self {
            tally: Tally::default(),
            falls: vec![0; setting.cities()],
            team_wins: vec![0; teams],
        }
    }

    fn join(&mut self, other: &Self) {
        self.tally = self.tally.join(other.tally);
        add_each(&mut self.falls, &other.falls);
        add_each(&mut self.team_wins, &other.team_wins);
    }
}
