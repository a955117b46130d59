//! Races settings against each other, dropping those that are clearly behind.

use std::sync::Arc;

use oddsbox_chance::{Complaint, Key, Seed};
use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

use super::trial::Seeds;
use super::{Estimate, Measure, Scenario, Tally, Terrain};
use crate::{Generator, Map, Rules};

/// The budget is shared evenly among the heats, the check of the winner and the choice of a map.
const HEATS: u64 = 6;
const SHARES: u64 = HEATS + 2;
const FEWEST_TRIALS: u64 = 16;
/// The checks cannot be stopped part-way, so however large the budget they stay this short.
const MOST_IN_A_CHECK: u64 = 100_000;
/// How many trials run between reports.
const BATCH: u64 = 512;
const MAPS_TRIED: u64 = 16;
/// What a swift world must destroy, as a share of what the most destructive does.
const DESTRUCTIVE_ENOUGH: f64 = 0.9;
/// How many of the most destructive settings stay in a swift race to set that bar.
const PACESETTERS: usize = 3;
/// Many comparisons are made, so an interval is widened by this before it drops a setting.
const CAUTION: f64 = 1.6;

/// What it means for a world to suit the aliens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Display, EnumString, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    /// The earliest mean last fight, among settings that destroy at least 90% of the most.
    #[default]
    Swift,
    /// The most cities destroyed.
    Destruction,
    /// The greatest chance to end extinct or with one side standing.
    Finish,
}

impl Goal {
    /// What it ranks by.
    pub fn measure(self) -> Measure {
        match self {
            Self::Swift => Measure::LastFight,
            Self::Destruction => Measure::CitiesDestroyed,
            Self::Finish => Measure::Finish,
        }
    }

    /// Its measure, turned so that more is better.
    fn merit(self, tally: &Tally) -> Estimate {
        let estimate = tally.estimate(self.measure());
        let [low, high] = estimate.bounds();
        if self == Self::Swift {
            Estimate { mean: -estimate.mean, ci95: Some([-high, -low]) }
        } else {
            estimate
        }
    }
}

/// A kind of world, and how it did in the search.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub generator: Generator,
    /// Its trials, each on a world of its own.
    pub tally: Tally,
    contends: bool,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// Whether the search ran to its end. If not, the winner is only the best so far.
    pub complete: bool,
    /// Every setting that was tried.
    pub candidates: Vec<Candidate>,
    /// The best one's place among them.
    pub winner: usize,
    /// The winner on fresh seeds, free of the luck that helped it to win.
    pub confirmed: Tally,
    /// The places of the settings that cannot be told from the winner.
    pub rivals: Vec<usize>,
    /// The cities that a setting had to destroy in order to count: 0 unless the goal is swift.
    pub bar: f64,
    /// The seed from which the winner's generator makes the best map that was tried.
    pub map_seed: Seed,
    /// That map on fresh seeds.
    pub map_tally: Tally,
}

impl Finding {
    /// The places of the settings that no other beats at once for damage, an early last fight and
    /// rare isolation, from the least destructive to the most.
    pub fn trade(&self) -> Vec<usize> {
        let costs = |candidate: &Candidate| {
            let mean = |measure| candidate.tally.estimate(measure).mean;
            [-mean(Measure::CitiesDestroyed), mean(Measure::LastFight), mean(Measure::Isolated)]
        };
        let costs: Vec<[f64; 3]> = self.candidates.iter().map(costs).collect();
        let beats = |a: &[f64; 3], b: &[f64; 3]| a != b && a.iter().zip(b).all(|(a, b)| a <= b);
        let is_unbeaten = |&place: &usize| !costs.iter().any(|other| beats(other, &costs[place]));

        let mut places: Vec<usize> = (0..costs.len()).filter(is_unbeaten).collect();
        places.sort_by(|&a, &b| costs[b][0].total_cmp(&costs[a][0]));
        places
    }
}

/// A search for the kind of world that best suits some rules.
#[derive(Debug)]
pub struct Search {
    rules: Rules,
    goal: Goal,
    key: Key,
    /// The trials of one heat.
    share: u64,
    candidates: Vec<Candidate>,
}

impl Search {
    /// A search that spends about `trials` trials in all.
    pub fn new(rules: Rules, goal: Goal, trials: u64, seed: &Seed) -> Self {
        Self {
            rules,
            goal,
            key: seed.key().named("optimize"),
            share: trials / SHARES,
            candidates: Vec::new(),
        }
    }

    /// Enters a kind of world, if the aliens can land on it.
    pub fn add(&mut self, generator: Generator) -> Result<(), Complaint> {
        self.rules.check_room(generator.blueprint().cities as usize)?;
        self.candidates.push(Candidate { generator, tally: Tally::default(), contends: true });
        Ok(())
    }

    /// How a given map does under the same rules, for comparison.
    pub fn baseline(&self, map: Arc<Map>) -> Result<Tally, Complaint> {
        Ok(Scenario::new(Terrain::Map(map), self.rules)?
            .tally(self.key.named("baseline"), 0..self.trials_each(4).min(MOST_IN_A_CHECK / 4)))
    }

