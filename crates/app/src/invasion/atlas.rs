//! Puts a map's cities on a grid by their compass directions, or else by their roads alone.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

use oddsbox_invasion::{City, Direction, Map};

use super::by_roads;

/// East is to the right, and south is down.
pub type Point = [i32; 2];

/// How far from its rightful place a city looks for room, before it takes any.
const NEARBY: usize = 25;
/// A city with more roads than this is a hub, and its directions say little.
const ROADS_TRUSTED: usize = 8;
/// A compass that makes this share of the roads short is kept, whatever another layout could do.
const GOOD_ENOUGH: f64 = 0.7;

#[derive(Debug)]
pub struct Atlas {
    /// By city. No two are the same.
    pub places: Vec<Point>,
    /// The columns and rows, from 0.
    pub size: Point,
}

impl Atlas {
    pub fn of(map: &Map) -> Self {
        if !map.has_compass() {
            return Self::by_roads(map);
        }

        let by_compass = Self::by_compass(map);
        let share = by_compass.share_of_short_roads(map);
        if share >= GOOD_ENOUGH {
            return by_compass;
        }

        let by_roads = Self::by_roads(map);
        if by_roads.share_of_short_roads(map) > share { by_roads } else { by_compass }
    }

    /// A short road reaches at most two cells along, or one along and two across.
    fn share_of_short_roads(&self, map: &Map) -> f64 {
        let is_short = |from: City, to: City| {
            let ([x, y], [to_x, to_y]) = (self.places[from.index()], self.places[to.index()]);
            i64::from(to_x - x).pow(2) + i64::from(to_y - y).pow(2) <= 5
        };
        let short_from = |city| map.roads(city).filter(|road| is_short(city, road.to)).count();
        let short: usize = map.cities().map(short_from).sum();
        if map.road_count() == 0 { 1.0 } else { short as f64 / map.road_count() as f64 }
    }

    fn from_corner(places: Vec<Point>) -> Self {
        let along = |axis: usize| places.iter().map(move |place| place[axis]);
        let corner = [0, 1].map(|axis| -along(axis).min().unwrap_or(0));
        let size = [0, 1].map(|axis| along(axis).max().unwrap_or(0) + corner[axis] + 1);
        Self { places: places.iter().map(|&place| moved(place, corner)).collect(), size }
    }

    fn by_roads(map: &Map) -> Self {
        Self::from_corner(by_roads::places(map))
    }

    fn by_compass(map: &Map) -> Self {
        let mut placer = Placer {
            places: vec![None; map.cities().len()],
            taken: HashSet::with_capacity(map.cities().len()),
            outskirts: spiral(),
        };
        // Roads that close a square come first, and then those to the cities listed
        // first, so that one which wraps round the world is the one left long.
        let (mut trusted, mut doubtful) = (VecDeque::new(), BinaryHeap::new());
        for start in map.cities() {
            let beside_placed = map.roads(start).find_map(|road| {
                Some(moved(placer.places[road.to.index()]?, offset(road.direction).map(|d| -d)))
            });
            trusted.push_back((start, beside_placed.unwrap_or_default()));
            while let Some((city, wanted)) =
                trusted.pop_front().or_else(|| doubtful.pop().map(|(_, next)| next))
            {
                let Some(place) = placer.place(city, wanted) else { continue };
                for road in map.roads(city).filter(|road| placer.places[road.to.index()].is_none())
                {
                    let next = (road.to, moved(place, offset(road.direction)));
                    if closes_square(map, city, road.direction, road.to) {
                        trusted.push_back(next);
                    } else {
                        doubtful.push((Reverse((road.to, city)), next));
                    }
                }
            }
        }
        Self::from_corner(placer.places.into_iter().flatten().collect())
    }
}

pub fn offset(direction: Direction) -> Point {
    match direction {
        Direction::North => [0, -1],
        Direction::South => [0, 1],
        Direction::East => [1, 0],
        Direction::West => [-1, 0],
    }
}

struct Placer<S> {
    places: Vec<Option<Point>>,
    taken: HashSet<Point>,
    /// Never goes back, so that finding room costs little however crowded the middle is.
    outskirts: S,
}

impl<S: Iterator<Item = Point>> Placer<S> {
    /// Gives the city a place, unless it has one.
    fn place(&mut self, city: City, wanted: Point) -> Option<Point> {
        let slot = Some(&mut self.places[city.index()]).filter(|slot| slot.is_none())?;
        let nearby = spiral().take(NEARBY).map(|step| moved(wanted, step));
        *slot = nearby.chain(&mut self.outskirts).find(|&place| self.taken.insert(place));
        *slot
    }
}

fn closes_square(map: &Map, from: City, direction: Direction, to: City) -> bool {
    let roads = |city| map.roads(city).take(ROADS_TRUSTED);
    let next =
        |city, direction| roads(city).find(|road| road.direction == direction).map(|road| road.to);
    let mut sideways =
        roads(from).filter(|road| (offset(road.direction)[0] == 0) != (offset(direction)[0] == 0));
    sideways.any(|side| {
        next(side.to, direction).is_some_and(|corner| next(to, side.direction) == Some(corner))
    })
}

fn moved(point: Point, by: Point) -> Point {
    [point[0] + by[0], point[1] + by[1]]
}

/// Every point, in rings around the origin.
fn spiral() -> impl Iterator<Item = Point> {
    let ring = |r: i32| (-r..r).flat_map(move |at| [[at, -r], [r, at], [-at, r], [-r, -at]]);
    std::iter::once([0, 0]).chain((1..).flat_map(ring))
}

#[cfg(test)]
mod tests {
    use oddsbox_invasion::{Blueprint, Generator};

    use super::*;
    use crate::invasion::Bundled;

    #[test]
    fn the_big_world_keeps_its_compass_despite_roads_round_the_back() {
        let map = Bundled::Big.world().map;
        let atlas = Atlas::of(&map);
        let place =
            |name| atlas.places[map.cities().find(|&city| map.name(city) == name).unwrap().index()];
        assert_eq!(
            (atlas.size, ["Anchorage", "Paris", "Tokyo"].map(place)),
            ([10, 5], [[0, 0], [4, 1], [9, 1]])
        );
    }

    #[test]
    fn most_roads_of_a_random_world_are_short() {
        let mut blueprint = Blueprint::default();
        blueprint.cities = 1000;
        let map = Generator::try_from(blueprint).unwrap().map(&"1".parse().unwrap());
        let atlas = Atlas::of(&map);
        let share = atlas.share_of_short_roads(&map);
        assert!(
            share > 0.55 && share > Atlas::by_compass(&map).share_of_short_roads(&map),
            "{share}"
        );
        assert_eq!(atlas.places.iter().collect::<HashSet<_>>().len(), 1000);
    }

    #[test]
    fn a_graph_is_laid_out_by_its_roads_and_not_by_the_directions_dealt_to_them() {
        // Each road is dealt north, which would make the chain one column of 40.
        let chain: String = (1..40).map(|city| format!("{} {city}\n", city - 1)).collect();
        let map = Map::read_edges(&chain, false).unwrap();
        let atlas = Atlas::of(&map);
        assert!(atlas.size.iter().all(|&side| side <= 8), "{:?}", atlas.size);
        assert!(atlas.share_of_short_roads(&map) > 0.9);
    }

    #[test]
    fn contradictions_still_give_each_city_its_own_place() {
        let text: String = (0..200).map(|n| format!("Hub north=C{n}\nLone{n}\n")).collect();
        assert_eq!(
            Atlas::of(&Map::read(&text).unwrap().0).places.iter().collect::<HashSet<_>>().len(),
            401
        );
    }
}
