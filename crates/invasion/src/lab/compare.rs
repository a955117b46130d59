//! Plays the same invasions with and without a change.

use std::collections::BTreeMap;

use oddsbox_chance::{Key, Seed};
use rayon::prelude::*;
use serde::Serialize;
use strum::VariantArray;

use super::odds::{Counts, odds_key};
use super::paired::PairedSums;
use super::tally::add_each;
use super::trial::{Runner, Seeds};
use super::{Estimate, Measure, Odds, Scenario};
use crate::{City, Fate};

const NO_DIFFERENCE: Estimate = Estimate { mean: 0.0, ci95: Some([0.0; 2]) };

/// What a change does: the variant's means minus the base's, with paired intervals.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Differences {
    pub cities_destroyed: Estimate,
    pub aliens_left: Estimate,
    pub last_fight: Estimate,
    pub fates: BTreeMap<Fate, Estimate>,
}

/// A base and its variants, which all play the trials that a [`Sampler`](super::Sampler) would.
///
/// ```
/// use std::sync::Arc;
///
/// use oddsbox_invasion::lab::{Comparison, Scenario, Terrain};
/// use oddsbox_invasion::{Map, Rules, Setup};
///
/// let (map, _) = Map::read("Ayr east=Bath\nBath")?;
/// let cut = map.with_cuts(&[map.link_named("Ayr", "Bath")?]);
/// let rules = Rules::try_from(Setup { aliens: 2, ..Setup::default() })?;
/// let on = |map| Scenario::new(Terrain::Map(Arc::new(map)), rules);
///
/// let mut comparison = Comparison::new(on(map)?, vec![on(cut)?], &"any".parse()?);
/// comparison.run(100);
/// let saved = comparison.differences(0).cities_destroyed;
/// assert!(saved.mean < 0.0 && saved.excludes_zero());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Comparison {
    base: Scenario,
    variants: Vec<Scenario>,
    key: Key,
    totals: Totals,
}

#[derive(Debug)]
struct Totals {
    base: Counts,
    variants: Vec<VariantTotals>,
}

#[derive(Debug)]
struct VariantTotals {
    counts: Counts,
    /// By [`Measure`].
    differences: [PairedSums; Measure::VARIANTS.len()],
    /// By city, the trials in which it fell in both the base and the variant.
    shared_falls: Vec<u64>,
}

/// One thread's memory for playing trials.
struct Bench {
    base: Runner,
    variants: Vec<Runner>,
    /// By city, in the trial that is being played.
    fell_in_base: Vec<bool>,
}

impl Comparison {
    /// Each variant must have as many cities as the base.
    pub fn new(base: Scenario, variants: Vec<Scenario>, seed: &Seed) -> Self {
        Self { totals: Totals::new(&base, &variants), base, variants, key: odds_key(seed) }
    }

    pub fn trials(&self) -> u64 {
        self.totals.base.trials()
    }

    /// The least that one trial of the base and of every variant costs.
    pub fn size(&self) -> u64 {
        self.base.size() + self.variants.iter().map(Scenario::size).sum::<u64>()
    }

    /// Plays further trials. How they are split among calls never changes an answer.
    pub fn run(&mut self, trials: u64) {
        let numbers = self.trials()..self.trials().saturating_add(trials);
        let start = || {
            let bench = Bench {
                base: Runner::default(),
                variants: self.variants.iter().map(|_| Runner::default()).collect(),
                fell_in_base: vec![false; self.base.cities()],
            };
            (bench, Totals::new(&self.base, &self.variants))
        };
        let play = |(mut bench, mut totals): (Bench, Totals), trial| {
            self.play(trial, &mut bench, &mut totals);
            (bench, totals)
        };
        let parts = numbers.into_par_iter().fold(start, play).map(|(_, totals)| totals);
        let joined = parts.reduce_with(|mut totals, other| {
            totals.join(&other);
            totals
        });
        if let Some(totals) = joined {
            self.totals.join(&totals);
        }
    }

    pub fn base_odds(&self) -> Odds {
        self.totals.base.odds()
    }

    /// The odds of a variant, by its place among them.
    pub fn variant_odds(&self, variant: usize) -> Odds {
        self.totals.variants[variant].counts.odds()
    }

