//! Carries the chance of each state from turn to turn, and adds up those of the games that end.

use oddsbox_chance::Complaint;

use super::chain::Chain;
use super::error::too_many_steps;
use super::forecast;
use super::state::{Branch, Future, NEGLIGIBLE, Occupation, members, steps_for};
use crate::lab::Odds;
use crate::{End, Fate};

const MAX_STEPS: u64 = 1_500_000_000;
/// The first turn on which the steps to come are forecast. It is tried again at each double.
const FIRST_FORECAST: u32 = 8;
/// A smaller change in the chance to be undecided is left out of the timeline.
const LEAST_CHANGE: f64 = 1e-9;

/// The chance to be in a state on some turn.
#[derive(Clone, Copy, Default)]
struct Weight {
    chance: f64,
    /// The sum, over the ways to get there, of their chance times the turn of their latest fight.
    last_fight: f64,
}

impl Weight {
    fn after_fight(self, turn: u32) -> Self {
        Self { last_fight: self.chance * f64::from(turn), ..self }
    }
}

/// The weights of the next turn, as they gather.
#[derive(Default)]
struct NextTurn {
    /// By state.
    weights: Vec<Weight>,
    /// The states that have any, in the order in which they were reached.
    reached: Vec<u32>,
}

impl NextTurn {
    /// Shares a weight out among the branches that lead to this turn.
    fn add(&mut self, weight: Weight, branches: &[Branch], turn: u32) {
        // Picking by index spares the processor a branch that it could not foretell.
        let weights = [weight, weight.after_fight(turn)];
        let sums = &mut self.weights[..];
        for branch in branches {
            let sum = &mut sums[branch.to as usize];
            if sum.chance == 0.0 {
                self.reached.push(branch.to);
            }
            let Weight { chance, last_fight } = weights[usize::from(branch.has_fight)];
            sum.chance += chance * branch.chance;
            sum.last_fight += last_fight * branch.chance;
        }
    }

    fn drain(&mut self) -> impl Iterator<Item = (u32, Weight)> {
        self.reached.drain(..).map(|to| (to, std::mem::take(&mut self.weights[to as usize])))
    }
}

/// Follows the chances from `first`, which are those of `first_turn`, and adds them to the odds.
pub(super) fn follow(
    chain: &mut Chain<'_>,
    first: &[Branch],
    first_turn: u32,
    max_turns: u32,
    odds: &mut Odds,
) -> Result<(), Complaint> {
    let mut next = NextTurn::default();
    next.weights.resize(chain.states().len(), Weight::default());
    next.add(Weight { chance: 1.0, last_fight: 0.0 }, first, first_turn);
    let mut live: Vec<_> = next.drain().collect();

    let mut steps = 0;
    for turn in first_turn..=max_turns {
        let is_last = turn == max_turns;
        let mut undecided = 0.0;
        for (place, weight) in live.drain(..).filter(|(_, weight)| weight.chance > NEGLIGIBLE) {
            chain.foresee(place as usize, is_last)?;
            next.weights.resize(chain.states().len(), Weight::default());
            let (state, future) = &chain.states()[place as usize];
            let is_isolated = chain.is_isolated(place as usize);
            if !is_isolated && !matches!(future, Future::Ends(_)) {
                undecided += weight.chance;
            }

            match future {
                Future::Ends(end) => odds.settle(*state, *end, is_isolated, turn, weight),
                Future::GoesOn(branches) if !is_last => {
                    steps += steps_for(branches);
                    next.add(weight, branches, turn + 1);
                }
                _ => odds.settle(*state, End::TurnLimit, is_isolated, turn, weight),
            }
        }
        odds.note_undecided(turn, undecided);

        live.extend(next.drain());
        if steps > MAX_STEPS || must_take_more(chain, &live, turn, max_turns, MAX_STEPS - steps) {
            return Err(too_many_steps(MAX_STEPS));
        }
        if live.is_empty() {
            break;
        }
    }
    Ok(())
}

/// Whether the turns after this one are sure to take more steps than are left.
fn must_take_more(
    chain: &Chain<'_>,
    live: &[(u32, Weight)],
    turn: u32,
    max_turns: u32,
    steps_left: u64,
) -> bool {
    if turn < FIRST_FORECAST || !turn.is_power_of_two() {
        return false;
    }
    // The last turn takes no steps.
    let turns_left = max_turns.saturating_sub(turn + 1);
    let live: Vec<_> = live.iter().map(|&(place, weight)| (place, weight.chance)).collect();
    forecast::must_take_more(chain.states(), &live, turns_left, steps_left)
}

impl Odds {
    fn note_undecided(&mut self, turn: u32, chance: f64) {
        let latest = self.undecided_by_turn.last();
        if latest.is_none_or(|&(_, earlier)| earlier - chance > LEAST_CHANGE) {
            self.undecided_by_turn.push((turn, chance));
        }
    }

    fn settle(
        &mut self,
        state: Occupation,
        end: End,
        is_isolated: bool,
        turn: u32,
        weight: Weight,
    ) {
        let Weight { chance, last_fight } = weight;
        let fate = match end {
            End::Extinct => Fate::Extinct,
            End::LastStanding => Fate::LastStanding,
            End::Stalemate | End::TurnLimit if is_isolated => Fate::Isolated,
            End::Stalemate | End::TurnLimit => Fate::Undecided,
        };
        self.fates.entry(fate).or_default().mean += chance;
        self.last_fight.estimate.mean += last_fight;
        self.cities_destroyed.mean += chance * f64::from(state.fallen.count_ones());
        self.aliens_left.mean += chance * f64::from(state.occupied.count_ones());
        self.turns.mean += chance * f64::from(turn);
        *self.ends.entry(end).or_default() += chance;
        members(state.fallen).for_each(|city| self.cities[city] += chance);
    }
}
