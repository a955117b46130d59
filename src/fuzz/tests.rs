//! Seeded text for each parser. `PROPTEST_CASES` sets how much.

use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::Parser;

const MAP_WORDS: &str = "Oak|oak|ÅRE|A\u{30a}re|ΟΔΟΣ|οδος|İ|K|\u{212a}|Longer-than-16-bytes\
    | north=| east=|west|=| |\t|\n|\n|\r|#|,|\u{200b}|\u{202e}";
const LIST_WORDS: &str = "cat|CAT|Cat|s|é|ß|ﬁ|abcdefg|\n|\n|\r| |/|,|\"|1";
const ANSWER_WORDS: &str =
    "1|2|3|6|9|99999999999| |+|,|/|undo|ante |$|.|y|done|drop |shuffle|\u{202e}|a|e|t|aeiourstln";
const RANGE_WORDS: &str = "0|1|4|25|999|18446744073709|.|..|..|:|,| |-|=|nan|1e1";

fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut files: Vec<_> = folder.map(|file| file.unwrap().path()).collect();
    files.sort();
    files
}

fn texts_in(folder: impl AsRef<Path>) -> Vec<String> {
    files_in(folder).iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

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
        if parts.is_empty() {
            return text;
        }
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

/// One of the texts, a little changed.
fn edit_of(texts: Vec<String>) -> impl Strategy<Value = String> {
    (select(texts), edits()).prop_map(|(text, edits)| edited(&text, &edits))
}

fn fixture(name: &str) -> Vec<String> {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    vec![fs::read_to_string(fixtures.join(name)).unwrap()]
}

/// The seeds include each text that once found a fault.
#[test]
fn every_seed_passes_the_check_of_its_parser() {
    for folder in files_in("fuzz/seeds") {
        let parser: Parser = folder.file_name().unwrap().to_str().unwrap().parse().unwrap();
        texts_in(&folder).iter().for_each(|text| parser.check(text));
    }
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_text_as_a_map_is_refused_or_reads_back(text in text_of(MAP_WORDS, 24)) {
        Parser::Map.check(&text);
        Parser::Edges.check(&text);
    }

    #[test]
    fn any_text_in_graphml_is_refused_or_reads_back(text in edit_of(texts_in("fuzz/seeds/graphml"))) {
        Parser::Graphml.check(&text);
    }

    #[test]
    fn any_text_as_a_word_list_is_refused_or_has_playable_words(text in text_of(LIST_WORDS, 30)) {
        Parser::WordList.check(&text);
    }

    #[test]
    fn any_text_as_answers_leaves_a_table_that_goes_on(
        lines in prop::collection::vec(text_of(ANSWER_WORDS, 4), 30),
    ) {
        Parser::Answers.check(&lines.join("\n"));
    }

    #[test]
    fn any_text_in_a_journal_is_named_as_damage_or_plays_on(
        text in edit_of(texts_in("tests/fixtures/matches")),
    ) {
        Parser::Journal.check(&text);
    }

    #[test]
    fn any_text_in_an_export_is_imported_whole_or_not_at_all(
        text in edit_of(fixture("export-1.oddsbox")),
    ) {
        Parser::Export.check(&text);
    }

    #[test]
    fn any_text_in_the_record_of_study_is_left_out_or_asked(text in edit_of(fixture("study-1.jsonl"))) {
        Parser::Study.check(&text);
    }

    #[test]
    fn any_text_in_a_sweep_file_is_named_as_damage_or_summed_up(text in edit_of(fixture("sweep.csv"))) {
        Parser::Sweep.check(&text);
    }

    #[test]
    fn any_text_in_a_challenge_is_refused_or_can_be_played(
        text in edit_of(texts_in("fuzz/seeds/challenge")),
    ) {
        Parser::Challenge.check(&text);
    }

    #[test]
    fn any_text_in_a_form_is_refused_in_safe_words(text in edit_of(texts_in("fuzz/seeds/form"))) {
        Parser::Form.check(&text);
    }

    #[test]
    fn any_text_as_a_range_is_refused_or_keeps_its_limits(text in text_of(RANGE_WORDS, 7)) {
        Parser::Value.check(&text);
    }
}
