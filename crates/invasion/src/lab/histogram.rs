use hashbrown::HashMap;
use serde::Serialize;

use super::Estimate;

/// A turn, over many invasions. A few long ones pull its mean far above its median.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Spread {
    #[serde(flatten)]
    pub estimate: Estimate,
    /// The first turn that half of the invasions do not pass.
    pub median: u32,
    /// The first that nine in ten do not pass.
    pub p90: u32,
}

/// How many trials gave each turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Histogram(HashMap<u32, u64>);

impl Histogram {
    pub fn add(&mut self, turn: u32) {
        *self.0.entry(turn).or_default() += 1;
    }

    pub fn join(&mut self, other: &Self) {
        for (&turn, &trials) in &other.0 {
            *self.0.entry(turn).or_default() += trials;
        }
    }

    /// Each turn that occurs, in order, with the trials that gave it or an earlier one.
    pub fn running_totals(&self) -> Vec<(u32, u64)> {
        let mut totals: Vec<_> = self.0.iter().map(|(&turn, &trials)| (turn, trials)).collect();
        totals.sort_unstable();
        let mut so_far = 0;
        for (_, trials) in &mut totals {
            so_far += *trials;
            *trials = so_far;
        }
        totals
    }

    pub fn spread(&self, estimate: Estimate) -> Spread {
        let totals = self.running_totals();
        let trials = totals.last().map_or(0, |&(_, trials)| trials);
        let first_with = |tenths: u64| {
            let found = totals.iter().find(|&&(_, so_far)| 10 * so_far >= tenths * trials);
            found.map_or(0, |&(turn, _)| turn)
        };
        Spread { estimate, median: first_with(5), p90: first_with(9) }
    }
}
