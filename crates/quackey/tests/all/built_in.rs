//! The built-in list and its definitions.

use oddsbox_quackey::{Dictionary, Entry, Word, WordList};

fn entry(text: &str) -> Option<Entry> {
    WordList::built_in().get(Word::new(text).unwrap())
}

fn definition(text: &str) -> Option<String> {
    Dictionary::built_in().define(Word::new(text).unwrap())
}

#[test]
fn clipped_and_recent_words_count_and_abbreviations_do_not() {
    for word in "tech admin intro bot maths onesie bestie app wifi".split(' ') {
        assert!(entry(word).is_some(), "{word}");
    }
    for word in "govt dept approx csc hhd".split(' ') {
        assert!(entry(word).is_none(), "{word}");
    }
}

#[test]
fn everyday_words_are_common_and_slang_variants_and_names_are_not() {
    for word in "online website laptop sushi colour color calves".split(' ') {
        assert!(entry(word).unwrap().is_common(), "{word}");
    }
    for word in "arvo ambo bingle calfs banjoes texas".split(' ') {
        assert!(!entry(word).unwrap().is_common(), "{word}");
    }
}

#[test]
fn an_inflection_is_led_to_its_base() {
    for (word, base) in [("geese", "goose"), ("spiced", "spice"), ("happiest", "happy")] {
        let meaning = definition(word).unwrap();
        assert!(meaning.starts_with(&format!("{base}: ")), "{word}: {meaning}");
    }
    assert_eq!(definition("zzzz"), None);
}

#[test]
fn the_packed_definitions_are_those_of_the_text() {
    let lines = include_str!("../../words/definitions.txt").lines().skip(1);
    let lines: Vec<Vec<&str>> = lines.map(|line| line.split('\t').collect()).collect();

    for line in lines.iter().step_by(211).chain(lines.last()) {
        for word in line[1].split(' ') {
            assert!(entry(word).is_some(), "{word}");
            assert!(definition(word).unwrap().ends_with(line[2]), "{word}");
        }
    }
}

#[test]
fn downloaded_definitions_are_taken_only_whole() {
    let bytes = Dictionary::built_in().as_bytes().to_vec();
    assert!(Dictionary::from_bytes(bytes[..bytes.len() - 1].to_vec()).is_none());
    assert!(Dictionary::from_bytes(Vec::new()).is_none());

    let copy = Dictionary::from_bytes(bytes).unwrap();
    assert_eq!(copy.define(Word::new("zoo").unwrap()), definition("zoo"));
}