    /// Runs the search, unless nothing was entered. `report` is told of each batch of trials, and
    /// ends the heats early by returning `false`.
    pub fn run(mut self, mut report: impl FnMut(u64) -> bool) -> Option<Finding> {
        let complete = (0..HEATS).all(|heat| self.run_heat(heat, &mut report));
        self.share = self.share.min(if complete { MOST_IN_A_CHECK } else { BATCH });
        self.candidates.retain(|candidate| candidate.tally.trials() > 0);

        let bar = self.bar();
        let winner =
            self.best(self.contenders().map(|(place, entry)| (place, entry.tally)), bar)?;
        let rivals = self.rivals_of(winner, bar);

        let generator = self.candidates[winner].generator;
        let confirmed = self.afresh(Terrain::Generated(generator), "check", self.trials_each(1));
        report(confirmed.trials());

        let map_seed = self.best_map(generator, bar)?;
        let best_map = Terrain::Map(generator.map(&map_seed).into());
        let map_tally = self.afresh(best_map, "map check", self.trials_each(5));
        Some(Finding {
            complete,
            candidates: self.candidates,
            winner,
            confirmed,
            rivals,
            bar,
            map_seed,
            map_tally,
        })
    }

    /// The settings that are still in the race, with their places.
    fn contenders(&self) -> impl Iterator<Item = (usize, &Candidate)> {
        self.candidates.iter().enumerate().filter(|(_, candidate)| candidate.contends)
    }

    /// A kind of world counts once, however many settings make it.
    fn rivals_of(&self, winner: usize, bar: f64) -> Vec<usize> {
        let winning = self.goal.merit(&self.candidates[winner].tally);
        let mut rivals = Vec::new();
        for (place, Candidate { generator, tally, .. }) in self.contenders() {
            let is_close = destroyed(tally).bounds()[1] >= bar
                && !self.goal.merit(tally).differs_from(winning);
            let is_like = |&other: &usize| self.candidates[other].generator.is_like(*generator);
            if is_close && !is_like(&winner) && !rivals.iter().any(is_like) {
                rivals.push(place);
            }
        }
        rivals
    }

    /// The seed of the best of a few of a generator's maps.
    fn best_map(&self, generator: Generator, bar: f64) -> Option<Seed> {
        let seed_of =
            |map| Seeds::of(self.key.named("maps").at(map)).world.to_string().parse().ok();
        let trials = self.trials_each(MAPS_TRIED + 4);
        let tried = (0..MAPS_TRIED).filter_map(seed_of).map(|seed: Seed| {
            let map = Terrain::Map(generator.map(&seed).into());
            (seed, self.afresh(map, "map trials", trials))
        });
        self.best(tried, bar)
    }

    /// On seeds that only this purpose uses.
    fn afresh(&self, terrain: Terrain, purpose: &str, trials: u64) -> Tally {
        Scenario { terrain, rules: self.rules }.tally(self.key.named(purpose), 0..trials)
    }

    /// Says whether it was allowed to finish.
    fn run_heat(&mut self, heat: u64, report: &mut impl FnMut(u64) -> bool) -> bool {
        let trials = self.trials_each(self.contenders().count() as u64);
        // Batches go round the settings, so that a search that is stopped has tried them all alike.
        for first in (0..trials).step_by(BATCH as usize) {
            let batch = first..trials.min(first + BATCH);
            for (place, candidate) in
                (0..).zip(&mut self.candidates).filter(|(_, candidate)| candidate.contends)
            {
                let setting = Scenario {
                    terrain: Terrain::Generated(candidate.generator),
                    rules: self.rules,
                };
                candidate.tally =
                    candidate.tally.join(setting.tally(self.key.at(heat).at(place), batch.clone()));
                if !report(batch.end - first) {
                    return false;
                }
            }
        }
        self.drop_stragglers();
        true
    }

    fn trials_each(&self, among: u64) -> u64 {
        (self.share / among.max(1)).max(FEWEST_TRIALS)
    }

    fn bar(&self) -> f64 {
        if self.goal != Goal::Swift {
            return 0.0;
        }
        let damage = self.contenders().map(|(_, candidate)| destroyed(&candidate.tally).mean);
        DESTRUCTIVE_ENOUGH * damage.fold(0.0, f64::max)
    }

    /// The first of those with most merit, those that clear the bar before those that do not.
    fn best<T>(&self, entries: impl Iterator<Item = (T, Tally)>, bar: f64) -> Option<T> {
        let rank = |tally: &Tally| (destroyed(tally).mean >= bar, self.goal.merit(tally).mean);
        entries
            .reduce(|best, entry| if rank(&entry.1) > rank(&best.1) { entry } else { best })
            .map(|(entry, _)| entry)
    }

    fn drop_stragglers(&mut self) {
        let (goal, bar) = (self.goal, self.bar());
        let mut contenders: Vec<_> =
            self.candidates.iter_mut().filter(|candidate| candidate.contends).collect();
        let sure = contenders.iter().filter(|candidate| {
            widened(destroyed(&candidate.tally))[0] >= bar || goal != Goal::Swift
        });
        let to_beat =
            sure.map(|candidate| widened(goal.merit(&candidate.tally))[0]).fold(f64::MIN, f64::max);
        contenders.sort_by(|a, b| destroyed(&b.tally).mean.total_cmp(&destroyed(&a.tally).mean));
        for candidate in
            contenders.into_iter().skip(if goal == Goal::Swift { PACESETTERS } else { 0 })
        {
            candidate.contends = widened(destroyed(&candidate.tally))[1] >= bar
                && widened(goal.merit(&candidate.tally))[1] >= to_beat;
        }
    }
}

fn destroyed(tally: &Tally) -> Estimate {
    tally.estimate(Measure::CitiesDestroyed)
}

fn widened(estimate: Estimate) -> [f64; 2] {
    estimate.bounds().map(|end| estimate.mean + CAUTION * (end - estimate.mean))
}
