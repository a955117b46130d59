//! Proves early that following the chances would pass the limit of steps.
//!
//! Take some of the live states. If two turns bring each of them back at least a share of its
//! chance, from those states alone, then so does every later pair of turns. That bounds how soon
//! they can become negligible, and until then each costs its steps. It is two turns, because on a
//! map with parity the chances swing from one turn to the next.

use super::state::{Future, NEGLIGIBLE, Occupation, steps_for};

/// How often the states that fade too fast are left out, for another try.
const TRIES: usize = 4;
/// Far more than rounding can take from a chance in two turns.
const ROUNDING: f64 = 1e-9;

/// Whether the next `turns` turns are sure to take more than `steps` steps. `false` proves nothing.
pub(super) fn must_take_more(
    states: &[(Occupation, Future)],
    live: &[(u32, f64)],
    turns: u32,
    steps: u64,
) -> bool {
    let mut now = vec![0.0; states.len()];
    for &(place, chance) in live {
        if goes_on(&states[place as usize].1) {
            now[place as usize] = chance;
        }
    }

    for _ in 0..TRIES {
        let (next, first_steps) = turn(states, &now);
        let (after, second_steps) = turn(states, &next);
        let Some(pairs) = steps.checked_div(first_steps + second_steps) else { return false };
        let pairs = pairs + 1;
        if 2 * pairs > u64::from(turns) {
            return false;
        }

        let lasts = |chance: f64, share: f64| {
            chance * (share.min(1.0) * (1.0 - ROUNDING)).powi(pairs as i32) > NEGLIGIBLE
        };
        let held = || now.iter().zip(&after).filter(|&(&chance, _)| chance > 0.0);
        let least_share = held().map(|(chance, later)| later / chance).fold(1.0, f64::min);
        let chances = now.iter().chain(&next).copied().filter(|&chance| chance > 0.0);
        if lasts(chances.fold(1.0, f64::min), least_share) {
            return true;
        }

        for (chance, later) in now.iter_mut().zip(after) {
            if *chance > 0.0 && !lasts(*chance, later / *chance) {
                *chance = 0.0;
            }
        }
    }
    false
}

fn goes_on(future: &Future) -> bool {
    matches!(future, Future::GoesOn(_))
}

/// The chances a turn later of the states that are known to go on, and the steps that it took.
fn turn(states: &[(Occupation, Future)], chances: &[f64]) -> (Vec<f64>, u64) {
    let mut next = vec![0.0; states.len()];
    let mut steps = 0;
    for ((_, future), &chance) in states.iter().zip(chances) {
        if let Future::GoesOn(branches) = future
            && chance > 0.0
        {
            steps += steps_for(branches);
            for branch in branches {
                next[branch.to as usize] += chance * branch.chance;
            }
        }
    }

    for ((_, future), chance) in states.iter().zip(&mut next) {
        if !goes_on(future) {
            *chance = 0.0;
        }
    }
    (next, steps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::End;
    use crate::lab::exact::state::Branch;

    /// Each state keeps this share of its chance on a turn, in 4 steps. The rest ends.
    fn proves(shares: &[f64], turns: u32, steps: u64) -> bool {
        let mut states = vec![(Occupation::default(), Future::Ends(End::Extinct))];
        let mut live = Vec::new();
        for (place, &share) in (1..).zip(shares) {
            let branch = |(to, chance)| Branch { to, chance, has_fight: to == 0 };
            let branches = [(place, share), (0, 1.0 - share)].map(branch);
            states.push((Occupation::default(), Future::GoesOn(branches.into())));
            live.push((place, 1.0));
        }
        must_take_more(&states, &live, turns, steps)
    }

    #[test]
    fn it_proves_only_what_is_so() {
        // Halving stays above 1e-30 for 100 turns, which take 400 steps.
        assert!(proves(&[0.5], 10_000, 380));
        assert!(!proves(&[0.5], 10_000, 400));
        // Fifty turns take 200.
        assert!(proves(&[0.5], 50, 199));
        assert!(!proves(&[0.5], 50, 200));
    }

    #[test]
    fn a_state_that_fades_fast_does_not_hide_one_that_lasts() {
        assert!(proves(&[0.01, 0.999], 10_000, 20_000));
    }
}
