//! Lists, racks and plays in German, Spanish, French and Swedish.

use oddsbox_chance::Key;
use oddsbox_quackey::Language::{self, English, French, German, Spanish, Swedish};
use oddsbox_quackey::{
    Bot, ListError, Play, Rack, Refusal, Review, RuleSet, Rules, Search, Solution, Word, WordList,
};
use proptest::prelude::*;

use crate::seeded;

fn list(language: Language, text: &str) -> WordList {
    WordList::parse_in(text, Some(language), None).unwrap()
}

fn rules(language: Language) -> Rules {
    Rules::default().in_language(language)
}

fn blank_sheet(language: Language, letters: &str) -> Play {
    Play::new(rules(language), Rack::read(letters, language).unwrap())
}

/// Those of the candidates that the list has.
fn found(list: &WordList, candidates: &str) -> String {
    let is_listed = |text: &&str| list.get(Word::new(text).unwrap()).is_some();
    candidates.split(' ').filter(is_listed).collect::<Vec<_>>().join(" ")
}

fn common(text: &str, candidates: &str) -> String {
    let list = list(German, text);
    let is_common = |text: &&str| list.get(Word::new(text).unwrap()).unwrap().is_common();
    candidates.split(' ').filter(is_common).collect::<Vec<_>>().join(" ")
}

fn warnings(language: Language, text: &str) -> Vec<String> {
    let list = list(language, text);
    list.warnings().iter().map(|one| format!("{}: {}", one.line, one.message)).collect()
}

#[test]
fn each_language_folds_in_its_own_way_however_the_accents_are_encoded() {
    for typed in ["ÄöüßÑåœÆé", "A\u{308}o\u{308}u\u{308}ẞN\u{303}a\u{30a}Œæe\u{301}"] {
        assert_eq!(
            [English, German, Spanish, French, Swedish].map(|language| language.fold(typed)),
            ["aoußnaœæe", "aeoeuessnaœæe", "aoußñaœæe", "aoußnaoeaee", "äöußnåœæe"]
        );
    }
}

#[test]
fn only_german_keeps_its_capitalised_words() {
    let text = "Haus\nÄpfel\nrot\nessen\nlaufen\nADAC\nGmbH";
    assert_eq!(found(&list(German, text), "haus aepfel rot adac gmbh"), "haus aepfel rot");
    assert_eq!(found(&list(Swedish, text), "haus äpfel rot"), "rot");

    let capitals = list(German, "MÜTZE\nSTRAßE\nHAUS\nWort");
    assert_eq!(found(&capitals, "muetze strasse haus wort"), "muetze strasse haus");
}

#[test]
fn length_is_counted_in_the_languages_letters() {
    let spanish = list(Spanish, "ñu\naño\nacompañada");
    assert_eq!(found(&spanish, "año ano acompañada"), "año acompañada");
    assert_eq!(blank_sheet(Spanish, "ñua").enter("ñu", &spanish), Err(Refusal::TooShort(3)));

    let german = list(German, "Öl\nÜberprüfer");
    assert_eq!((german.size(), found(&german, "oel")), (1, "oel".into()));
}

#[test]
fn a_letter_of_its_own_needs_its_own_die() {
    let swedish = list(Swedish, "får\nfar\nför");
    let mut play = blank_sheet(Swedish, "FÅRO");
    assert_eq!(play.enter("FÅR", &swedish).unwrap().to_string(), "får");
    assert_eq!(play.enter("far", &swedish), Err(Refusal::NotMakeable('a', 0)));
    assert_eq!(play.enter("för", &swedish), Err(Refusal::NotMakeable('ö', 0)));
}

#[test]
fn the_plural_rule_is_off() {
    let french = list(French, "chat\nchats");
    let mut play = blank_sheet(French, "chats");
    assert!(play.enter("chat", &french).is_ok() && play.enter("chats", &french).is_ok());
    assert_eq!(Review::of(&play, &french).max_score, 120 + 200);
}

#[test]
fn racks_have_the_lists_frequencies_and_always_their_share_of_vowels() {
    let swedish = list(Swedish, "åtta\nttttåå");
    let racks = (0..1000).map(|n| Rack::deal_for(&swedish, rules(Swedish), Key::of("racks").at(n)));
    let racks: Vec<String> = racks.map(|rack| rack.to_string()).collect();
    assert!(racks.iter().all(|rack| rack.matches('t').count() == 6 && rack.chars().count() == 10));
    assert!(racks.concat().matches('å').count().abs_diff(3000) < 100);

    let throw = Rack::throw_for(&swedish, RuleSet::Classic, Key::of("racks").at(0));
    assert_eq!((throw.size(), throw.share(rules(Swedish)).to_string()), (13, racks[0].clone()));
}

