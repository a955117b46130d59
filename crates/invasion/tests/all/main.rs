//! The map reader, the simulator and the laboratory.

mod edge_lists;
mod fates;
mod graphs;
mod lab;
mod maps;
mod saved_sweeps;
mod shortcuts;
mod simulation;
mod teams;
mod what_if;

use oddsbox_invasion::{Blueprint, Generator, Map, Rules, Setup, Shape};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn map(text: &str) -> Map {
    Map::read(text).unwrap().0
}

fn rules(change: impl FnOnce(&mut Setup)) -> Rules {
    let mut setup = Setup::default();
    change(&mut setup);
    setup.try_into().unwrap()
}

fn generator(shape: Shape, cities: u32, roads: Option<f64>, one_way: f64) -> Option<Generator> {
    let plan = Blueprint { shape, cities, roads, one_way };
    plan.try_into().ok()
}

fn written(map: &Map) -> String {
    let mut text = Vec::new();
    map.write(&mut text, "", |_| true).unwrap();
    String::from_utf8(text).unwrap()
}

/// Maps of up to a dozen cities, with dead ends, loops, forks and cities on several lines.
fn any_map() -> impl Strategy<Value = Map> {
    "([A-L]( (north|south|east|west)=[A-L]){0,4}\n){1,14}".prop_map(|text| map(&text))
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
