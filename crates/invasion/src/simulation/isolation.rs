//! Whether any sequence of moves could bring two enemies together.
//!
//! Every walk ends in a closed strong part, which has a period. Two aliens can meet exactly when
//! both can reach the same such part in the same phase.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use hashbrown::HashMap;

use super::parts::{Moves, Parts, gcd};
use super::world::{Walker, World};
use crate::Rules;

/// The search for a near meeting gives up after one step for this many cities.
const CITIES_A_NEAR_STEP: usize = 4;
/// On a smaller world the exact test is as quick.
const FEWEST_CITIES_FOR_NEAR_SEARCH: usize = 256;

/// The turns on which an alien can be in a part: a member's depth, plus the phase, plus any number
/// of moduli. They order so that each comes off a heap after all that lead to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Timing {
    part: u32,
    modulus: Reverse<u32>,
    phase: i64,
}

/// The test, with what it has learnt of the world since a city last fell.
#[derive(Clone, Debug, Default)]
pub(super) struct Isolation {
    parts: Parts,
    /// Each with the side that can keep it.
    timings: BinaryHeap<(Timing, u32)>,
}

impl Isolation {
    /// To be called whenever the world has changed.
    pub fn forget(&mut self) {
        self.parts.clear();
    }

    /// Whether no two of these aliens that are enemies can ever meet.
    pub fn holds(&mut self, world: &World, rules: Rules, walkers: &[Walker]) -> bool {
        if world.cities() >= FEWEST_CITIES_FOR_NEAR_SEARCH && can_meet_nearby(world, rules, walkers)
        {
            return false;
        }

        let moves = Moves::new(world);
        self.timings.clear();
        for walker in walkers {
            let city = world.city(walker.site);
            self.parts.explore(&moves, city);
            self.timings.push((arrival(&self.parts, city, 0, 0), rules.side(walker.number)));
        }

        let mut previous = None;
        while let Some((timing, side)) = self.timings.pop() {
            match previous.replace((timing, side)) {
                Some((same, other_side)) if same == timing && other_side != side => return false,
                Some((same, _)) if same == timing => {}
                _ => self.follow(&moves, timing, side),
            }
        }
        true
    }

    /// Whether an alien in this city can get to one with no exit.
    pub fn may_reach_dead_end(&mut self, world: &World, city: u32) -> bool {
        self.parts.explore(&Moves::new(world), city);
        self.parts.part(self.parts.number_of(city)).leads_to_dead_end
    }

    /// Adds the timings that this one leads to.
    fn follow(&mut self, moves: &Moves<'_>, timing: Timing, side: u32) {
        let part = self.parts.part(timing.part);
        let Reverse(modulus) = timing.modulus;
        if !part.is_closed {
            for &from in self.parts.members(part) {
                let turn = timing.phase + self.parts.depth(from) + i64::from(moves.duration(from));
                for to in moves.after(from).filter(|&to| self.parts.number_of(to) != timing.part) {
                    self.timings.push((arrival(&self.parts, to, turn, modulus), side));
                }
            }
        } else if modulus < part.modulus {
            // The alien can choose among several of the part's phases.
            for phase in (timing.phase..part.modulus.into()).step_by(modulus as usize) {
                let chosen = Timing { part: timing.part, modulus: Reverse(part.modulus), phase };
                self.timings.push((chosen, side));
            }
        }
    }
}

/// The timing of an alien that reaches a node on this turn, or any number of moduli later.
fn arrival(parts: &Parts, node: u32, turn: i64, modulus: u32) -> Timing {
    let part = parts.number_of(node);
    let modulus = gcd(modulus, parts.part(part).modulus);
    let phase = turn - parts.depth(node);
    let phase = phase.checked_rem_euclid(modulus.into()).unwrap_or(phase);
    Timing { part, modulus: Reverse(modulus), phase }
}

/// A short search that spares a large world the exact test. `false` proves nothing.
///
/// On two-way roads an alien can pace until another comes, so it is enough that both can reach one
/// city on an even turn, or both on an odd one.
fn can_meet_nearby(world: &World, rules: Rules, walkers: &[Walker]) -> bool {
    let roads = world.roads();
    let mut steps_left = world.cities() / CITIES_A_NEAR_STEP;
    let start = |walker: &Walker| (world.city(walker.site), false, rules.side(walker.number));
    let mut queue: VecDeque<_> = walkers.iter().take(steps_left).map(start).collect();

    let mut sides = HashMap::new();
    while let Some((city, is_odd, side)) = queue.pop_front() {
        match sides.insert((city, is_odd), side) {
            Some(earlier) if earlier != side => return true,
            Some(_) => continue,
            None => {}
        }
        for &to in roads.exits.of(city).iter().take(steps_left) {
            steps_left -= 1;
            if world.standing[to as usize] && roads.entrances.of(city).binary_search(&to).is_ok() {
                queue.push_back((to, !is_odd, side));
            }
        }
    }
    false
}