    /// The mean of a measure in a variant, or else in the base.
    pub fn mean(&self, variant: Option<usize>, measure: Measure) -> f64 {
        match variant {
            Some(variant) => self.totals.variants[variant].counts.mean(measure),
            None => self.totals.base.mean(measure),
        }
    }

    pub fn differences(&self, variant: usize) -> Differences {
        let of = |measure| self.difference(variant, measure);
        Differences {
            cities_destroyed: of(Measure::CitiesDestroyed),
            aliens_left: of(Measure::AliensLeft),
            last_fight: of(Measure::LastFight),
            fates: Fate::ALL.map(|fate| (fate, of(Measure::chance_of(fate)))).into(),
        }
    }

    /// A variant's mean of one measure minus the base's.
    pub fn difference(&self, variant: usize, measure: Measure) -> Estimate {
        if self.changes_nothing(variant) {
            return NO_DIFFERENCE;
        }
        let sums = self.totals.variants[variant].differences[measure as usize];
        let difference = sums.estimate(self.trials());
        if measure.is_chance() { difference.between_chances() } else { difference }
    }

    /// Each city's chance of falling in a variant minus its chance in the base, in the map's order.
    pub fn city_differences(&self, variant: usize) -> Vec<Estimate> {
        let VariantTotals { counts, shared_falls, .. } = &self.totals.variants[variant];
        if self.changes_nothing(variant) {
            return vec![NO_DIFFERENCE; shared_falls.len()];
        }

        let difference = |(city, shared): (usize, &u64)| {
            let gained = counts.falls()[city] - shared;
            let lost = self.totals.base.falls()[city] - shared;
            PairedSums::of_chance(gained, lost).estimate(self.trials()).between_chances()
        };
        shared_falls.iter().enumerate().map(difference).collect()
    }

    /// The cities whose chance of falling differs by more than luck, the largest difference first.
    pub fn clear_city_changes(&self, variant: usize) -> Vec<(City, Estimate)> {
        let mut cities: Vec<_> = (0..).map(City).zip(self.city_differences(variant)).collect();
        let count = cities.len();
        cities.retain(|(_, difference)| difference.among(count).excludes_zero());
        cities.sort_by(|a, b| b.1.mean.abs().total_cmp(&a.1.mean.abs()));
        cities
    }

    /// Whether a variant has the base's very rules and roads.
    pub fn changes_nothing(&self, variant: usize) -> bool {
        self.variants[variant] == self.base
    }

    fn play(&self, trial: u64, bench: &mut Bench, totals: &mut Totals) {
        let seeds = Seeds::of(self.key.at(trial));
        let base = totals.base.play(&mut bench.base, &self.base, seeds);
        for city in fallen(&bench.base) {
            bench.fell_in_base[city] = true;
        }

        for (place, variant) in totals.variants.iter_mut().enumerate() {
            let runner = &mut bench.variants[place];
            let outcome = variant.counts.play(runner, &self.variants[place], seeds);
            for city in fallen(runner) {
                variant.shared_falls[city] += u64::from(bench.fell_in_base[city]);
            }
            for &measure in Measure::VARIANTS {
                variant.differences[measure as usize].add(measure.of(&base), measure.of(&outcome));
            }
        }

        for city in fallen(&bench.base) {
            bench.fell_in_base[city] = false;
        }
    }
}

/// The places in the map of the cities that the runner's last trial destroyed.
fn fallen(runner: &Runner) -> impl Iterator<Item = usize> {
    runner.0.iter().flat_map(|simulation| simulation.fallen()).map(City::index)
}

impl Totals {
    fn new(base: &Scenario, variants: &[Scenario]) -> Self {
        let empty = |variant| VariantTotals {
            counts: Counts::new(variant),
            differences: Default::default(),
            shared_falls: vec![0; base.cities()],
        };
        Self { base: Counts::new(base), variants: variants.iter().map(empty).collect() }
    }

    fn join(&mut self, other: &Self) {
        self.base.join(&other.base);
        for (variant, other) in self.variants.iter_mut().zip(&other.variants) {
            variant.counts.join(&other.counts);
            add_each(&mut variant.shared_falls, &other.shared_falls);
            for (sums, &other) in variant.differences.iter_mut().zip(&other.differences) {
                sums.join(other);
            }
        }
    }
}
