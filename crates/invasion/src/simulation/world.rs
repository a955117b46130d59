//! The cities as they stand, laid out so that a move touches one cache line.

use std::sync::Arc;

use hashbrown::HashMap;
use oddsbox_chance::Key;

use super::hub::Hub;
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
/// While a city has more exits than this, its record keeps the fallen ones too, and a [`Hub`] says
/// which are left.
const HUB_EXITS: u32 = 256;
/// Most cities have at most one exit in each direction.
const USUAL_EXITS: usize = 4;
const EVEN_CELLS: usize = CELLS_A_CITY + USUAL_EXITS;
/// A larger world is laid out again for each invasion, rather than held twice by every thread.
const MOST_CELLS_TO_COPY: usize = 1 << 15;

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

/// How the records lie among the cells.
#[derive(Clone, Copy, Debug)]
enum Spacing {
    /// Each has room for the usual exits, and fills half a cache line without crossing to the next.
    Even { first: u32 },
    /// Each is as long as it needs to be.
    Packed,
}

impl Spacing {
    /// `starts` is where each city's exits begin among all of them.
    #[inline]
    fn site(self, starts: &[u32], city: u32) -> u32 {
        match self {
            Self::Even { first } => first + EVEN_CELLS as u32 * city,
            Self::Packed => CELLS_A_CITY as u32 * city + starts[city as usize],
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Battlefield {
    roads: Arc<Roads>,
    cells: Vec<u32>,
    /// The cells before any city fell, if they are kept.
    unharmed: Vec<u32>,
    next_stamp: u32,
    most_exits: usize,
    spacing: Spacing,
    /// By site, those that have lost an exit.
    hubs: HashMap<u32, Hub>,
    pub standing: Vec<bool>,
    /// Kept only under rules that draw from them.
    pub refuges: Pool,
    pub with_exit: Pool,
}

impl Battlefield {
    pub fn new(roads: Arc<Roads>) -> Self {
        Self {
            roads,
            cells: Vec::new(),
            unharmed: Vec::new(),
            next_stamp: 1,
            most_exits: 0,
            spacing: Spacing::Packed,
            hubs: HashMap::new(),
            standing: Vec::new(),
            refuges: Pool::default(),
            with_exit: Pool::default(),
        }
    }

    /// Raises every city again, in the memory that they had.
    pub fn rebuild(&mut self, roads: &Arc<Roads>, rules: Rules) {
        if !Arc::ptr_eq(&self.roads, roads) {
            // Only now, since threads that share a map would contend for its count of owners.
            self.roads = roads.clone();
            self.unharmed.clear();
            self.lay_out();
        } else if self.unharmed.is_empty() {
            self.lay_out();
            if self.cells.len() <= MOST_CELLS_TO_COPY {
                self.unharmed.clone_from(&self.cells);
            }
        } else {
            self.cells.copy_from_slice(&self.unharmed);
        }

        let (exits, cities) = (&self.roads.exits, self.roads.cities());
        self.hubs.clear();
        self.next_stamp = 1;
        self.standing.clear();
        self.standing.resize(cities, true);
        let if_needed = |needed: bool| if needed { cities } else { 0 };
        self.refuges
            .fill(if_needed(rules.0.lives > 1 || rules.0.mass_teleport.is_some()), |_| true);
        self.with_exit.fill(if_needed(rules.0.advanced_tech), |city| !exits.of(city).is_empty());
    }

    fn lay_out(&mut self) {
        let (exits, cities) = (&self.roads.exits, self.roads.cities());
        let most_exits = exits.starts.windows(2).map(|pair| pair[1] - pair[0]).max();
        self.most_exits = most_exits.unwrap_or(0) as usize;
        let wastes_little = exits.items.len() >= (USUAL_EXITS - 1) * cities;
        self.spacing = if self.most_exits <= USUAL_EXITS && wastes_little {
            self.cells.resize(EVEN_CELLS * (cities + 1), 0);
            let first = self.cells.as_ptr().align_offset(EVEN_CELLS * size_of::<u32>());
            Spacing::Even { first: (first % EVEN_CELLS) as u32 }
        } else {
            self.cells.resize(CELLS_A_CITY * cities + exits.items.len(), 0);
            Spacing::Packed
        };

        let (cells, spacing) = (&mut self.cells[..], self.spacing);
        let site = |city: u32| spacing.site(&exits.starts, city);
        for city in 0..cities as u32 {
            let (span, own) = (exits.span(city), site(city));
            let (count, record) = (span.len(), &mut cells[own as usize..]);
            record[..EXITS].copy_from_slice(&[0, count as u32, city]);

            // Copying too many exits is quicker than a loop whose length cannot be foreseen. The
            // spare ones are overwritten or never read.
            let usual = exits.items[span.start..].first_chunk::<USUAL_EXITS>();
            match (usual, record[EXITS..].first_chunk_mut()) {
                (Some(targets), Some(sites)) if count <= USUAL_EXITS => *sites = targets.map(site),
                _ => {
                    for (cell, &to) in record[EXITS..].iter_mut().zip(&exits.items[span]) {
                        *cell = site(to);
                    }
                }
            }
            record[EXITS + count] = own;
        }
    }

    pub fn cities(&self) -> usize {
        self.roads.cities()
    }

    /// As they were before any city fell.
    pub fn roads(&self) -> &Roads {
        &self.roads
    }

    /// Whether a trapped alien has the technology to leave, and somewhere to go.
    pub fn can_teleport(&self) -> bool {
        !self.with_exit.is_empty()
    }

    #[inline]
    pub fn has_hubs(&self) -> bool {
        !self.hubs.is_empty()
    }

    /// What one pass over the whole world costs.
    pub fn size(&self) -> usize {
        CELLS_A_CITY * self.cities() + self.roads.exits.items.len()
    }

    #[inline]
    pub fn site(&self, city: u32) -> u32 {
        self.spacing.site(&self.roads.exits.starts, city)
    }

    #[inline]
    pub fn city(&self, site: u32) -> u32 {
        self.cells[site as usize + CITY]
    }

    #[inline]
    pub fn is_dead_end(&self, site: u32) -> bool {
        self.cells[site as usize + EXIT_COUNT] == 0
    }

    /// Where an alien is a turn later, going by road or staying trapped.
    #[inline]
    pub fn random_exit(&self, site: u32, key: Key) -> u32 {
        let count = self.cells[site as usize + EXIT_COUNT];
        let mut exit = key.below(count);
        if count > HUB_EXITS
            && let Some(hub) = self.hubs.get(&site)
        {
            exit = hub.place_of(exit);
        }
        self.cells[site as usize + EXITS + exit as usize]
    }

    /// The same, in a world that has no hubs.
    #[inline]
    pub fn plain_exit(&self, site: u32, key: Key) -> u32 {
        let (heading, exits) = self.cells[site as usize..].split_at(EXITS);
        exits[key.below(heading[EXIT_COUNT]) as usize]
    }

    /// Moves each walker along a random road, and notes who meets. There must be no hubs.
    #[inline]
    pub fn walk(&mut self, walkers: &mut [Walker], turn: Key, meetings: &mut Vec<Meeting>) {
        for walker in &mut *walkers {
            walker.site = self.plain_exit(walker.site, turn.at(walker.number.into()));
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
        if self.most_exits > HUB_EXITS as usize {
            cities.iter().for_each(|&city| self.tell_hubs(city));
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

    fn tell_hubs(&mut self, fallen: u32) {
        for &city in self.roads.entrances.of(fallen) {
            let site = self.site(city);
            if self.standing[city as usize] && self.cells[site as usize + EXIT_COUNT] > HUB_EXITS {
                let hub =
                    self.hubs.entry(site).or_insert_with(|| Hub::new(self.roads.exits.of(city)));
                hub.close_roads_to(fallen);
            }
        }
    }

    fn drop_fallen_exits(&mut self, city: u32) {
        let site = self.site(city);
        if self.cells[site as usize + EXIT_COUNT] > HUB_EXITS {
            let open = self.hubs[&site].open();
            if open > HUB_EXITS {
                self.cells[site as usize + EXIT_COUNT] = open;
                return;
            }
            self.hubs.remove(&site);
        }

        let (starts, standing) = (&self.roads.exits.starts[..], &self.standing[..]);
        let (record, mut kept) = (&mut self.cells[site as usize..], 0);
        for &to in self.roads.exits.of(city) {
            record[EXITS + kept] = self.spacing.site(starts, to);
            kept += usize::from(standing[to as usize]);
        }
        record[EXITS + kept] = site;
        record[EXIT_COUNT] = kept as u32;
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
        let mut world = Battlefield::new(Map::read("A\nB").unwrap().0.roads);
        world.rebuild(&world.roads.clone(), Rules::default());
        world.next_stamp = u32::MAX - 3;
        let apart = [0, 1].map(|city| Walker { site: world.site(city), number: city + 1 });
        let mut meetings = Vec::new();
        (0..3).for_each(|_| world.find_meetings(&apart, &mut meetings));
        assert_eq!((meetings, world.next_stamp), (vec![], 5));
    }

    #[test]
    fn a_hub_draws_among_its_standing_exits_in_the_maps_order() {
        let roads = |n: u32| format!("Hub east=C{} west=C{}\n", n * 7 % 400, n % 150);
        let text: String = (0..400).map(roads).collect();
        let mut world = Battlefield::new(Map::read(&text).unwrap().0.roads);
        world.rebuild(&world.roads.clone(), Rules::default());

        let mut doomed: Vec<u32> = (1..=400).collect();
        Key::of("order").shuffle(&mut doomed);
        let mut was_a_hub = false;
        for cities in doomed.chunks(3) {
            world.destroy(cities);
            was_a_hub |= world.has_hubs();
            let exits = world.roads.exits.of(0).iter().copied();
            let left: Vec<u32> = exits.filter(|&to| world.standing[to as usize]).collect();
            for key in (0..200).map(|draw| Key::of("draws").at(draw)) {
                assert_eq!(world.city(world.random_exit(0, key)), *key.pick(&left).unwrap_or(&0));
            }
        }
        assert!(was_a_hub && !world.has_hubs());
    }
}
