//! Files that a release wrote, which every later one must open whole. Never rewrite a fixture.
//!
//! The tests of each format open more of them: `journals.rs` journal 2, `laboratory.rs` sweep
//! 2, `transfer.rs` export 1, and `daily_and_study.rs` study 1.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::http::Server;
use crate::program::Home;

const SWEEP: &str = "oddsbox invasion sweep --cities 12,30 --teams off,2";

/// Copies a file of `tests/fixtures`, or each file of a folder there, to a place in the home.
///
/// A journal names its word list by an absolute path, which begins with `<folder>` in a fixture.
fn restore(home: &Home, fixture: &str, place: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(fixture);
    if path.is_file() {
        let folder = json!(home.path("")).to_string();
        let text = fs::read_to_string(path).unwrap();
        return home.write(place, text.replace("<folder>", folder.trim_matches('"')));
    }

    for entry in fs::read_dir(path).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        restore(home, &format!("{fixture}/{name}"), &format!("{place}/{name}"));
    }
}

fn with_fixtures() -> Home {
    let home = Home::new();
    restore(&home, "matches", "data/matches");
    restore(&home, "sweep.csv", "sweep.csv");
    restore(&home, "shard-1.csv", "shard-1.csv");
    home
}

fn with_the_first_releases_folder() -> Home {
    let home = Home::new();
    restore(&home, "first-release", "data");
    restore(&home, "promise/words.txt", "words.txt");
    home
}

#[test]
fn every_match_of_the_first_release_is_listed_and_goes_on_where_it_stopped() {
    let home = with_the_first_releases_folder();
    let history = home.run("oddsbox history --json");
    let matches = history.json()["matches"].take();
    let totals: Value = matches.as_array().unwrap().iter().map(|m| m["totals"].clone()).collect();
    assert_eq!(history.err, "");
    assert_eq!(
        totals,
        json!([
            { "Ann": 0, "Bob": 0 },
            { "Zoë": 0, "bot:expert": 0 },
            { "Zoë": 0 },
            { "Zoë": 200, "bot:casual": 1150 },
            { "bot:novice": 0, "bot:perfect": 2 },
            { "Zoë": 0, "bot:casual": 0 },
            { "Zoë": 0, "bot:expert": 1 },
        ])
    );

    for (id, event, field, value) in [
        ("box-p0w5vxnr", "prompt", "open", json!([1, 2, 3, 4, 5, 6, 7, 8])),
        ("box-g7w1sy1e", "match-end", "winners", json!(["bot:perfect"])),
        ("quackey-7m3g3gtm", "prompt", "score", json!(120)),
        ("quackey-yrzgc8h2", "prompt", "score", json!(-200)),
    ] {
        let resumed = home.run(&format!("oddsbox resume {id} --json"));
        assert_eq!(resumed.each(event, field), json!([value]), "{id}");
    }
}

#[test]
fn the_first_releases_tokens_still_admit_its_host_and_its_guest() {
    let home = with_the_first_releases_folder();
    let server = Server::start(&home);
    let (host, guest) = ("63096b11735a93934149f5a2ca4338a3", "b4a8e41df12637065efc72cab9166673");
    assert_eq!(server.ask(host, "me", Value::Null)["role"], "host");

    let shut = json!({ "seat": 0, "do": "shut", "tiles": [6, 1] });
    let answer = server.ask(guest, "matches/box-8g60k7t5/commands", shut);
    assert_eq!(answer["event"]["tiles"], json!([6, 1]));
    assert_eq!(server.send(guest, "matches/box-p0w5vxnr", "").0, 403);
}

#[test]
fn journals_of_format_1_give_their_figures_and_resume() {
    let home = with_fixtures();
    let stats = home.run("oddsbox stats --json");
    let own = &stats.json()["players"]["Zoë"];
    assert_eq!(stats.err, "");
    assert_eq!([&own["box"]["shuts"], &own["box"]["winnings_cents"]], [1, 500]);
    assert_eq!(
        [&own["quackey"]["plays"], &own["quackey"]["best_score"], &own["quackey"]["total_score"]],
        [2, 2050, 1970]
    );

    assert_eq!(
        home.run("oddsbox resume box --json").each("prompt", "open"),
        json!([[1, 2, 4, 5, 6, 7, 8]])
    );
    assert_eq!(
        home.typing("oddsbox resume --json", "planets\n").each("accepted", "score"),
        json!([620])
    );
}