#[test]
fn an_english_list_is_dealt_the_dice() {
    let key = Key::of("racks");
    let dealt = Rack::deal_for(&list(English, "cat"), Rules::default(), key);
    assert_eq!(dealt, Rack::deal(Rules::default(), key));
}

#[test]
fn commonness_comes_from_a_column_of_frequencies_however_it_is_written() {
    for text in [
        "Alm 3\nHaus 1200\nrot 950\nZaum 12",
        "wort,anzahl\nAlm,3\nHaus,1200\nrot,950\nZaum,12",
        "Alm;3\nHaus;1.200\nrot;950\nZaum;12",
        "Alm,\"3\"\nHaus,\"1,200\"\nrot,\"950\"\nZaum,\"12\"",
        "Alm\t2,5\nHaus\t5,125\nrot\t5\nZaum\t2,75",
        "Alm\teine Weide\t3e-7\nHaus\tein Bau\t1.2e-4\nrot\teine Farbe\t0.00009\nZaum",
        "3 Alm\n1200 Haus\n950 rot\n12 Zaum",
        "Anzahl;Wort\n3;Alm\n1.200;Haus\n950;rot\n12;Zaum",
        "Alm,３\nHaus,１２００\nrot,950\nZaum,12",
        "1. Haus\n2. rot\n3. Zaum\n4. Alm",
        "7\tAlm\t3\n8\tHaus\t1200\n2\trot\t950\n9\tZaum\t12",
        "7 3 Alm\n8 1200 Haus\n2 950 rot\n9 12 Zaum",
        "Wort,Rang\nAlm,4\nHaus,1\nrot,2\nZaum,3",
        "Rang Wort\n4 Alm\n1 Haus\n2 rot\n3 Zaum",
        "Wort,Länge,Anzahl\nAlm,3,3\nHaus,4,1200\nrot,3,950\nZaum,4,12",
        "Wort Länge Anzahl\nAlm 3 3\nHaus 4 1200\nrot 3 950\nZaum 4 12",
        "word;frequency rank;per million\nAlm;4;3\nHaus;1;1200\nrot;2;950\nZaum;3;12",
        "word,frequency order\nHaus,1\nrot,2\nZaum,3\nAlm,4",
        "word,per million,syllable count\nAlm,3,3\nHaus,1200,1\nrot,950,1\nZaum,12,2",
        "German words, by rank\nHaus,1200\nrot,950\nZaum,12\nAlm,3",
        "word\trank\tcount\n1\tHaus\t1\t1200\n2\trot\t2\t950\n3\tZaum\t3\t12\n4\tAlm\t4\t3",
        "word,rank,log frequency\nAlm,4,-5.0\nHaus,1,-2.0\nrot,2,-2.5\nZaum,3,-4.0",
        "Alm 3.1\nHaus 26,100.5\nrot 1,200\nZaum 12.25",
        "Alm;3,1\nHaus;26.100,5\nrot;1.200\nZaum;12,25",
        "Alm 3\nhaus 1\nHaus 1200\nrot 950\nZaum 12",
    ] {
        assert_eq!(common(text, "alm haus rot zaum"), "haus rot", "{text}");
    }

    let ranks: String = ('a'..='z').zip(1..).map(|(c, rank)| format!("aa{c} {rank}\n")).collect();
    assert_eq!(common(&ranks, "aaa aam aan aaz"), "aaa aam");
    assert!(!list(German, ",Wort\n0,Alm\n1,Haus\n2,rot\n3,Zaum").has_commonness());
    assert!(!list(German, "Wort,Länge\nAlm,3\nHaus,4\nrot,3\nZaum,4").has_commonness());
}

#[test]
fn without_frequencies_there_is_no_par_and_the_best_words_are_offered() {
    let german = list(German, "Haus\naus\nSau\nHauses 7");
    assert!(!german.has_commonness());

    let mut play = blank_sheet(German, "hauses");
    play.enter("Sau", &german).unwrap();
    let review = Review::of(&play, &german);
    let missed: Vec<String> = review.missed.iter().map(|one| one.word.to_string()).collect();
    assert_eq!((review.par, missed.join(" ")), (0, "hauses haus aus".into()));

    let vulnerable = Rules::new(RuleSet::Classic, true).in_language(German);
    assert_eq!(Review::of(&Play::new(vulnerable, play.rack().clone()), &german).par, 0);
}

