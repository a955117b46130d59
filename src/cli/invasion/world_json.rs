//! A map as a line of JSON.

use std::io::Write;

use anyhow::Result;
use oddsbox_invasion::{City, Direction, Map};
use serde::Serialize;

#[derive(Serialize)]
struct NamedCity<'a> {
    name: &'a str,
    roads: Vec<NamedRoad<'a>>,
}

#[derive(Serialize)]
struct NamedRoad<'a> {
    direction: Direction,
    to: &'a str,
}

/// Written a city at a time, so that a large map is never in memory twice.
pub(super) fn world_json(
    out: &mut impl Write,
    first_field: &str,
    map: &Map,
    stands: impl Fn(City) -> bool,
) -> Result<()> {
    write!(out, r#"{{{first_field},"cities":["#)?;
    for (place, city) in map.cities().filter(|&city| stands(city)).enumerate() {
        let roads = map.roads(city).filter(|road| stands(road.to));
        let roads =
            roads.map(|road| NamedRoad { direction: road.direction, to: map.name(road.to) });
        let city = NamedCity { name: map.name(city), roads: roads.collect() };
        out.write_all(if place == 0 { b"" } else { b"," })?;
        serde_json::to_writer(&mut *out, &city)?;
    }
    Ok(out.write_all(b"]}\n")?)
}
