//! Foresees where a road leads on a map that lists its cities row by row.
//!
//! There the city to the east is always one line on, and the one to the south a row's length. Such a
//! guess reads the names in order, where one from the index misses the cache for each.

use super::Direction;

/// How many cities further down the map the latest road in each direction led.
#[derive(Default)]
pub(super) struct Strides {
    latest: [u32; 4],
    /// Rises with each road that kept its stride, and falls with each that did not.
    trust: i32,
}

const MOST_TRUST: i32 = 64;
const TRUST_LOST_BY_A_CHANGE: i32 = 4;

impl Strides {
    /// Whether four in five of the latest roads, or more, have kept their strides.
    #[inline]
    pub fn are_steady(&self) -> bool {
        self.trust > MOST_TRUST / 2
    }

    /// The number may be that of no city.
    #[inline]
    pub fn guess(&self, from: u32, direction: Direction) -> u32 {
        from.wrapping_add(self.latest[direction as usize])
    }

    #[inline]
    pub fn note(&mut self, from: u32, direction: Direction, to: u32) {
        let change = if to == self.guess(from, direction) { 1 } else { -TRUST_LOST_BY_A_CHANGE };
        self.trust = (self.trust + change).clamp(0, MOST_TRUST);
        self.latest[direction as usize] = to.wrapping_sub(from);
    }
}