#[test]
fn bots_play_a_list_without_frequencies_in_the_order_of_their_skill() {
    let words = include_str!("../../words/scowl.txt").lines().flat_map(|l| l.split(' ').next());
    let french = list(French, &words.step_by(2).collect::<Vec<_>>().join("\n"));
    let total = |bot: Bot| -> i32 {
        let score = |deal| {
            let key = Key::of("bots").at(deal);
            let rack = Rack::deal_for(&french, rules(French), key);
            let finds = bot.play(rules(French), &rack, &french, None, key);
            let words: Vec<Word> = finds.iter().map(|find| find.word).collect();
            Play::with_words(rules(French), rack, &words).score()
        };
        (0..50).map(score).sum()
    };

    let totals = [Bot::Novice, Bot::Casual, Bot::Expert, Bot::Perfect].map(total);
    assert!(totals[0] > 50 * 200 && totals.is_sorted_by(|a, b| a < b), "{totals:?}");
}

#[test]
fn a_foreign_list_is_refused_until_it_has_a_language() {
    for (text, start) in [
        ("rot\nschön\ngroß\nsüß\nfür", "3: 2 lines, from this one, have ß, œ or æ"),
        ("maison\ncœur", "2: this line has ß, œ or æ"),
        ("casa\naño\ncanción", "2: 2 lines, from this one, have accents"),
        ("Anzahl;Wort\n9;Straße\n4;Füße", "2: 2 lines, from this one, have ß, œ or æ"),
    ] {
        let Err(ListError::NeedsLanguage { line, sign }) = crate::english_list(text) else {
            panic!("{text:?} was not refused for its language");
        };
        assert_eq!(format!("{line}: {sign}"), start);
        assert!(warnings(German, text).is_empty());
    }
    assert_eq!(found(&list(English, "casa\naño\ncanción"), "ano cancion"), "ano cancion");

    let with_loan_words = "cat\n".repeat(99) + "café\nnaïve";
    assert_eq!(crate::english_list(&with_loan_words).unwrap().size(), 3);
}

#[test]
fn a_hunspell_file_is_told_from_a_list_with_a_slash() {
    for text in ["3\nHaus\nrot/A\nund", "Haus/Tp\nrot/A\nund"] {
        let warned = warnings(German, text).concat();
        assert!(warned.contains("stems only") && warned.contains("unmunch"), "{text}");
    }
    assert!(warnings(English, "and/or\ncat\ndog\ta pet/pest").is_empty());
}

#[test]
fn a_list_in_another_script_is_refused_as_such() {
    for (text, letter) in [("дом\nкошка\nweb", 'д'), ("σπίτι", 'σ'), ("1 猫\n日本語 12", '猫')]
    {
        let error = crate::english_list(text).unwrap_err();
        assert_eq!(error, ListError::OtherScript(letter));
        assert!(error.to_string().contains("another script"));
    }
    assert_eq!(crate::english_list("cat\tкошка\nдом").unwrap().size(), 1);
    assert_eq!(crate::english_list("øl\nłąka").unwrap_err(), ListError::NoWords { skipped: 2 });
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_index_finds_the_words_that_can_be_played_and_the_best_sheet_can_be(
        words in prop::collection::vec("[aåäöñnüsé]{3,5}", 1..40),
        letters in "[aåäöñnüsé]{3,13}",
        language in prop::sample::select(vec![German, Spanish, French, Swedish]),
    ) {
        let list = list(language, &words.join("\n"));
        let blank = blank_sheet(language, &letters);
        let mut playable: Vec<Word> =
            words.iter().flat_map(|word| blank.clone().enter(word, &list)).collect();
        playable.sort();
        playable.dedup();

        let entries = Search::new(&list).words(blank.rack()).to_vec();
        let mut found: Vec<Word> = entries.iter().map(|entry| entry.word()).collect();
        found.sort();
        prop_assert_eq!(found, playable);

        let best = Solution::of(&entries, blank.rules());
        let mut play = blank;
        for entry in &best.play {
            prop_assert!(play.replay(entry.word()).is_ok());
        }
        prop_assert_eq!(play.score(), best.score);
    }
}
