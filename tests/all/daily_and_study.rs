//! `quackey daily` and `quackey study`.

use serde_json::{Value, json};

use crate::program::{Home, Run};

const PROGRESS: &str = "data/study/progress.jsonl";
const FORMAT_1: &str = include_str!("../fixtures/study-1.jsonl");
const STUDY: &str = "oddsbox quackey study --player Ann --json";

#[test]
fn the_flag_daily_leads_to_the_subcommand() {
    for command in ["oddsbox quackey --daily", "qky --daily"] {
        Home::new().run(command).assert_refused(2, &["oddsbox quackey daily"]);
    }
}

#[test]
fn a_daily_ends_by_itself_with_lines_that_give_no_word_away() {
    let home = Home::new();
    let daily = "oddsbox quackey daily --date 2026-03-01 --player Ann --json";
    let missed = Home::new().typing(daily, "/done\n").each("play-end", "missed");
    let word = missed[0][0]["word"].as_str().unwrap();

    let run = home.typing(daily, &format!("{word}\n/done\n"));
    let last: Value = serde_json::from_str(run.text().lines().last().unwrap()).unwrap();
    assert_eq!(
        (&last["type"], &last["first"], &last["streak"]),
        (&json!("daily"), &json!(true), &json!(0))
    );
    assert_eq!(last["score"], missed[0][0]["points"]);
    let share = last["share"].as_str().unwrap();
    assert!(
        share.contains("2026-03-01") && share.matches('🟨').count() == 1 && !share.contains(word)
    );

    assert!(home.run("oddsbox history").text().contains("Daily of 1 March: scored"));
    let stats = home.run("oddsbox stats --json").json();
    assert_eq!(stats["dailies"]["Ann"]["first_plays"]["2026-03-01"]["score"], last["score"]);
    assert!(home.run("oddsbox stats").text().contains("Mon  Tue"));
}

#[test]
fn today_is_the_date_in_the_systems_time_zone() {
    let today = |zone| {
        let output = Home::new().command("oddsbox quackey daily --json").env("TZ", zone).output();
        Run::of(output.unwrap()).each("match-start", "daily")[0].as_str().unwrap().to_owned()
    };
    // These zones are more than a day apart, so they never share a date.
    assert!(today("<-12>12") < today("<+14>-14"));
}

#[test]
fn the_daily_refuses_the_future_other_rules_and_bots() {
    for (flags, cause) in [
        ("--date 9999-01-01", "yet to come"),
        ("--date 2026-02-30", "2026-02-30"),
        ("--time off", "the same for everyone"),
        ("--player bot:perfect", "is a bot"),
    ] {
        Home::new().run(&format!("oddsbox quackey daily {flags}")).assert_refused(2, &[cause]);
    }
}

#[test]
fn study_takes_any_anagram_and_gives_the_meaning() {
    let home = Home::new();
    home.typing("oddsbox quackey --players Ann --letters dog", "/done\n").text();
    let run = home.typing(STUDY, "zzz\ngod\n");
    assert_eq!(run.each("prompt", "letters"), json!(["dgo", "dgo"]));
    assert_eq!(run.each("studied", "correct"), json!([false, true]));
    assert!(run.each("studied", "definition")[1].is_string());
    assert_eq!(home.run(STUDY).each("study-end", "player"), json!(["Ann"]));
}

#[test]
fn progress_of_format_1_opens_however_it_was_saved_and_is_only_added_to() {
    let resaved = format!("\u{feff}{}", FORMAT_1.trim_end().replace('\n', "\r\n"));
    for saved in [FORMAT_1.to_owned(), resaved, format!("{FORMAT_1}{{\"type\":\"stud")] {
        let home = Home::new();
        home.write(PROGRESS, &saved);
        assert_eq!(home.typing(STUDY, "shark\n").each("studied", "returns_in_days"), json!([3]));
        assert!(home.read(PROGRESS).starts_with(&saved));
        assert_eq!(home.run(STUDY).each("prompt", "letters"), json!([]));
    }

    let home = Home::new();
    home.write(PROGRESS, FORMAT_1.replace("\"version\":1", "\"version\":2"));
    home.run(STUDY).assert_refused(1, &["format 2", "update Oddsbox"]);
}

#[test]
fn progress_that_cannot_be_read_is_named_once() {
    let home = Home::new();
    home.write(PROGRESS, format!("{FORMAT_1}one\ntwo\n"));
    let warning = "study/progress.jsonl:4: 2 lines, from this one, are damaged, and left out";
    assert_eq!(home.run(STUDY).err, format!("warning: {warning}\n"));

    let marked = format!("\u{feff}{FORMAT_1}");
    home.write(PROGRESS, Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes)));
    home.run(STUDY).assert_refused(1, &["progress.jsonl", "UTF-16"]);
}
