use std::ops::Range;

use super::Direction;

/// A list of cities for each city, all in one block.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lists {
    /// Where each city's list begins, and where the last one ends.
    pub starts: Vec<u32>,
    pub items: Vec<u32>,
}

impl Lists {
    #[inline]
    pub fn span(&self, city: u32) -> Range<usize> {
        self.starts[city as usize] as usize..self.starts[city as usize + 1] as usize
    }

    #[inline]
    pub fn of(&self, city: u32) -> &[u32] {
        &self.items[self.span(city)]
    }

    /// For each city, the cities whose lists hold it, in order.
    pub fn reversed(&self) -> Self {
        let mut starts = vec![0u32; self.starts.len()];
        self.items.iter().for_each(|&to| starts[to as usize] += 1);
        let mut end = 0;
        for start in &mut starts {
            end += *start;
            *start = end;
        }
        let mut items = vec![0; self.items.len()];
        for from in (0..self.starts.len() as u32 - 1).rev() {
            for &to in self.of(from) {
                starts[to as usize] -= 1;
                items[starts[to as usize] as usize] = from;
            }
        }
        Self { starts, items }
    }
}

/// A map without its names, which is all that a simulation needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Roads {
    pub exits: Lists,
    pub entrances: Lists,
    /// One for each of the exits.
    pub directions: Vec<Direction>,
}

impl Roads {
    pub fn new(exits: Lists, directions: Vec<Direction>) -> Self {
        Self { entrances: exits.reversed(), exits, directions }
    }

    pub fn cities(&self) -> usize {
        self.exits.starts.len() - 1
    }

    /// The two ends of each road that has no road back.
    pub fn one_way(&self) -> impl Iterator<Item = [u32; 2]> {
        (0..self.cities() as u32).flat_map(|from| {
            let entrances = self.entrances.of(from);
            let exits = self.exits.of(from).iter();
            exits.filter(|to| entrances.binary_search(to).is_err()).map(move |&to| [from, to])
        })
    }
}