#[test]
fn a_sweep_of_format_1_extends_and_its_shard_merges() {
    let home = with_fixtures();
    let whole = home.read("sweep.csv");
    home.run(&format!("{SWEEP} --trials 3 --seed fixture --shard 2/2 --out shard-2.csv")).text();
    assert_eq!(home.run("oddsbox invasion merge shard-1.csv shard-2.csv --out -").text(), whole);
    assert_eq!(home.run(&format!("{SWEEP} --trials 4 --out sweep.csv --json")).json()["rows"], 16);
    assert!(home.read("sweep.csv").starts_with(&whole));
}

#[test]
fn a_sweep_of_format_1_says_that_it_has_no_fates() {
    let home = with_fixtures();
    let run = home.run("oddsbox invasion sweep --from sweep.csv --json");
    assert_eq!(run.json()["settings"][0]["last_fight"], json!(null));
    assert!(run.err.contains("format 1"));
    home.run("oddsbox invasion sweep --from sweep.csv --measure isolated --plot p.svg")
        .assert_refused(1, &["isolated", "format 1"]);
}

/// Nan played a daily and one more match, which is deleted. Then she became Ann.
fn assert_holds_the_records_of_ann(home: &Home) {
    let listed = home.run("oddsbox players --json").json()["players"].take();
    assert_eq!([&listed[0]["name"], &listed[0]["matches"]], [&json!("Ann"), &json!(1)]);

    let first = &home.run("oddsbox stats --json").json()["dailies"]["Ann"]["first_plays"];
    assert_eq!(first["2026-12-30"]["on_its_day"], true);
    let resumed = home.typing("oddsbox resume quackey --json", "zzz\n");
    assert!(resumed.each("rejected", "left_ms")[0].as_u64().unwrap() <= 177_000);
}

#[test]
fn journal_3_and_players_1_open_whole() {
    let home = Home::new();
    restore(&home, "players", "data");
    assert_holds_the_records_of_ann(&home);
    assert_eq!(home.run("oddsbox players --json").json()["chosen"], "Ann");
    assert!(home.run("oddsbox history --deleted").text().contains("box-"));
}

#[test]
fn export_2_opens_whole() {
    let home = Home::new();
    restore(&home, "export-2.oddsbox", "records");
    assert_eq!(home.run("oddsbox import records --json").json()["changes"], 2);
    assert_holds_the_records_of_ann(&home);
}

/// Matches that release 1.1 began: one on a list whose heading it took for a word, and one on a
/// German list that it read as English.
fn with_matches_on_own_lists() -> Home {
    let home = Home::new();
    restore(&home, "own-lists/matches", "data/matches");
    restore(&home, "own-lists/heading.csv", "heading.csv");
    restore(&home, "own-lists/german.txt", "german.txt");
    home
}

#[test]
fn a_match_keeps_its_words_though_its_list_is_now_read_differently_or_refused() {
    let home = with_matches_on_own_lists();
    assert_eq!(home.run("oddsbox quackey words --word-list heading.csv --json").json()["size"], 2);
    home.run("oddsbox quackey --word-list german.txt").assert_refused(2, &["--language"]);

    for (id, word) in [("quackey-a4bp04yy", "word"), ("quackey-cc7fczec", "bar")] {
        let resumed = home.typing(&format!("oddsbox resume {id} --json"), &format!("{word}\n"));
        assert_eq!(resumed.each("accepted", "word"), json!([word]));
    }
}

#[test]
fn such_a_match_still_notices_that_its_list_has_changed() {
    let home = with_matches_on_own_lists();
    home.write("heading.csv", home.read("heading.csv") + "cod,5\n");
    home.run("oddsbox resume quackey-a4bp04yy").assert_refused(1, &["heading.csv", "changed"]);
}
