//! The rules, and the solver against published figures and a naive twin.

mod naive;
mod play;
mod solver;

use oddsbox_shut_the_box::{OneDie, Rules, Scoring, Setup};
use proptest::test_runner::{Config, RngSeed};
use strum::VariantNames;

fn rules(tiles: u8, one_die: OneDie, scoring: Scoring, max_shut: Option<u8>) -> Rules {
    let mut setup = Setup::default();
    setup.tiles = tiles;
    setup.one_die = one_die;
    setup.scoring = scoring;
    setup.max_shut = max_shut;
    setup.try_into().unwrap()
}

fn every_variant(tiles: u8) -> Vec<Rules> {
    let mut all = Vec::new();
    for one_die in OneDie::VARIANTS.iter().map(|name| name.parse().unwrap()) {
        for scoring in [Scoring::Sum, Scoring::Count, Scoring::Digits] {
            all.extend([None, Some(1), Some(2)].map(|most| rules(tiles, one_die, scoring, most)));
        }
    }
    all
}

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
