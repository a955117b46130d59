//! Throws text at each parser that is ours. `PROPTEST_CASES` sets how much.

use std::sync::LazyLock;
use std::time::Instant;

use oddsbox_invasion::lab::Summary;
use oddsbox_invasion::{Map, Survey};
use oddsbox_quackey::{Rules, Search, Solution, WordList};
use oddsbox_table::{Audience, Command, Players, Stats, Store, Table};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::cli::invasion::values::values;
use crate::cli::shared::decimal;
use crate::describe;
use crate::form::TableGame;
use crate::line::answer::{self, Answer};
use crate::worlds::World;

const MAP_WORDS: &str = "Oak|oak|ÅRE|A\u{30a}re|ΟΔΟΣ|οδος|İ|K|\u{212a}|Longer-than-16-bytes\
    | north=| east=|west|=| |\t|\n|\n|\r|#|,|\u{200b}";
const LIST_WORDS: &str = "cat|CAT|Cat|s|é|ß|ﬁ|abcdefg|\n|\n|\r| |/|,|\"|1";
const ANSWER_WORDS: &str =
    "1|2|3|6|9|99999999999| |+|,|/|undo|ante |$|.|y|done|drop |shuffle|a|e|t|aeiourstln";
const RANGE_WORDS: &str = "0|1|4|25|999|18446744073709|.|..|..|:|,| |-|=|nan|1e1";

static JOURNALS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let folder =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/matches")).unwrap();
    let mut journals: Vec<_> =
        folder.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    journals.sort();
    journals
});

/// Runs of a format's own words, given apart by `|`, with any character among them.
fn text_of(words: &'static str, most: usize) -> impl Strategy<Value = String> {
    let word = select(words.split('|').collect::<Vec<_>>()).prop_map(String::from);
    let piece = prop_oneof![12 => word, 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..most).prop_map(|pieces| pieces.concat())
}

/// Places in a file, each with what to do there.
fn edits() -> impl Strategy<Value = Vec<(Index, u8, String)>> {
    let value = text_of(
        "0|1|7|13|255|4294967295|9223372036854775807|-|1e308|.5|null|Zoë|bot:expert|box|é|\\u001b|[]|,",
        3,
    );
    prop::collection::vec((any::<Index>(), 0..4u8, value), 1..3)
}

/// Drops or repeats a line, or replaces a word or a number.
fn edited(text: &str, edits: &[(Index, u8, String)]) -> String {
    edits.iter().fold(text.to_owned(), |text, (place, kind, value)| {
        let mut parts: Vec<&str> = text
            .split_inclusive(|c: char| if *kind < 2 { c == '\n' } else { !c.is_alphanumeric() })
            .collect();
        let at = place.index(parts.len());
        let replacement = match kind {
            0 => String::new(),
            1 => parts[at].repeat(2),
            _ => format!("{value}{}", parts[at].trim_start_matches(char::is_alphanumeric)),
        };
        parts[at] = &replacement;
        parts.concat()
    })
}

fn is_safe_to_print(text: &str) -> bool {
    !text.contains(|c: char| c.is_control() && c != '\n')
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_text_as_a_map_is_refused_or_reads_back(text in text_of(MAP_WORDS, 24)) {
        match World::decode("map", text.as_bytes()) {
            Ok(World { map, warnings, .. }) => {
                let mut written = Vec::new();
                map.write(&mut written, "", |_| true).unwrap();
                prop_assert_eq!(&Map::read(str::from_utf8(&written).unwrap()).unwrap().0, &map);
                prop_assert!(
                    Survey::of(&map).strong_parts > 0
                        && warnings.iter().all(|warning| is_safe_to_print(&warning.message))
                );
            }
            Err(error) => prop_assert!(
                error.to_string().starts_with("map:") && is_safe_to_print(&error.to_string())
            ),
        }
    }

    #[test]
    fn any_text_as_a_word_list_is_refused_or_has_playable_words(text in text_of(LIST_WORDS, 30)) {
        if let Ok(list) = WordList::parse(&text) {
            let found =
                Search::new(&list).words(&"aabbccddeeffggiissstt".parse().unwrap()).to_vec();
            prop_assert!(found.iter().all(|entry| list.get(entry.word()) == Some(*entry)));
            prop_assert_eq!(Solution::of(&found, Rules::default()).score > 0, !found.is_empty());
        }
    }

    #[test]
    fn any_text_as_answers_leaves_a_table_that_goes_on(
        game in select(vec![TableGame::Box, TableGame::Quackey]),
        real_dice: bool,
        lines in prop::collection::vec(text_of(ANSWER_WORDS, 4), 30),
    ) {
        let (mut settings, now) = (game.last_settings(&[]), Instant::now());
        settings.players = Players::default();
        settings.real_dice = real_dice;
        let mut table = Table::start(settings, lines[0].parse().unwrap(), None, None).unwrap();
        for line in &lines {
            while table.tick(now).is_some() {}
            let Some(prompt) = table.prompt() else { break };
            let before = table.record().events();
            let outcome = answer::read(line, &prompt.ask, real_dice).and_then(|read| match read {
                Answer::Act(action) => table.submit(Command::new(0, action), now),
                _ => Ok(None),
            });
            if let Err(refusal) = outcome {
                prop_assert!(
                    is_safe_to_print(&refusal.message) && table.record().events() == before,
                    "{:?}",
                    refusal
                );
            }
        }
    }

    #[test]
    fn any_text_in_a_journal_is_named_as_damage_or_plays_on(
        journal in select(&JOURNALS[..]),
        edits in edits(),
    ) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("matches")).unwrap();
        std::fs::write(folder.path().join("matches/edited.jsonl"), edited(&journal, &edits))
            .unwrap();
        let store = Store::new(folder.path());
        let (matches, errors) = store.matches();
        prop_assert!(
            matches.len() + errors.len() == 1
                && errors.iter().all(|error| is_safe_to_print(&error.to_string()))
        );
        for record in &matches {
            prop_assert_eq!(Stats::of(&matches).players.len(), record.players().len());
            prop_assert!(
                describe::review(record)
                    .iter()
                    .flat_map(|section| &section.lines)
                    .all(|line| is_safe_to_print(line))
            );
            if let Ok(mut table) = Table::resume(store.claim("").unwrap(), None) {
                let now = Instant::now();
                let played = (0..200).map_while(|_| table.tick(now)).count();
                let view = table.view(Audience::Host, now);
                prop_assert!(played == 200 || view.prompt.is_some() || view.winners.is_some());
            }
        }
    }

    #[test]
    fn any_text_as_a_range_is_refused_or_keeps_its_limits(text in text_of(RANGE_WORDS, 7)) {
        match values(decimal(0.0..=1000.0))(&text) {
            Ok(values) => prop_assert!(
                !values.0.is_empty() && values.0.iter().all(|value| (0.0..=1000.0).contains(value))
            ),
            Err(message) => prop_assert!(is_safe_to_print(&message)),
        }
    }

    #[test]
    fn any_text_in_a_sweep_file_is_named_as_damage_or_summed_up(edits in edits()) {
        match Summary::read(
            edited(include_str!("../tests/fixtures/sweep.csv"), &edits).as_bytes(),
            "file",
        ) {
            Ok(summary) => prop_assert!(
                summary
                    .groups
                    .iter()
                    .all(|group| group.cells.len() == 11 && group.tally.trials() > 0)
            ),
            Err(error) => prop_assert!(error.to_string().starts_with("file:")),
        }
    }
}
