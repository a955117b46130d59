//! Plays the same invasions with and without a change.

use std::collections::BTreeMap;

use oddsbox_chance::{Key, Seed};
use rayon::prelude::*;
use serde::Serialize;
use strum::VariantArray;

use super::odds::{Counts, odds_key};
use super::paired::PairedSums;
use super::trial::{Runner, Seeds};
use super::{Estimate, Measure, Odds, Scenario};
use crate::Fate;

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
}

impl Comparison {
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
            let runners: Vec<Runner> =
                (0..=self.variants.len()).map(|_| Runner::default()).collect();
            (runners, Totals::new(&self.base, &self.variants))
        };
        let play = |(mut runners, mut totals): (Vec<Runner>, Totals), trial| {
            self.play(trial, &mut runners, &mut totals);
            (runners, totals)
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

    pub fn differences(&self, variant: usize) -> Differences {
        let of = |measure| self.difference(variant, measure);
        Differences {
            cities_destroyed: of(Measure::CitiesDestroyed),
            aliens_left: of(Measure::AliensLeft),
            last_fight: of(Measure::LastFight),
            fates: BTreeMap::from([
                (Fate::Extinct, of(Measure::Extinct)),
                (Fate::LastStanding, of(Measure::LastStanding)),
                (Fate::Isolated, of(Measure::Isolated)),
                (Fate::Undecided, of(Measure::Undecided)),
            ]),
        }
    }

    /// A variant's mean of one measure minus the base's.
    pub fn difference(&self, variant: usize, measure: Measure) -> Estimate {
        if self.changes_nothing(variant) {
            return Estimate { mean: 0.0, ci95: Some([0.0; 2]) };
        }
        let sums = self.totals.variants[variant].differences[measure as usize];
        let difference = sums.estimate(self.trials());
        if measure.is_chance() { difference.between_chances() } else { difference }
    }

    /// Whether a variant has the base's very rules and roads.
    pub fn changes_nothing(&self, variant: usize) -> bool {
        self.variants[variant] == self.base
    }

    /// The base has the first runner, and each variant one of its own.
    fn play(&self, trial: u64, runners: &mut [Runner], totals: &mut Totals) {
        let seeds = Seeds::of(self.key.at(trial));
        let base = totals.base.play(&mut runners[0], &self.base, seeds);

        for (place, variant) in totals.variants.iter_mut().enumerate() {
            let outcome =
                variant.counts.play(&mut runners[place + 1], &self.variants[place], seeds);
            if outcome != base {
                for &measure in Measure::VARIANTS {
                    variant.differences[measure as usize]
                        .add(measure.of(&base), measure.of(&outcome));
                }
            }
        }
    }
}

impl Totals {
    fn new(base: &Scenario, variants: &[Scenario]) -> Self {
        let empty = |variant| VariantTotals {
            counts: Counts::new(variant),
            differences: Default::default(),
        };
        Self { base: Counts::new(base), variants: variants.iter().map(empty).collect() }
    }

    fn join(&mut self, other: &Self) {
        self.base.join(&other.base);
        for (variant, other) in self.variants.iter_mut().zip(&other.variants) {
            variant.counts.join(&other.counts);
            for (sums, &other) in variant.differences.iter_mut().zip(&other.differences) {
                sums.join(other);
            }
        }
    }
}
