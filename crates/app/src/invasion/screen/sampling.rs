//! Plays many invasions like the one being watched, a few at a time.

use std::sync::Arc;
use std::time::Duration;

use oddsbox_invasion::Map;
use oddsbox_invasion::lab::{Comparison, Odds, Scenario, Terrain};
use web_time::Instant;

use super::experiment::Experiment;
use crate::Failure;

const MOST_TRIALS: u64 = 10_000;
const FEWEST_TRIALS: u64 = 100;
/// The cities and lives that all trials together should hold.
const BUDGET: u64 = 2_000_000;
/// Other requests wait behind a spell of trials. It never changes how many there are in the end.
const SPELL: Duration = Duration::from_millis(120);

pub(super) struct Sampling {
    pub map: Arc<Map>,
    pub cuts: usize,
    /// It follows from the map and the rules alone, so every device comes to the same odds.
    pub trials_wanted: u64,
    comparison: Comparison,
}

impl Sampling {
    pub fn of(Experiment { uncut, cuts, playback }: &Experiment) -> Result<Self, Failure> {
        let rules = playback.rules();
        let on = |map: &Arc<Map>| Scenario::new(Terrain::Map(map.clone()), rules);
        let variants = if cuts.is_empty() { vec![] } else { vec![on(&playback.world().map)?] };

        let lives = u64::from(rules.setup().aliens) * u64::from(rules.setup().lives);
        let affordable = BUDGET / (uncut.map.cities().len() as u64 + lives);
        Ok(Self {
            map: uncut.map.clone(),
            cuts: cuts.len(),
            trials_wanted: (affordable / 100 * 100).clamp(FEWEST_TRIALS, MOST_TRIALS),
            comparison: Comparison::new(on(&uncut.map)?, variants, playback.seed()),
        })
    }

    pub fn trials(&self) -> u64 {
        self.comparison.trials()
    }

    pub fn run_a_spell(&mut self) {
        let began = Instant::now();
        // An interval needs two trials.
        let mut batch = 2;
        while self.trials() < self.trials_wanted {
            self.comparison.run(batch.min(self.trials_wanted - self.trials()));
            if began.elapsed() >= SPELL {
                return;
            }
            batch *= 2;
        }
    }

    /// On the map as it is cut.
    pub fn odds(&self) -> Odds {
        if self.cuts == 0 { self.comparison.base_odds() } else { self.comparison.variant_odds(0) }
    }

    /// If there are cuts. Its one variant is the map as it is cut.
    pub fn contrast(&self) -> Option<&Comparison> {
        (self.cuts > 0).then_some(&self.comparison)
    }
}
