use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use oddsbox_chance::{Complaint, Key, Seed};
use rayon::prelude::*;
use serde::Serialize;

use super::histogram::Histogram;
use super::tally::add_each;
use super::trial::{Runner, Seeds};
use super::{Estimate, Measure, Scenario, Spread, Tally, Terrain};
use crate::{End, Fate, Map, Outcome, Rules, Simulation};

/// How an invasion of one map is likely to go.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Odds {
    pub cities_destroyed: Estimate,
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
    /// The turn of the last fight, or 0 if there is none.
    pub last_fight: Spread,
    /// The chance of each fate.
    pub fates: BTreeMap<Fate, Estimate>,
    /// The chance that a fight is still possible after a turn, for each turn on which it changes.
    /// Sampled odds have it only [if asked](Sampler::with_timeline).
    #[serde(skip)]
    pub undecided_by_turn: Vec<(u32, f64)>,
    /// How many invasions were sampled, unless the odds are exact.
    #[serde(skip)]
    pub trials: Option<u64>,
}

impl Odds {
    /// One of these odds' chances, with its interval if it was sampled.
    pub fn estimate(&self, chance: f64) -> Estimate {
        match self.trials {
            Some(trials) => Estimate::of_chance((chance * trials as f64).round() as u64, trials),
            None => Estimate { mean: chance, ci95: None },
        }
    }

    /// Each city's chance of falling, in the map's order.
    pub fn risks(&self) -> Vec<Estimate> {
        self.cities.iter().map(|&chance| self.estimate(chance)).collect()
    }
}

/// Estimates the [`Odds`] from trials.
#[derive(Debug)]
pub struct Sampler {
    scenario: Scenario,
    key: Key,
    counts: Counts,
    has_timeline: bool,
}

/// What the odds need of the trials so far.
#[derive(Debug)]
pub(super) struct Counts {
    tally: Tally,
    falls: Vec<u64>,
    team_wins: Vec<u64>,
    last_fights: Histogram,
    /// The turn after which no fight was possible, of the trials that had one.
    decisions: Histogram,
}

pub(super) fn odds_key(seed: &Seed) -> Key {
    seed.key().named("odds")
}

impl Sampler {
    pub fn new(map: Arc<Map>, rules: Rules, seed: &Seed) -> Result<Self, Complaint> {
        let scenario = Scenario::new(Terrain::Map(map), rules)?;
        let key = odds_key(seed);
        Ok(Self { counts: Counts::new(&scenario), scenario, key, has_timeline: false })
    }

    /// Starts again, and finds the turn on which each trial is decided too. That takes longer.
    #[must_use]
    pub fn with_timeline(self) -> Self {
        Self { counts: Counts::new(&self.scenario), has_timeline: true, ..self }
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn trials(&self) -> u64 {
        self.counts.trials()
    }

    pub fn run(&mut self, trials: u64) {
        let numbers: Range<u64> = self.trials()..self.trials().saturating_add(trials);
        let add = |(mut runner, mut counts): (Runner, Counts), trial| {
            let outcome = counts.play(&mut runner, &self.scenario, Seeds::of(self.key.at(trial)));
            if self.has_timeline {
                counts.add_decision(runner.0.as_mut().expect("it has just run"), outcome);
            }
            (runner, counts)
        };
        let parts =
            numbers.into_par_iter().fold(|| (Runner::default(), Counts::new(&self.scenario)), add);
        if let Some(counts) = parts.map(|(_, counts)| counts).reduce_with(|mut a, b| {
            a.join(&b);
            a
        }) {
            self.counts.join(&counts);
        }
    }

    /// The odds by the trials so far.
    pub fn odds(&self) -> Odds {
        self.counts.odds()
    }
}

impl Counts {
    pub fn new(scenario: &Scenario) -> Self {
        let teams = scenario.rules.0.teams.unwrap_or(0) as usize;
        Self {
            tally: Tally::default(),
            falls: vec![0; scenario.cities()],
            team_wins: vec![0; teams],
            last_fights: Histogram::default(),
            decisions: Histogram::default(),
        }
    }

    pub fn trials(&self) -> u64 {
        self.tally.trials()
    }

    /// Plays one trial, and counts it.
    pub fn play(&mut self, runner: &mut Runner, scenario: &Scenario, seeds: Seeds) -> Outcome {
        let outcome = runner.run(scenario, seeds);
        self.add(runner.0.as_ref().expect("it has just run"), outcome);
        outcome
    }

    pub fn mean(&self, measure: Measure) -> f64 {
        self.tally.estimate(measure).mean
    }

    /// How many trials destroyed each city.
    pub fn falls(&self) -> &[u64] {
        &self.falls
    }

    pub fn odds(&self) -> Odds {
        let Self { tally, falls, team_wins, last_fights, decisions } = self;
        let shares = |counts: &[u64]| {
            counts.iter().map(|&count| count as f64 / self.trials().max(1) as f64).collect()
        };
        let ends =
            [Measure::Extinct, Measure::LastStanding, Measure::Stalemate, Measure::TurnLimit];
        let undecided = |(turn, decided)| (turn, 1.0 - decided as f64 / self.trials() as f64);
        Odds {
            cities_destroyed: tally.estimate(Measure::CitiesDestroyed),
            aliens_left: tally.estimate(Measure::AliensLeft),
            turns: tally.estimate(Measure::Turns),
            ends: End::ALL.into_iter().zip(ends.map(|end| tally.estimate(end).mean)).collect(),
            cities: shares(falls),
            teams: shares(team_wins),
            last_fight: last_fights.spread(tally.estimate(Measure::LastFight)),
            fates: Fate::ALL.map(|fate| (fate, tally.estimate(Measure::chance_of(fate)))).into(),
            undecided_by_turn: decisions.running_totals().into_iter().map(undecided).collect(),
            trials: Some(self.trials()),
        }
    }

    fn add(&mut self, simulation: &Simulation, outcome: Outcome) {
        self.tally.add(outcome.into());
        self.last_fights.add(outcome.last_fight);
        for city in simulation.fallen() {
            self.falls[city.index()] += 1;
        }
        if let Some(team) = outcome.winning_team {
            self.team_wins[team as usize - 1] += 1;
        }
    }

    fn add_decision(&mut self, simulation: &mut Simulation, outcome: Outcome) {
        match outcome.fate {
            Fate::Extinct | Fate::LastStanding => self.decisions.add(outcome.turn),
            Fate::Isolated => self.decisions.add(simulation.rewind_to_cut_off()),
            Fate::Undecided => {}
        }
    }

    pub fn join(&mut self, other: &Self) {
        self.tally = self.tally.join(other.tally);
        add_each(&mut self.falls, &other.falls);
        add_each(&mut self.team_wins, &other.team_wins);
        self.last_fights.join(&other.last_fights);
        self.decisions.join(&other.decisions);
    }
}
