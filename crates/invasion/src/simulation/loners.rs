//! Finds the aliens that can never fight again, so that nobody need watch them wander.

use super::world::{Battlefield, Walker};
use crate::Rules;

const NOBODY: u32 = 0;
const ENEMIES: u32 = u32::MAX;

/// Splits the world into regions that no alien can leave. A place is a city on an even or an odd
/// turn, so that two aliens whom parity keeps apart are in different regions.
#[derive(Clone, Debug, Default)]
pub(super) struct Regions {
    parents: Vec<u32>,
    /// By region: the side of the aliens in it, if they are all friends.
    sides: Vec<u32>,
    has_dead_end: Vec<bool>,
}

impl Regions {
    /// Moves to `retired` the aliens that can no longer change how the invasion goes, and says
    /// whether any of them will walk for ever. It holds only where aliens never jump.
    pub fn retire(
        &mut self,
        world: &Battlefield,
        rules: Rules,
        walkers: &mut Vec<Walker>,
        retired: &mut Vec<Walker>,
    ) -> bool {
        self.divide(world);
        for walker in &*walkers {
            let (region, side) =
                (self.region(2 * world.city(walker.site)), rules.side(walker.number));
            let found = &mut self.sides[region];
            *found = if *found == NOBODY || *found == side { side } else { ENEMIES };
        }
        let mut any_wanders = false;
        walkers.retain(|walker| {
            // A fight on the other parity would change this alien's roads too.
            let [own, other] =
                [0, 1].map(|parity| self.region(2 * world.city(walker.site) + parity));
            let trapped = world.is_dead_end(walker.site);
            // When it gets trapped may decide the turn of a stalemate.
            let may_get_trapped = !trapped && self.has_dead_end[own];
            let matters =
                self.sides[own] == ENEMIES || self.sides[other] == ENEMIES || may_get_trapped;
            if !matters {
                retired.push(*walker);
                any_wanders |= !trapped;
            }
            matters
        });
        any_wanders
    }

    fn divide(&mut self, world: &Battlefield) {
        let places = 2 * world.cities();
        self.parents.clear();
        self.parents.extend(0..places as u32);
        let standing = || (0..world.cities() as u32).filter(|&city| world.standing[city as usize]);
        for from in standing() {
            let exits = world.roads().exits.of(from).iter().copied();
            let staying = world.is_dead_end(world.site(from)).then_some(from);
            for to in exits.filter(|&to| world.standing[to as usize]).chain(staying) {
                self.join(2 * from, 2 * to + 1);
                self.join(2 * from + 1, 2 * to);
            }
        }
        self.sides.clear();
        self.sides.resize(places, NOBODY);
        self.has_dead_end.clear();
        self.has_dead_end.resize(places, false);
        for city in standing().filter(|&city| world.is_dead_end(world.site(city))) {
            let region = self.region(2 * city);
            self.has_dead_end[region] = true;
        }
    }

    fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.region(a), self.region(b));
        self.parents[a.max(b)] = a.min(b) as u32;
    }

    fn region(&mut self, place: u32) -> usize {
        let mut at = place as usize;
        while self.parents[at] as usize != at {
            self.parents[at] = self.parents[self.parents[at] as usize];
            at = self.parents[at] as usize;
        }
        at
    }
}
