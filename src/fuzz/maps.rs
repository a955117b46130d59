//! A map is refused, or reads back as it is written.

use oddsbox_app::invasion::{MapFormat, MapReading, World};
use oddsbox_invasion::{GraphFormat, Map, Survey};

use super::assert_safe_to_print;
use crate::worlds;

pub(super) fn check(format: MapFormat, text: &str) {
    check_reading(MapReading { format, is_two_way: false }, text);
    if format == MapFormat::Edges {
        check_reading(MapReading { format, is_two_way: true }, text);
    }
}

fn check_reading(reading: MapReading, text: &str) {
    let World { map, warnings, .. } = match World::read_as("map", text, reading) {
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
    if reading.format == MapFormat::Plain {
        map.write(&mut written, "", |_| true).unwrap();
        assert_eq!(Map::read(str::from_utf8(&written).unwrap()).unwrap().0, *map);
    } else {
        map.write_graph(&mut written, GraphFormat::Graphml).unwrap();
        assert_eq!(Map::read_graphml(str::from_utf8(&written).unwrap()).unwrap(), *map);
    }
}
