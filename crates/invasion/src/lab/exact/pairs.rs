//! Which aliens can still meet, by a plain search over pairs of cities.

use hashbrown::HashMap;

use super::state::{Cities, members};

/// For each city, the cities from which an alien can meet one that is there.
pub(super) struct Pairs(Vec<Cities>);

impl Pairs {
    /// `moves` has, for each city, where an alien there can be a turn later.
    pub fn new(moves: &[Cities]) -> Self {
        let mut partners: Vec<Cities> = (0..moves.len()).map(|city| 1 << city).collect();
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for city in 0..moves.len() {
                let a_turn_later = members(moves[city]).fold(0, |all, to| all | partners[to]);
                for (other, others_moves) in moves.iter().enumerate() {
                    if others_moves & a_turn_later != 0 && partners[city] >> other & 1 == 0 {
                        partners[city] |= 1 << other;
                        has_grown = true;
                    }
                }
            }
        }
        Self(partners)
    }

    pub fn keep_apart(&self, occupied: Cities) -> bool {
        members(occupied).all(|city| self.0[city] & occupied == 1 << city)
    }

    /// The chance that no two of these aliens can meet from where they land, unless finding it takes
    /// more than `most_cases` cases.
    pub fn chance_of_landing_apart(&self, aliens: u32, most_cases: usize) -> Option<f64> {
        let cities = self.0.len();
        let everywhere = Cities::MAX >> (Cities::BITS as usize - cities);
        // The chance of each case: the cities still free to take, and the aliens yet to land.
        let mut cases = vec![((everywhere, aliens), 1.0)];
        for city in 0..cities {
            let mut next: HashMap<(Cities, u32), f64> = HashMap::new();
            for ((free, left), chance) in cases {
                *next.entry((free & !(1 << city), left)).or_default() += chance;
                if free >> city & 1 == 1 && left > 0 {
                    let taken = chance * f64::from(left) / cities as f64;
                    *next.entry((free & !self.0[city], left - 1)).or_default() += taken;
                }
            }
            if next.len() > most_cases {
                return None;
            }
            // Summing in a fixed order gives the same bits in every run.
            cases = next.into_iter().collect();
            cases.sort_unstable_by_key(|&(case, _)| case);
        }
        Some(cases.iter().find(|&&((_, left), _)| left == 0).map_or(0.0, |&(_, chance)| chance))
    }
}
