//! Throws text at each parser that is ours. `PROPTEST_CASES` sets how much.

use std::sync::LazyLock;
use std::time::Instant;

use oddsbox_app::invasion::World;
use oddsbox_app::settings::parse::decimal;
use oddsbox_app::settings::{MatchDraft, SeedChoice, TableGame};
use oddsbox_app::{Failure, Order};
use oddsbox_chance::{Key, is_unprintable};
use oddsbox_invasion::lab::Summary;
use oddsbox_invasion::{Map, Survey};
use oddsbox_quackey::{Language, Rack, Rules, Search, Solution, WordList};
use oddsbox_table::{Command, Observer, Store};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::cli::values::values;
use crate::terminal::answer::{self, Answer};
use crate::terminal::layout;
use crate::{platform, worlds};

const MAP_WORDS: &str = "Oak|oak|ÅRE|A\u{30a}re|ΟΔΟΣ|οδος|İ|K|\u{212a}|Longer-than-16-bytes\
    | north=| east=|west|=| |\t|\n|\n|\r|#|,|\u{200b}|\u{202e}";
const LIST_WORDS: &str = "cat|CAT|Cat|s|é|ß|ﬁ|abcdefg|\n|\n|\r| |/|,|\"|1";
const ANSWER_WORDS: &str =
    "1|2|3|6|9|99999999999| |+|,|/|undo|ante |$|.|y|done|drop |shuffle|\u{202e}|a|e|t|aeiourstln";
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
    !text.contains(|c| is_unprintable(c) && c != '\n')
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_text_as_a_map_is_refused_or_reads_back(text in text_of(MAP_WORDS, 24)) {
        match World::read("map", &text) {
            Ok(World { map, warnings, .. }) => {
                let mut written = Vec::new();
                map.write(&mut written, "", |_| true).unwrap();
                prop_assert_eq!(&Map::read(str::from_utf8(&written).unwrap()).unwrap().0, &*map);
                prop_assert!(
                    Survey::of(&map).strong_parts > 0
                        && warnings.iter().all(|warning| is_safe_to_print(&warning.message))
                );
            }
            Err(error) => {
                let message = worlds::explain("map", &error);
                prop_assert!(message.starts_with("map:") && is_safe_to_print(&message));
            }
        }
    }

    #[test]
    fn any_text_as_a_word_list_is_refused_or_has_playable_words(
        text in text_of(LIST_WORDS, 30),
        language in select(vec![Language::English, Language::German, Language::Swedish]),
    ) {
        if let Ok(list) = WordList::parse_in(&text, language, Some(&WordList::built_in())) {
            prop_assert_eq!(Rack::deal_for(&list, Rules::default(), Key::of(&text)).size(), 10);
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
        let now = Instant::now();
        let settings = MatchDraft { real_dice, ..MatchDraft::new(game) }.settings().unwrap();
        let seed = SeedChoice::Given(lines[0].parse().unwrap());
        let mut session = platform::app(None).start(settings, &seed).unwrap();

        for line in &lines {
            while session.tick(now).is_some() {}
            let Some(prompt) = session.prompt() else { break };
            let before = session.record().events();

            let outcome = match answer::read(line, &prompt.ask, real_dice) {
                Ok(Answer::Act(action)) => {
                    let order = Order { command: Command::new(0, action), sure: true };
                    session.act(Observer::Host, order, now).map(drop)
                }
                Ok(_) => Ok(()),
                Err(refusal) => Err(Failure::from(refusal)),
            };
            if let Err(failure) = outcome {
                prop_assert!(is_safe_to_print(&failure.message), "{:?}", failure);
                prop_assert_eq!(session.record().events(), before);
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

        let app = platform::app(Some(Store::new(folder.path())));
        let records = app.records();
        prop_assert_eq!(records.matches.len() + records.warnings.len(), 1);
        prop_assert!(records.warnings.iter().all(|warning| is_safe_to_print(warning)));
        let Ok(record) = app.read("edited") else { return Ok(()) };
        prop_assert_eq!(records.stats().players.len(), record.players().len());

        let review = app.review_saved(&record, Observer::Host, usize::MAX).into_sections();
        prop_assert!(review.iter().flat_map(layout::lines).all(|line| is_safe_to_print(&line)));

        if let Ok(mut session) = app.reopen("edited") {
            let now = Instant::now();
            let played = (0..200).map_while(|_| session.tick(now)).count();
            let view = session.view(Observer::Host, now);
            prop_assert!(played == 200 || view.prompt.is_some() || view.winners.is_some());
        }
    }

    #[test]
    fn any_text_as_a_range_is_refused_or_keeps_its_limits(text in text_of(RANGE_WORDS, 7)) {
        match values(&text, |item| decimal(0.0..=1000.0, item).map(|number| number.to_string())) {
            Ok(values) => {
                let is_within = |value: &String| (0.0..=1000.0).contains(&value.parse::<f64>().unwrap());
                prop_assert!(!values.is_empty() && values.iter().all(is_within));
            }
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
                    .all(|group| group.cells.len() == 13 && group.tally.trials() > 0)
            ),
            Err(error) => prop_assert!(error.to_string().starts_with("file:")),
        }
    }
}
