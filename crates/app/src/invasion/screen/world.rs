//! A map as the page draws it.

use serde::Serialize;

use crate::invasion::World;
use crate::invasion::atlas::{Atlas, Point};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct WorldPicture {
    name: String,
    size: Point,
    warnings: Vec<String>,
    cities: Vec<CityPicture>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CityPicture {
    name: String,
    at: Point,
    /// Where they lead, by place among the cities.
    roads: Vec<usize>,
}

pub(super) fn picture(world: &World, atlas: &Atlas) -> WorldPicture {
    let map = &world.map;
    let city = |city| CityPicture {
        name: map.name(city).into(),
        at: atlas.places[city.index()],
        roads: map.roads(city).map(|road| road.to.index()).collect(),
    };
    WorldPicture {
        name: world.name.clone(),
        size: atlas.size,
        warnings: world.located_warnings(),
        cities: map.cities().map(city).collect(),
    }
}
