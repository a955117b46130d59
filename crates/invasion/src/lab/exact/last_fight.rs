//! The turn by which the last fight has come, with a given chance.
//!
//! The chance that no fight follows a turn is the sum, over the states, of the chance to be there
//! then and of the chance to stay quiet from there to the limit. The first is worked forwards, and
//! the second backwards.

use std::collections::BTreeMap;

use super::state::{Branch, Future, NEGLIGIBLE, Occupation};

/// The chances to stay quiet have settled when a turn changes none by more than this.
const SETTLED: f64 = 1e-14;
/// A chance that is a half on paper may fall this far short of it.
const ROUNDING: f64 = 1e-12;

pub(super) struct LastFight<'a> {
    pub states: &'a [(Occupation, Future)],
    /// The chance of each state after turn 0.
    pub landing: &'a [Branch],
    pub max_turns: u32,
    pub mean: f64,
}

/// Each state that goes on, with those of its branches in which nobody fights. They keep the ruins
/// and the number of aliens, so each such group of states can be worked out alone.
struct QuietMoves(Vec<QuietGroup>);

type QuietGroup = Vec<(usize, Vec<Branch>)>;

impl QuietMoves {
    fn of(states: &[(Occupation, Future)]) -> Self {
        let mut groups: BTreeMap<_, QuietGroup> = BTreeMap::new();
        for (place, (state, future)) in states.iter().enumerate() {
            let Future::GoesOn(branches) = future else { continue };
            let quiet = branches.iter().copied().filter(|branch| !branch.has_fight).collect();
            groups
                .entry((state.fallen, state.occupied.count_ones()))
                .or_default()
                .push((place, quiet));
        }
        Self(groups.into_values().collect())
    }

    /// The chances to stay quiet from each state, some turns earlier.
    fn earlier(&self, mut quiet: Vec<f64>, turns: u32) -> Vec<f64> {
        let mut before = Vec::new();
        for group in &self.0 {
            for _ in 0..turns {
                let after = |branch: &Branch| branch.chance * quiet[branch.to as usize];
                before.extend(group.iter().map(|(_, moves)| moves.iter().map(after).sum::<f64>()));

                let mut has_settled = true;
                for (&(place, _), chance) in group.iter().zip(before.drain(..)) {
                    has_settled &= (quiet[place] - chance).abs() < SETTLED;
                    quiet[place] = chance;
                }
                if has_settled {
                    break;
                }
            }
        }
        quiet
    }
}

impl LastFight<'_> {
    /// For each share, the first turn that the last fight does not pass with that chance.
    pub fn quantiles<const N: usize>(&self, shares: [f64; N]) -> [u32; N] {
        // By Markov's inequality, none comes later.
        let greatest = shares.into_iter().fold(0.0, f64::max);
        let latest = ((self.mean / (1.0 - greatest)).ceil() as u32).min(self.max_turns);
        let moves = QuietMoves::of(self.states);
        let quiet = moves.earlier(vec![1.0; self.states.len()], self.max_turns - latest);
        shares.map(|share| self.bisect(share, &moves, latest, quiet.clone()))
    }

    /// `quiet` has each state's chance that no fight follows turn `high`.
    fn bisect(&self, share: f64, moves: &QuietMoves, mut high: u32, mut quiet: Vec<f64>) -> u32 {
        let mut low = 0;
        let mut chances = vec![0.0; self.states.len()];
        for branch in self.landing {
            chances[branch.to as usize] = branch.chance;
        }

        while low < high {
            let middle = low.midpoint(high);
            let chances_then = self.later(chances.clone(), middle - low);
            let quiet_then = moves.earlier(quiet.clone(), high - middle);
            let is_over: f64 = chances_then.iter().zip(&quiet_then).map(|(a, b)| a * b).sum();
            if is_over >= share - ROUNDING {
                high = middle;
                quiet = quiet_then;
            } else {
                low = middle + 1;
                chances = self.later(chances_then, 1);
            }
        }
        low
    }

    /// The chances of the states, some turns later.
    fn later(&self, mut chances: Vec<f64>, turns: u32) -> Vec<f64> {
        for _ in 0..turns {
            let mut next = vec![0.0; chances.len()];
            for (place, &chance) in chances.iter().enumerate() {
                match &self.states[place].1 {
                    Future::GoesOn(branches) if chance > NEGLIGIBLE => {
                        for branch in branches {
                            next[branch.to as usize] += chance * branch.chance;
                        }
                    }
                    _ => next[place] += chance,
                }
            }
            chances = next;
        }
        chances
    }
}
