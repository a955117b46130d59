//! The rules, the index and the bots, and the solver against a naive twin.

mod bots;
mod built_in;
mod languages;
mod own_lists;
mod rules;
mod solver;

use oddsbox_quackey::{ListError, Play, RuleSet, Rules, WordList};
use proptest::test_runner::{Config, RngSeed};

fn play(set: RuleSet, vulnerable: bool, rack: &str, typed: &str) -> Play {
    let mut play = Play::new(Rules::new(set, vulnerable), rack.parse().unwrap());
    for word in typed.split_whitespace() {
        let _refusals_show_in_the_score = play.enter(word, &WordList::built_in());
    }
    play
}

fn english_list(text: &str) -> Result<WordList, ListError> {
    WordList::parse_in(text, None, Some(&WordList::built_in()))
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
