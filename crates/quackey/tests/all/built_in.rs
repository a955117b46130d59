//! The built-in list and its definitions.

use oddsbox_chance::Key;
use oddsbox_quackey::{Dictionary, Entry, Lesson, Play, Rack, RuleSet, Word, WordList};

fn entry(text: &str) -> Option<Entry> {
    WordList::built_in().get(Word::new(text).unwrap())
}

fn definition(text: &str) -> Option<String> {
    Dictionary::built_in().define(Word::new(text).unwrap())
}

#[test]
fn clipped_and_recent_words_count_and_abbreviations_do_not() {
    for word in "tech admin intro bot maths onesie bestie app wifi satnav pilates".split(' ') {
        assert!(entry(word).is_some(), "{word}");
    }
    for word in "govt dept approx csc hhd aeq paul".split(' ') {
        assert!(entry(word).is_none(), "{word}");
    }
}

#[test]
fn everyday_words_are_common_and_slang_variants_and_names_are_not() {
    for word in
        "online website laptop sushi colour color calves yoghurt ukulele gecko crumpet".split(' ')
    {
        assert!(entry(word).unwrap().is_common(), "{word}");
    }
    for word in "arvo ambo bingle calfs banjoes texas multi barer".split(' ') {
        assert!(!entry(word).unwrap().is_common(), "{word}");
    }
}

#[test]
fn an_inflection_is_led_to_its_base() {
    for (word, base) in [
        ("geese", "goose"),
        ("spiced", "spice"),
        ("happiest", "happy"),
        ("does", "do"),
        ("sent", "send"),
        ("oldest", "old"),
        ("bared", "bare"),
    ] {
        let meaning = definition(word).unwrap();
        assert!(meaning.starts_with(&format!("{base}: ")), "{word}: {meaning}");
    }
    assert!(!definition("fiver").unwrap().contains(':'));
    assert_eq!(definition("zzzz"), None);
}

#[test]
fn a_meaning_leads_with_the_everyday_sense() {
    for (word, clue) in
        [("plant", "living"), ("lorry", "truck"), ("chips", "potato"), ("tapas", "Spanish")]
    {
        let meaning = definition(word).unwrap();
        assert!(meaning.split(';').next().unwrap().contains(clue), "{word}: {meaning}");
    }
}

#[test]
fn a_slur_is_offensive_in_every_spelling_and_form() {
    for word in "gypsy gypsies gipsy gipsies gypsied".split(' ') {
        assert!(entry(word).unwrap().is_offensive(), "{word}");
    }
}

#[test]
fn a_lesson_offers_no_word_without_a_meaning_and_a_perfect_sheet_takes_those_last() {
    let list = WordList::built_in();
    let has_meaning = |word: &Word| definition(&word.to_string()).is_some();
    let mut sheets_with_none = 0;
    for number in 0..20 {
        let rack = Rack::deal(RuleSet::Qky.into(), Key::of("meanings").at(number));
        let lesson = Lesson::of(&Play::new(RuleSet::Qky.into(), rack), &list);
        assert!(lesson.near_misses.iter().all(|miss| has_meaning(&miss.word)));

        for unexplained in lesson.best.words().iter().filter(|word| !has_meaning(word)) {
            sheets_with_none += 1;
            let others = lesson.words.iter().map(|entry| entry.word());
            let mut left_out = others.filter(|word| {
                word.length() == unexplained.length() && !lesson.best.words().contains(word)
            });
            assert!(!left_out.any(|word| has_meaning(&word)), "{unexplained}");
        }
    }
    assert!(sheets_with_none > 0);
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
