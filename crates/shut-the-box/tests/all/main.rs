//! The rules, and the solver against published figures and a naive twin.

mod card;
mod ledger;
mod matches;
mod naive;
mod play;
mod solver;

use oddsbox_shut_the_box::{Ante, Contest, OneDie, Round, Rules, Scoring, Setup};
use proptest::test_runner::{Config, RngSeed};
use strum::VariantNames;

fn rules(tiles: u8, one_die: OneDie, scoring: Scoring, max_shut: Option<u8>) -> Rules {
    let setup = Setup { tiles, one_die, scoring, max_shut, ..Setup::default() };
    setup.try_into().unwrap()
}

fn every_variant(tiles: u8) -> Vec<Rules> {
    let mut all = Vec::new();
    for one_die in OneDie::VARIANTS.iter().map(|name| name.parse().unwrap()) {
        for scoring in [Scoring::Sum, Scoring::Count, Scoring::Digits] {
            all.extend([None, Some(1), Some(2)].map(|most| rules(tiles, one_die, scoring, most)));
        }
    }

    let odd: Vec<u8> = (1..=tiles).step_by(2).collect();
    let upper_half: Vec<u8> = (tiles / 2 + 1..=tiles).collect();
    for rules in all.clone() {
        all.extend([&odd[..], &upper_half, &[1]].map(|start| starting_with(start, rules)));
    }
    all
}

fn starting_with(start: &[u8], rules: Rules) -> Rules {
    let mut setup = rules.setup();
    setup.start = Some(start.to_vec().try_into().unwrap());
    setup.try_into().unwrap()
}

/// Round `number` of a match, from 1, before anybody has played it.
fn nth_round(seats: usize, number: u32) -> Round {
    let mut contest = Contest::new(seats, Ante::default(), None);
    for _ in 0..(number as usize - 1) % seats {
        let mut round = contest.next_round();
        round.record(0);
        contest.settle(&round);
    }
    contest.next_round()
}

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
