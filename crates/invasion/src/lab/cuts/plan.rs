//! How a race between cuts shares out its trials.

use super::cut_ranking::FINALISTS;

/// However small the budget, a road plays this many trials in each round that it enters.
pub(super) const FEWEST_TRIALS: u64 = 16;
const SURVEY_PERCENT: u64 = 35;
const HEATS_PERCENT: u64 = 40;

#[derive(Clone, Copy)]
pub(super) struct Round {
    pub roads: usize,
    pub trials_each: u64,
}

pub(super) struct Plan {
    /// The survey of every road, and then the heats. A few roads all go straight to the check.
    pub search: Vec<Round>,
    pub check: Round,
}

impl Plan {
    pub fn new(roads: usize, budget: u64) -> Self {
        let mut fields = Vec::new();
        let mut field = roads;
        while field > FINALISTS {
            fields.push(field);
            field = field.div_ceil(2);
        }

        let mut search = Vec::new();
        let mut left = budget;
        for (round, &field) in fields.iter().enumerate() {
            let share = match round {
                0 => budget * SURVEY_PERCENT / 100,
                _ => budget * HEATS_PERCENT / 100 / (fields.len() as u64 - 1),
            };
            search.push(Round::sharing(share, field));
            left -= share;
        }
        Self { search, check: Round::sharing(left, roads.min(FINALISTS)) }
    }

    pub fn trials(&self) -> u64 {
        let rounds = self.search.iter().chain([&self.check]);
        rounds.map(|round| round.roads as u64 * round.trials_each).sum()
    }
}

impl Round {
    fn sharing(trials: u64, roads: usize) -> Self {
        Self { roads, trials_each: (trials / roads as u64).max(FEWEST_TRIALS) }
    }
}
