//! Puts a map's cities on a grid by their coordinates, their compass directions or their roads.

use oddsbox_invasion::{City, Map};

use super::by_compass::{self, moved};
pub use super::by_compass::{Point, offset};
use super::{by_coordinates, by_roads};

/// A compass that makes this share of the roads short is kept, whatever another layout could do.
const GOOD_ENOUGH: f64 = 0.7;

#[derive(Debug)]
pub struct Atlas {
    /// By city. No two are the same.
    pub places: Vec<Point>,
    /// The columns and rows, from 0.
    pub size: Point,
    /// By city, how far it lies from the middle of its cell, if the map has coordinates. Such a map
    /// keeps its shape only where a cell is drawn square.
    pub shifts: Option<Vec<[f32; 2]>>,
}

impl Atlas {
    pub fn of(map: &Map) -> Self {
        if let Some(positions) = map.positions() {
            let (places, shifts) = by_coordinates::places(&positions);
            return Self { shifts: Some(shifts), ..Self::from_corner(places) };
        }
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
        let places = places.iter().map(|&place| moved(place, corner)).collect();
        Self { places, size, shifts: None }
    }

    fn by_roads(map: &Map) -> Self {
        Self::from_corner(by_roads::places(map))
    }

    fn by_compass(map: &Map) -> Self {
        Self::from_corner(by_compass::places(map))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use oddsbox_invasion::{Blueprint, Generator};

    use super::*;
    use crate::invasion::{Bundled, World};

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
        let blueprint = Blueprint { cities: 1000, ..Blueprint::default() };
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
        let map = Map::read_edges(&format!("# directed\n{chain}"), &Default::default()).unwrap().0;
        let atlas = Atlas::of(&map);
        assert!(atlas.size.iter().all(|&side| side <= 8), "{:?}", atlas.size);
        assert!(atlas.share_of_short_roads(&map) > 0.9);
    }

    #[test]
    fn coordinates_put_north_up_and_part_cities_that_share_a_spot() {
        let node = |(id, x, y): (&str, i32, i32)| {
            format!("<node id='{id}'><data key='x'>{x}</data><data key='y'>{y}</data></node>")
        };
        let nodes = [("SW", 0, 0), ("NE", 40, 10), ("SE", 40, 0), ("Twin", 40, 0)].map(node);
        let text = format!(
            "<graphml><key id='x' for='node' attr.name='x'/><key id='y' for='node' attr.name='y'/>\
             <graph>{}</graph></graphml>",
            nodes.concat()
        );
        let atlas = Atlas::of(&World::read("four.graphml", &text).unwrap().map);
        assert_eq!(atlas.places, [[0, 2], [8, 0], [8, 2], [7, 1]]);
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
