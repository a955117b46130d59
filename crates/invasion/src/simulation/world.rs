//! The cities as they stand, laid out so that a move touches one cache line.

use std::sync::Arc;

use oddsbox_chance::Key;

use super::pool::Pool;
use crate::Rules;
use crate::map::Roads;

// A city's record is a run of `cells`, and its offset there is the city's site.
/// Who last arrived: a number that rises with each turn and each walker.
const STAMP: usize = 0;
const EXIT_COUNT: usize = 1;
const CITY: usize = 2;
/// The sites of the remaining exits, in the map's order, and then the city's own. So a trapped
/// alien takes "exit 0" like any other, and stays.
const EXITS: usize = 3;
const CELLS_A_CITY: usize = EXITS + 1;

/// An alien that takes part in turns.
#[derive(Clone, Copy, Debug)]
pub(super) struct Walker {
    pub site: u32,
    pub number: u32,
}

/// A walker's place among the walkers, and a site that it shares with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Meeting {
    pub site: u32,
    pub walker: u32,
}

#[derive(Clone, Debug)]
pub(super) struct World {
    roads: Arc<Roads>,
    cells: Vec<u32>,
    next_stamp: u32,
    pub standing: Vec<bool>,
    /// Kept only under rules that draw from them.
    pub refuges: Pool,
    pub with_exit: Pool,
}

impl World {
    pub fn new(roads: Arc<Roads>) -> Self {
        let (refuges, with_exit) = Default::default();
        Self { roads, cells: Vec::new(), next_stamp: 1, standing: Vec::new(), refuges, with_exit }
    }

    /// Raises every city again, in the memory that they had.
    pub fn rebuild(&mut self, roads: &Arc<Roads>, rules: Rules) {
        // Threads that share a map would contend for its count of owners.
        if !Arc::ptr_eq(&self.roads, roads) {
            self.roads = roads.clone();
        }
        let (exits, cities) = (&self.roads.exits, self.roads.cities());
        let site = |city: u32| CELLS_A_CITY as u32 * city + exits.starts[city as usize];
        self.cells.clear();
        self.cells.reserve_exact(CELLS_A_CITY * cities + exits.items.len());
        for city in 0..cities as u32 {
            let targets = exits.of(city);
            self.cells.extend([0, targets.len() as u32, city]);
            targets.iter().chain([&city]).for_each(|&to| self.cells.push(site(to)));
        }
        self.next_stamp = 1;
        self.standing.clear();
        self.standing.resize(cities, true);
        let if_needed = |needed: bool| if needed { cities } else { 0 };
        self.refuges
            .fill(if_needed(rules.0.lives > 1 || rules.0.mass_teleport.is_some()), |_| true);
        self.with_exit.fill(if_needed(rules.0.advanced_tech), |city| !exits.of(city).is_empty());
    }

    pub fn cities(&self) -> usize {
        self.roads.cities()
    }

    /// What one pass over the whole world costs.
    pub fn size(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub fn site(&self, city: u32) -> u32 {
        CELLS_A_CITY as u32 * city + self.roads.exits.starts[city as usize]
    }

    #[inline]
    pub fn city(&self, site: u32) -> u32 {
        self.cells[site as usize + CITY]
    }

    #[inline]
    pub fn is_dead_end(&self, site: u32) -> bool {
        self.cells[site as usize + EXIT_COUNT] == 0
    }

    /// Where an alien can be a turn later, going by road or staying trapped.
    pub fn next_sites(&self, site: u32) -> &[u32] {
        let record = &self.cells[site as usize..];
        &record[EXITS..][..record[EXIT_COUNT].max(1) as usize]
    }

    /// Moves each walker along a random road, and notes who meets.
    #[inline]
    pub fn walk(&mut self, walkers: &mut [Walker], turn: Key, meetings: &mut Vec<Meeting>) {
        let cells = &self.cells[..];
        for walker in &mut *walkers {
            let from = walker.site as usize;
            let exit = turn.at(walker.number.into()).below(cells[from + EXIT_COUNT]);
            walker.site = cells[from + EXITS + exit as usize];
        }
        // The cities reached are the ones not in cache, and a short loop overlaps more misses.
        self.find_meetings(walkers, meetings);
    }

    /// Notes who meets where the walkers stand.
    #[inline]
    pub fn find_meetings(&mut self, walkers: &[Walker], meetings: &mut Vec<Meeting>) {
        let first_stamp = self.take_stamps(walkers.len());
        let cells = &mut self.cells[..];
        for (place, &Walker { site, .. }) in (0..).zip(walkers) {
            let stamp = std::mem::replace(&mut cells[site as usize + STAMP], first_stamp + place);
            if stamp >= first_stamp {
                meetings
                    .extend([stamp - first_stamp, place].map(|walker| Meeting { site, walker }));
            }
        }
    }

    /// Destroys cities, with all the roads into and out of them.
    pub fn destroy(&mut self, cities: &[u32]) {
        for &city in cities {
            self.standing[city as usize] = false;
            self.refuges.remove(city);
            self.with_exit.remove(city);
        }
        // A city with many fallen neighbours is tidied once.
        let tidied = self.take_stamps(1);
        for &city in cities {
            for entrance in self.roads.entrances.span(city) {
                let neighbour = self.roads.entrances.items[entrance];
                let site = self.site(neighbour) as usize;
                if self.standing[neighbour as usize] && self.cells[site + STAMP] != tidied {
                    self.cells[site + STAMP] = tidied;
                    self.drop_fallen_exits(neighbour);
                }
            }
        }
    }

    fn drop_fallen_exits(&mut self, city: u32) {
        let site = self.site(city);
        let (exits, mut kept) = (site as usize + EXITS, 0);
        for &to in self.roads.exits.of(city) {
            self.cells[exits + kept] = self.site(to);
            kept += usize::from(self.standing[to as usize]);
        }
        self.cells[exits + kept] = site;
        self.cells[site as usize + EXIT_COUNT] = kept as u32;
        if kept == 0 {
            self.with_exit.remove(city);
        }
    }

    /// Reserves stamps higher than any on a city, so that no turn has to clear the last one's.
    #[inline]
    fn take_stamps(&mut self, count: usize) -> u32 {
        if self.next_stamp.checked_add(count as u32).is_none() {
            for city in 0..self.cities() as u32 {
                let site = self.site(city) as usize;
                self.cells[site + STAMP] = 0;
            }
            self.next_stamp = 1;
        }
        self.next_stamp += count as u32;
        self.next_stamp - count as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Map;

    #[test]
    fn old_stamps_make_no_meeting_when_the_numbers_run_out() {
        let mut world = World::new(Map::read("A\nB").unwrap().0.roads);
        world.rebuild(&world.roads.clone(), Rules::default());
        world.next_stamp = u32::MAX - 3;
        let apart = [0, 1].map(|city| Walker { site: world.site(city), number: city + 1 });
        let mut meetings = Vec::new();
        (0..3).for_each(|_| world.find_meetings(&apart, &mut meetings));
        assert_eq!((meetings, world.next_stamp), (vec![], 5));
    }
}
