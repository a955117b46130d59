//! Journals as editors and other programs leave them, and the cache of their summaries.

use std::fs::{self, File};

use serde_json::json;

use crate::program::Home;

/// Ann has won a pot of 5.00, and Bob is to shut tiles in round 2. Never rewrite it.
const FORMAT_2: &str = include_str!("../fixtures/format-2.jsonl");
const JOURNAL: &str = "data/matches/saved.jsonl";
const CACHE: &str = "data/cache/summaries";

fn with_journal(text: &str) -> Home {
    let home = Home::new();
    home.write(JOURNAL, text);
    home
}

#[test]
fn new_journals_are_format_3() {
    let home = Home::new();
    let id = home.typing("oddsbox box --json", "\n").each("match-start", "id")[0].clone();
    let journal = home.read(&format!("data/matches/{}.jsonl", id.as_str().unwrap()));
    assert_eq!(journal.lines().next(), Some(r#"{"type":"journal","version":3}"#));
}

#[test]
fn a_journal_of_format_2_gives_the_same_however_it_was_saved() {
    let clean = with_journal(FORMAT_2).run("oddsbox review --json").json();
    assert_eq!(clean["match"]["totals"], json!({ "Ann": 1, "Bob": 0 }));

    let crlf = FORMAT_2.replace('\n', "\r\n");
    let marked = format!("\u{feff}{FORMAT_2}");
    for text in [FORMAT_2, &marked, &crlf, FORMAT_2.trim_end(), crlf.trim_end()] {
        let home = with_journal(text);
        assert_eq!(home.run("oddsbox review --json").json(), clean);
        assert_eq!(home.typing("oddsbox resume --json", "3\n").each("shut", "tiles"), json!([[3]]));

        let round = &home.run("oddsbox review --json").json()["log"]["rounds"][1];
        assert_eq!(round["turns"][0]["steps"][0]["tiles"], json!([3]));
    }
}

#[test]
fn history_shows_the_winnings() {
    let run = with_journal(FORMAT_2).run("oddsbox history");
    assert!(run.text().contains("Bob pays Ann 2.50"), "{}", run.out);
}

#[test]
fn an_unknown_rule_is_refused_by_name() {
    let later = FORMAT_2.replacen(r#""rules":{"#, r#""rules":{"jokers":2,"#, 1);
    let home = with_journal(&later);
    home.run("oddsbox resume saved").assert_refused(1, &["saved.jsonl", "\"jokers\""]);
    assert!(home.run("oddsbox history").err.contains("\"jokers\""));
    assert_eq!(home.read(JOURNAL), later);
}

#[test]
fn the_cache_is_safe_to_delete_or_damage() {
    let home = with_journal(FORMAT_2);
    let figures = || {
        let runs =
            ["history", "stats"].map(|command| home.run(&format!("oddsbox {command} --json")));
        runs.map(|run| (run.json(), run.err))
    };
    let fresh = figures();
    let cache = home.read(CACHE);
    assert_eq!(figures(), fresh);

    let short_of_a_seat = cache.replace(r#""leaders":[0]"#, r#""leaders":[2]"#);
    assert_ne!(short_of_a_seat, cache);
    let torn = &cache.as_bytes()[..cache.len() / 2];
    for damaged in [b"", &b"\xff\0\n"[..], torn, short_of_a_seat.as_bytes()] {
        home.write(CACHE, damaged);
        assert_eq!(figures(), fresh);
        assert_eq!(home.read(CACHE), cache);
    }

    fs::remove_dir_all(home.path("data/cache")).unwrap();
    assert_eq!(figures(), fresh);

    fs::remove_dir_all(home.path("data/cache")).unwrap();
    home.write("data/cache", "not a folder");
    assert_eq!(figures(), fresh);
}

#[test]
fn the_cache_notices_what_another_program_has_changed() {
    let home = with_journal(FORMAT_2);
    let totals = || home.run("oddsbox history --json").json()["matches"][0]["totals"].clone();
    assert_eq!(totals(), json!({ "Ann": 1, "Bob": 0 }));

    let modified = fs::metadata(home.path(JOURNAL)).unwrap().modified().unwrap();
    home.write(JOURNAL, FORMAT_2.replace("Ann", "Amy"));
    // Only Unix keeps a time of change that cannot be set back.
    if cfg!(unix) {
        let file = File::options().write(true).open(home.path(JOURNAL)).unwrap();
        file.set_modified(modified).unwrap();
    }
    assert_eq!(totals(), json!({ "Amy": 1, "Bob": 0 }));

    fs::remove_file(home.path(JOURNAL)).unwrap();
    assert_eq!(totals(), json!(null));
}

#[test]
fn an_unwritable_sheets_folder_warns_once_and_the_journal_goes_on() {
    let home = Home::new();
    home.write("data/sheets", "not a folder");
    let run = home.run("oddsbox quackey --players bot:novice,bot:novice --rounds 2 --seed 1");
    assert_eq!(run.err.matches("warning").count(), 1, "{}", run.err);
    assert!(run.err.contains("cannot save a sheet"));
    assert_eq!(home.run("oddsbox history --json").json()["matches"][0]["finished"], true);
}
