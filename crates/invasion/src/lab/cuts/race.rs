//! Every road plays a survey. Heats then halve the field until a few leaders are left. They owe
//! part of their lead to luck, so their figures come from a check on fresh seeds.

use std::ops::Range;
use std::sync::Arc;

use oddsbox_chance::{Complaint, Key, Seed};
use rayon::prelude::*;

use super::cut_ranking::{Cut, CutRanking, FINALISTS, Stake};
use super::plan::{FEWEST_TRIALS, Plan};
use crate::lab::paired::PairedSums;
use crate::lab::trial::{Runner, Seeds};
use crate::lab::{Estimate, Measure, Scenario, Tally, Terrain};
use crate::{Link, Map, Outcome, Rules};

/// How often roads that the leaders' fresh figures have left in front get a check of their own.
const LATE_CHECKS: usize = 4;
/// A piece of work sets up about this many cities and aliens, and is never stopped part-way.
const PIECE_SIZE: u64 = 100_000;
/// Bounds the trials of the base that are in memory at once.
const PIECES_A_BATCH: u64 = 32;

/// It is told of each piece of work, from any thread, and stops the race by returning `false`.
type Report<'a> = &'a (dyn Fn(u64) -> bool + Sync);

/// A race between the cuts of one map.
#[derive(Debug)]
pub struct CutRace {
    map: Arc<Map>,
    base: Scenario,
    stake: Stake,
    key: Key,
    entrants: Vec<Entrant>,
    base_tally: Tally,
    /// The stake, summed over the base's trials.
    base_total: u64,
    /// The number of the next trial that nobody has played.
    next_trial: u64,
    spent: u64,
}

#[derive(Clone, Copy, Debug)]
struct Entrant {
    link: Link,
    search: Pairs,
    check: Pairs,
}

#[derive(Clone, Copy, Debug, Default)]
struct Pairs {
    sums: PairedSums,
    trials: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Search,
    Check,
}

/// The race was asked to stop.
struct Stopped;

impl CutRace {
    const MOST_ROADS: usize = 100_000;

    pub fn new(map: Arc<Map>, rules: Rules, stake: Stake, seed: &Seed) -> Result<Self, Complaint> {
        let links = map.links();
        if links.is_empty() {
            return Err("the map has no road to cut; choose another map".into());
        }
        if links.len() > Self::MOST_ROADS {
            return Err(Complaint::new(format!(
                "{} roads are past the limit of {}; try a few of them with `invasion compare`",
                links.len(),
                Self::MOST_ROADS
            )));
        }

        let entrant = |link| Entrant { link, search: Pairs::default(), check: Pairs::default() };
        Ok(Self {
            base: Scenario::new(Terrain::Map(map.clone()), rules)?,
            map,
            stake,
            key: seed.key().named("roads"),
            entrants: links.into_iter().map(entrant).collect(),
            base_tally: Tally::default(),
            base_total: 0,
            next_trial: 0,
            spent: 0,
        })
    }

    /// The pairs of cities that a road joins.
    pub fn roads(&self) -> usize {
        self.entrants.len()
    }

    /// The least that a trial costs, in cities and aliens to set up.
    pub fn size(&self) -> u64 {
        self.base.size()
    }

    /// The trials that this budget comes to, before any late check.
    pub fn trials_for(&self, budget: u64) -> u64 {
        Plan::new(self.roads(), budget).trials()
    }

    /// Spends about `budget` trials in all. The number of threads changes nothing in a whole race.
    pub fn run(mut self, budget: u64, report: &(dyn Fn(u64) -> bool + Sync)) -> CutRanking {
        let complete = self.play_rounds(budget, report).is_ok();
        for entrant in &mut self.entrants {
            if !complete && entrant.check.trials < entrant.search.trials {
                entrant.check = Pairs::default();
            }
        }

        let mut cuts: Vec<Cut> = self.entrants.iter().map(|entrant| self.cut(entrant)).collect();
        cuts.retain(|cut| cut.trials > 1);
        cuts.sort_by(|a, b| a.difference.mean.total_cmp(&b.difference.mean));
        let base = match self.stake {
            Stake::Measure(measure) => self.base_tally.estimate(measure),
            Stake::City(_) => Estimate::of_chance(self.base_total, self.base_tally.trials()),
        };
        let undecided = self.base_tally.estimate(Measure::Undecided);
        CutRanking { complete, trials: self.spent, base, undecided, cuts }
    }

    fn play_rounds(&mut self, budget: u64, report: Report<'_>) -> Result<(), Stopped> {
        let plan = Plan::new(self.roads(), budget);
        let mut field: Vec<usize> = (0..self.roads()).collect();
        for round in plan.search {
            self.keep_lowest(&mut field, round.roads);
            self.play_round(&field, round.trials_each, Stage::Search, report)?;
        }

        self.keep_lowest(&mut field, plan.check.roads);
        self.play_round(&field, plan.check.trials_each, Stage::Check, report)?;

        let late_trials = (plan.check.trials_each / 4).max(FEWEST_TRIALS);
        for _ in 0..LATE_CHECKS {
            self.play_round(&self.unchecked_in_front(), late_trials, Stage::Check, report)?;
        }
        Ok(())
    }

