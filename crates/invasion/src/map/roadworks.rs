//! The same map with roads cut or added.

use std::sync::Arc;

use hashbrown::HashSet;

use super::{City, Direction, Lists, Map, Road, Roads};

/// Two cities, standing for every road between them in either direction.
pub type Link = [City; 2];

/// The two-way roads that a graph's file wrote from a later city to an earlier one. A table of
/// results spells them likewise, so that it joins to that file.
#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct WrittenBackwards(pub Arc<[[u32; 2]]>);

/// The way round in which a road was written does not make a different map.
impl PartialEq for WrittenBackwards {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Map {
    /// Each pair of cities that a road joins, once, the way round in which its file has it.
    pub fn links(&self) -> Vec<Link> {
        let backwards: HashSet<&[u32; 2]> = self.written_backwards.0.iter().collect();
        let mut seen = HashSet::new();
        let mut links = Vec::new();
        for from in self.cities() {
            for Road { to, .. } in self.roads(from) {
                if seen.insert([from.min(to), from.max(to)]) {
                    links.push(if backwards.contains(&[to.0, from.0]) {
                        [to, from]
                    } else {
                        [from, to]
                    });
                }
            }
        }
        links
    }

    /// Whether a road leads from either city to the other.
    pub fn has_link(&self, [one, other]: Link) -> bool {
        self.has_road(one, other) || self.has_road(other, one)
    }

    pub fn has_road(&self, from: City, to: City) -> bool {
        self.roads.exits.of(from.0).contains(&to.0)
    }

    /// The map without the roads of these links, in either direction. Every city stays.
    #[must_use]
    pub fn with_cuts(&self, cuts: &[Link]) -> Self {
        self.with_exits(&|city, exits| {
            exits.retain(|road| {
                !cuts.contains(&[city, road.to]) && !cuts.contains(&[road.to, city])
            });
        })
    }

    /// The map with a road each way between two cities. A road that it has already is not doubled.
    #[must_use]
    pub fn with_link(&self, [one, other]: Link) -> Self {
        self.with_exits(&|city, exits| {
            for (from, to) in [(one, other), (other, one)] {
                if city == from && exits.iter().all(|road| road.to != to) {
                    exits.push(Road { direction: free_direction(exits), to });
                }
            }
        })
    }

    /// Cities and roads keep their order, so that an alien away from the change draws the same road.
    fn with_exits(&self, change: &dyn Fn(City, &mut Vec<Road>)) -> Self {
        let mut exits = Lists { starts: vec![0], items: Vec::with_capacity(self.road_count()) };
        let mut directions = Vec::with_capacity(self.road_count());
        let mut roads = Vec::new();
        for city in self.cities() {
            roads.extend(self.roads(city));
            change(city, &mut roads);
            for road in roads.drain(..) {
                exits.items.push(road.to.0);
                directions.push(road.direction);
            }
            exits.starts.push(exits.items.len() as u32);
        }
        Self { roads: Arc::new(Roads::new(exits, directions)), ..self.clone() }
    }
}

fn free_direction(exits: &[Road]) -> Direction {
    let is_free = |direction: &Direction| exits.iter().all(|road| road.direction != *direction);
    Direction::ALL.into_iter().find(is_free).unwrap_or(Direction::North)
}
