//! Puts cities on a grid where their roads' compass directions say that they lie.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

use oddsbox_invasion::{City, Direction, Map};

/// East is to the right, and south is down.
pub type Point = [i32; 2];

/// How far from its rightful place a city looks for room, before it takes any.
const NEARBY: usize = 25;
/// A city with more roads than this is a hub, and its directions say little.
const ROADS_TRUSTED: usize = 8;

/// By city. No two are the same, and any may be negative.
pub(super) fn places(map: &Map) -> Vec<Point> {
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
            for road in map.roads(city).filter(|road| placer.places[road.to.index()].is_none()) {
                let next = (road.to, moved(place, offset(road.direction)));
                if closes_square(map, city, road.direction, road.to) {
                    trusted.push_back(next);
                } else {
                    doubtful.push((Reverse((road.to, city)), next));
                }
            }
        }
    }
    placer.places.into_iter().flatten().collect()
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

pub(super) fn moved(point: Point, by: Point) -> Point {
    [point[0] + by[0], point[1] + by[1]]
}

/// Every point, in rings around the origin.
pub(super) fn spiral() -> impl Iterator<Item = Point> {
    let ring = |r: i32| (-r..r).flat_map(move |at| [[at, -r], [r, at], [-at, r], [-r, -at]]);
    std::iter::once([0, 0]).chain((1..).flat_map(ring))
}
