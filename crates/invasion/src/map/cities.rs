//! A map once it has been read or generated.

use std::io::{self, Write};
use std::sync::Arc;

use super::{Direction, Lists, Names, Position, Roads, Sites, WrittenBackwards};

/// A city of one map. Cities order as the map lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct City(pub(crate) u32);

impl City {
    /// Its place in the map, from 0.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A one-way road out of a city.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Road {
    pub direction: Direction,
    pub to: City,
}

/// A world of at least one city.
///
/// Methods that take a [`City`] panic if it comes from a larger map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub(crate) names: Names,
    pub(crate) roads: Arc<Roads>,
    pub(crate) has_compass: bool,
    pub(crate) sites: Option<Sites>,
    pub(crate) written_backwards: WrittenBackwards,
}

impl Map {
    /// The size of the largest text that can be read as a map.
    pub const MAX_BYTES: u64 = 1 << 30;

    pub fn cities(&self) -> impl ExactSizeIterator<Item = City> + use<> {
        (0..self.roads.cities() as u32).map(City)
    }

    pub fn road_count(&self) -> usize {
        self.roads.directions.len()
    }

    /// Whether its roads came with their directions. Those of an edge list or of GraphML are only
    /// dealt out in turn, and say nothing of where a city lies.
    pub fn has_compass(&self) -> bool {
        self.has_compass
    }

    /// Where each city lies, in the map's order, if its file gave coordinates for them all.
    pub fn positions(&self) -> Option<Vec<Position>> {
        self.sites.as_ref().map(Sites::on_a_picture)
    }

    /// What GraphML that is written from this map calls those coordinates.
    pub fn axis_names(&self) -> Option<[&'static str; 2]> {
        self.sites.as_ref().map(Sites::axis_names)
    }

    /// A city's name, spelt as on its own line.
    pub fn name(&self, city: City) -> &str {
        self.names.get(city.0)
    }

    /// The roads out of a city.
    #[inline]
    pub fn roads(&self, city: City) -> impl Iterator<Item = Road> {
        let directions = &self.roads.directions[self.roads.exits.span(city.0)];
        let road = |(&direction, &to)| Road { direction, to: City(to) };
        directions.iter().zip(self.roads.exits.of(city.0)).map(road)
    }

    /// The cities that stand and the roads between them, if any city does.
    pub fn remains(&self, stands: impl Fn(City) -> bool) -> Option<Self> {
        let mut names = Names::with_capacity(0);
        let renumber = |city| stands(city).then(|| names.push(self.name(city)));
        let numbers: Vec<Option<u32>> = self.cities().map(renumber).collect();

        let mut exits = Lists { starts: vec![0], items: Vec::new() };
        let mut directions = Vec::new();
        for city in self.cities().filter(|&city| stands(city)) {
            for road in self.roads(city) {
                if let Some(to) = numbers[road.to.index()] {
                    exits.items.push(to);
                    directions.push(road.direction);
                }
            }
            exits.starts.push(exits.items.len() as u32);
        }
        let roads = Arc::new(Roads::new(exits, directions));
        let sites = self.sites.as_ref().map(|all| {
            let standing = self.cities().filter(|&city| stands(city));
            Sites { points: standing.map(|city| all.points[city.index()]).collect(), ..*all }
        });
        (names.count() > 0).then_some(Self {
            names,
            roads,
            has_compass: self.has_compass,
            sites,
            written_backwards: WrittenBackwards::default(),
        })
    }

    /// Writes the cities that stand and the roads between them, with `prefix` before each line.
    /// [`Map::read`] reads them back, once the names are [fit for that](Map::fit_for_plain).
    pub fn write(
        &self,
        out: &mut dyn Write,
        prefix: &str,
        stands: impl Fn(City) -> bool,
    ) -> io::Result<()> {
        let standing: Vec<bool> = self.cities().map(stands).collect();
        self.write_standing(out, prefix, &standing)
    }

    /// It is not generic, so that it is optimised with this crate and not with its caller's.
    fn write_standing(
        &self,
        out: &mut dyn Write,
        prefix: &str,
        standing: &[bool],
    ) -> io::Result<()> {
        const BLOCK: usize = 1 << 15;
        const LEADS: [&[u8; 8]; 4] = [b" north= ", b" south= ", b" east=  ", b" west=  "];
        let stands = |city: City| standing[city.index()];
        let mut block = Vec::with_capacity(2 * BLOCK);
        for city in self.cities().filter(|&city| stands(city)) {
            block.extend_from_slice(prefix.as_bytes());
            self.names.append(city.0, &mut block);
            for Road { direction, to } in self.roads(city).filter(|road| stands(road.to)) {
                // A copy of fixed size, trimmed afterwards, needs no call.
                block.extend_from_slice(LEADS[direction as usize]);
                block.truncate(block.len() - 6 + direction.name().len());
                self.names.append(to.0, &mut block);
            }
            block.push(b'\n');
            if block.len() >= BLOCK {
                out.write_all(&block)?;
                block.clear();
            }
        }
        out.write_all(&block)
    }
}
