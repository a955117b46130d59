//! Finds the parts from which an alien can get to one that an enemy can reach too. Only in those
//! does its timing matter.

use super::parts::{MoveGraph, Parts};

/// Who can reach a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ReachedBy {
    Nobody,
    Side(u32),
    Enemies,
}

impl ReachedBy {
    fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Nobody, only) | (only, Self::Nobody) => only,
            _ if self == other => self,
            _ => Self::Enemies,
        }
    }
}

/// Both lists are by the number of the part.
#[derive(Clone, Debug, Default)]
pub(super) struct ContestedParts {
    reach: Vec<ReachedBy>,
    lies_ahead: Vec<bool>,
}

impl ContestedParts {
    /// `starts` has each alien's city, which has been explored, and its side.
    pub fn find(
        &mut self,
        parts: &Parts,
        moves: &MoveGraph<'_>,
        starts: impl Iterator<Item = (u32, u32)>,
    ) {
        self.reach.clear();
        self.reach.resize(parts.count() as usize, ReachedBy::Nobody);
        for (city, side) in starts {
            self.let_in(parts.number_of(city), ReachedBy::Side(side));
        }

        // A move always leads to a part with a lower number.
        let next_parts = |part| parts.ways_out(moves, part).map(|(_, to)| parts.number_of(to));
        for part in (0..parts.count()).rev() {
            let reach = self.reach[part as usize];
            if reach != ReachedBy::Nobody {
                next_parts(part).for_each(|next| self.let_in(next, reach));
            }
        }

        self.lies_ahead.clear();
        for part in 0..parts.count() {
            let lies_ahead = match self.reach[part as usize] {
                ReachedBy::Nobody => false,
                ReachedBy::Side(_) => next_parts(part).any(|next| self.lies_ahead_of(next)),
                ReachedBy::Enemies => true,
            };
            self.lies_ahead.push(lies_ahead);
        }
    }

    /// Whether enemies can reach this part, or one that it leads to.
    pub fn lies_ahead_of(&self, part: u32) -> bool {
        self.lies_ahead[part as usize]
    }

    fn let_in(&mut self, part: u32, newcomers: ReachedBy) {
        let reach = &mut self.reach[part as usize];
        *reach = reach.and(newcomers);
    }
}
