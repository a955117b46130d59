//! Whether any sequence of moves could bring two enemies together.
//!
//! Every walk ends in a closed strong part, which has a period. Two aliens can meet exactly when
//! both can reach the same such part in the same phase.

use super::contest::ContestedParts;
use super::nearby::NearSearch;
use super::parts::{MoveGraph, Parts, gcd};
use super::timetable::{Phases, Timetable, Visit};
use super::world::{Battlefield, Walker};
use crate::Rules;

/// On a smaller world the exact test is as quick.
const FEWEST_CITIES_FOR_NEAR_SEARCH: usize = 256;

/// The test, with what it has learnt of the world since a city last fell.
#[derive(Clone, Debug, Default)]
pub(super) struct Isolation {
    near: NearSearch,
    parts: Parts,
    contest: ContestedParts,
    timetable: Timetable,
}

impl Isolation {
    /// To be called whenever the world has changed.
    pub fn forget(&mut self) {
        self.parts.clear();
    }

    /// Whether no two of these aliens that are enemies can ever meet.
    pub fn holds(&mut self, world: &Battlefield, rules: Rules, walkers: &[Walker]) -> bool {
        let is_large = world.cities() >= FEWEST_CITIES_FOR_NEAR_SEARCH;
        let is_unexplored = self.parts.count() == 0;
        if is_large && is_unexplored && self.near.finds_a_meeting(world, rules, walkers) {
            return false;
        }

        let moves = MoveGraph::new(world);
        let starts =
            walkers.iter().map(|walker| (world.city(walker.site), rules.side(walker.number)));
        for (city, _) in starts.clone() {
            self.parts.explore(&moves, city);
        }
        self.contest.find(&self.parts, &moves, starts.clone());

        self.timetable.clear();
        for (city, side) in starts {
            if let Some((part, phases)) = self.arrival(city, Phases::NOW) {
                self.timetable.push(part, phases, side);
            }
        }
        while let Some(visit) = self.timetable.pop() {
            let Visit::OneSide { part, phases, side } = visit else { return false };
            self.follow(&moves, part, phases, side);
        }
        true
    }

    /// Whether an alien in this city can get to one with no exit.
    pub fn may_reach_dead_end(&mut self, world: &Battlefield, city: u32) -> bool {
        self.parts.explore(&MoveGraph::new(world), city);
        self.parts.part(self.parts.number_of(city)).leads_to_dead_end
    }

    /// Adds the visits that this one leads to.
    fn follow(&mut self, moves: &MoveGraph<'_>, number: u32, phases: Phases, side: u32) {
        let part = self.parts.part(number);
        if !part.is_closed {
            for (from, to) in self.parts.ways_out(moves, number) {
                let later = self.parts.depth(from) + i64::from(moves.duration(from));
                if let Some((next, phases)) = self.arrival(to, phases.later_by(later)) {
                    self.timetable.push(next, phases, side);
                }
            }
        } else if phases.modulus < part.modulus {
            // The alien can choose among several of the part's phases.
            for wait in (0..part.modulus).step_by(phases.modulus as usize) {
                let chosen = Phases { modulus: part.modulus, ..phases.later_by(wait.into()) };
                self.timetable.push(number, chosen, side);
            }
        }
    }

    /// The part and the phases of an alien that reaches a node on these turns, unless it can meet
    /// no enemy from there.
    fn arrival(&self, node: u32, turns: Phases) -> Option<(u32, Phases)> {
        let part = self.parts.number_of(node);
        let modulus = gcd(turns.modulus, self.parts.part(part).modulus);
        let phases = Phases { modulus, ..turns.later_by(-self.parts.depth(node)) };
        self.contest.lies_ahead_of(part).then_some((part, phases))
    }
}
