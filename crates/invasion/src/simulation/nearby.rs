//! A short search for a meeting, which spares a large world the exact test of isolation.
//!
//! On two-way roads an alien can pace until another comes, so it is enough that both can reach one
//! city on an even turn, or both on an odd one.

use super::world::{Battlefield, Walker};
use crate::Rules;

/// The search gives up after trying this many roads for each city.
const STEPS_A_CITY: usize = 2;
const NOBODY: u32 = 0;

/// A place is a city on an even or an odd turn, numbered `2 * city + parity`.
#[derive(Clone, Debug, Default)]
pub(super) struct NearSearch {
    /// By place: the side that reached it.
    sides: Vec<u32>,
    /// The places that have a side, the nearest to an alien first.
    reached: Vec<u32>,
}

impl NearSearch {
    /// `false` proves nothing.
    pub fn finds_a_meeting(
        &mut self,
        world: &Battlefield,
        rules: Rules,
        walkers: &[Walker],
    ) -> bool {
        self.clear(2 * world.cities());
        for walker in walkers {
            if self.meets_an_enemy(2 * world.city(walker.site), rules.side(walker.number)) {
                return true;
            }
        }

        let roads = world.roads();
        let mut steps_left = STEPS_A_CITY * world.cities();
        let mut next = 0;
        while let Some(&place) = self.reached.get(next)
            && steps_left > 0
        {
            next += 1;
            let (city, side) = (place / 2, self.sides[place as usize]);
            let exits = roads.exits.of(city);
            steps_left = steps_left.saturating_sub(exits.len());

            for &to in exits {
                let onward = 2 * to + (1 - place % 2);
                if self.sides[onward as usize] != side
                    && world.standing[to as usize]
                    && roads.entrances.of(city).binary_search(&to).is_ok()
                    && self.meets_an_enemy(onward, side)
                {
                    return true;
                }
            }
        }
        false
    }

    /// Touches only what the last search did, which may be little of the world.
    fn clear(&mut self, places: usize) {
        for place in self.reached.drain(..) {
            self.sides[place as usize] = NOBODY;
        }
        if self.sides.len() < places {
            self.sides = vec![NOBODY; places];
        }
    }

    /// Lets a side reach a place.
    fn meets_an_enemy(&mut self, place: u32, side: u32) -> bool {
        let holder = &mut self.sides[place as usize];
        if *holder == NOBODY {
            *holder = side;
            self.reached.push(place);
        }
        *holder != side
    }
}