    fn keep_lowest(&self, field: &mut Vec<usize>, count: usize) {
        let mean = |place: usize| self.cut(&self.entrants[place]).difference.mean;
        field.sort_by(|&a, &b| mean(a).total_cmp(&mean(b)));
        field.truncate(count);
    }

    fn unchecked_in_front(&self) -> Vec<usize> {
        let mut field: Vec<usize> = (0..self.roads()).collect();
        self.keep_lowest(&mut field, FINALISTS);
        field.into_iter().take_while(|&place| self.entrants[place].check.trials == 0).collect()
    }

    fn cut(&self, entrant: &Entrant) -> Cut {
        let is_checked = entrant.check.trials > 0;
        let Pairs { sums, trials } = if is_checked { entrant.check } else { entrant.search };
        let mut difference = sums.estimate(trials);
        if self.stake.is_chance() {
            difference = difference.between_chances();
        }
        Cut { link: entrant.link, difference, trials, is_checked }
    }

    /// Batches start small and go round the field, so that a stopped race has tried all alike.
    fn play_round(
        &mut self,
        field: &[usize],
        trials_each: u64,
        stage: Stage,
        report: Report<'_>,
    ) -> Result<(), Stopped> {
        let mut left = if field.is_empty() { 0 } else { trials_each };
        let mut batch = FEWEST_TRIALS;
        while left > 0 {
            let trials = self.next_trial..self.next_trial + batch.min(left);
            self.next_trial = trials.end;
            left -= batch.min(left);
            self.play_batch(field, trials, stage, report)?;
            batch = (2 * batch).min(PIECES_A_BATCH * self.trials_a_piece());
        }
        Ok(())
    }

    fn trials_a_piece(&self) -> u64 {
        (PIECE_SIZE / self.size()).clamp(1, 1024)
    }

    fn play_batch(
        &mut self,
        field: &[usize],
        trials: Range<u64>,
        stage: Stage,
        report: Report<'_>,
    ) -> Result<(), Stopped> {
        let base = self.play_base(trials);
        let played: Vec<Pairs> = field
            .par_iter()
            .map(|&place| self.play_cut(self.entrants[place].link, &base, report))
            .collect();

        for (&place, pairs) in field.iter().zip(played) {
            let entrant = &mut self.entrants[place];
            let so_far =
                if stage == Stage::Check { &mut entrant.check } else { &mut entrant.search };
            *so_far = so_far.join(pairs);
            self.spent += pairs.trials;
        }
        if report(0) { Ok(()) } else { Err(Stopped) }
    }

    /// Each trial's seeds, and its stake with every road in place.
    fn play_base(&mut self, trials: Range<u64>) -> Vec<(Seeds, u32)> {
        let play = |runner: &mut Runner, trial| {
            let seeds = Seeds::of(self.key.at(trial));
            (seeds, self.play(runner, &self.base, seeds))
        };
        let played: Vec<_> = trials.into_par_iter().map_init(Runner::default, play).collect();

        let mut stakes = Vec::with_capacity(played.len());
        for (seeds, (outcome, stake)) in played {
            self.base_tally.add(outcome.into());
            self.base_total += u64::from(stake);
            stakes.push((seeds, stake));
        }
        stakes
    }

    fn play_cut(&self, link: Link, base: &[(Seeds, u32)], report: Report<'_>) -> Pairs {
        if !report(0) {
            return Pairs::default();
        }

        let terrain = Terrain::Map(Arc::new(self.map.with_cuts(&[link])));
        let scenario = Scenario { terrain, rules: self.base.rules };
        let play_piece = |piece: &[(Seeds, u32)]| {
            let mut pairs = Pairs::default();
            if report(0) {
                let mut runner = Runner::default();
                for &(seeds, with_road) in piece {
                    pairs.sums.add(with_road, self.play(&mut runner, &scenario, seeds).1);
                }
                pairs.trials = piece.len() as u64;
                report(pairs.trials);
            }
            pairs
        };
        base.par_chunks(self.trials_a_piece() as usize)
            .map(play_piece)
            .reduce(Pairs::default, Pairs::join)
    }

    /// One trial's outcome and its stake.
    fn play(&self, runner: &mut Runner, scenario: &Scenario, seeds: Seeds) -> (Outcome, u32) {
        let outcome = runner.run(scenario, seeds);
        let stake = match self.stake {
            Stake::Measure(measure) => measure.of(&outcome),
            Stake::City(city) => {
                let simulation = runner.0.as_ref().expect("it has just run");
                u32::from(simulation.fallen().any(|fallen| fallen == city))
            }
        };
        (outcome, stake)
    }
}

impl Pairs {
    fn join(mut self, other: Self) -> Self {
        self.sums.join(other.sums);
        self.trials += other.trials;
        self
    }
}
