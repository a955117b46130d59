//! A map is refused, or reads back as it is written.

use std::collections::BTreeSet;

use oddsbox_app::invasion::{MapFormat, MapReading, World};
use oddsbox_invasion::{City, GraphFormat, Map, Survey};

use super::assert_safe_to_print;
use crate::worlds;

pub(super) fn check(format: MapFormat, text: &str) {
    let untold = MapReading { format: Some(format), ..MapReading::default() };
    check_reading(&untold, text);
    if format == MapFormat::Edges {
        check_reading(&MapReading { is_two_way: Some(true), ..untold.clone() }, text);

        let columns = "1,2".parse().ok();
        let told =
            MapReading { is_two_way: Some(false), columns, has_heading: Some(false), ..untold };
        check_reading(&told, text);
    }
}

fn check_reading(reading: &MapReading, text: &str) {
    let World { map, warnings, .. } = match World::read_with("map", text, reading) {
        Ok(world) => world,
        Err(error) => {
            let message = worlds::explain("map", &error);
            assert!(message.starts_with("map:"));
            return assert_safe_to_print(&message);
        }
    };
    assert!(Survey::of(&map).strong_parts > 0);
    warnings.iter().for_each(|warning| assert_safe_to_print(&warning.message));
    map.cities().for_each(|city| assert_safe_to_print(map.name(city)));

    let mut written = Vec::new();
    if reading.format == Some(MapFormat::Plain) {
        map.write(&mut written, "", |_| true).unwrap();
        assert_eq!(Map::read(str::from_utf8(&written).unwrap()).unwrap().0, *map);
    } else {
        map.write_graph(&mut written, GraphFormat::Graphml).unwrap();
        let read_back = Map::read_graphml(str::from_utf8(&written).unwrap(), None).unwrap();
        assert_eq!(graph_of(&read_back), graph_of(&map));
    }
}

/// Each city with those that it leads to, in no order: an undirected graph keeps none.
fn graph_of(map: &Map) -> Vec<(&str, BTreeSet<City>)> {
    let with_exits = |city| (map.name(city), map.roads(city).map(|road| road.to).collect());
    map.cities().map(with_exits).collect()
}
