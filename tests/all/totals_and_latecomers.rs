//! Shut the Box for a whole evening: totals, elimination, and players who come and go.
//!
//! On three tiles with real dice, `SIX`, `THREE`, `ONE` and `SHUT` are turns with those scores.

use std::fs;

use serde_json::{Value, json};

use crate::http::Server;
use crate::program::{Home, Run};

const GAME: &str = "oddsbox box --tiles 3 --real-dice";
const SIX: &str = "6 6\n";
const THREE: &str = "1 2\n3\n6 6\n";
const ONE: &str = "2 3\n3 2\n6 6\n";
const SHUT: &str = "3 3\n3 2 1\n";

fn play(home: &Home, flags: &str, typed: &[&str]) -> Run {
    home.typing(&format!("{GAME} {flags}"), &typed.concat())
}

/// The events that change the seats, and the starts and ends of rounds.
fn seating(run: &Run) -> Vec<String> {
    let events = run.text().lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let words = |event: Value| match event["type"].as_str()? {
        kind @ ("joined" | "left" | "joining" | "leaving") => {
            Some(format!("{kind} {}", event["player"].as_str()?))
        }
        "round-start" => Some(event["order"].to_string().replace('"', "")),
        kind @ ("round-end" | "match-end") => Some(kind.into()),
        _ => None,
    };
    events.filter_map(words).collect()
}

#[test]
fn the_lowest_total_wins_and_a_shut_box_does_not_end_the_round() {
    let home = Home::new();
    let turns = [SHUT, ONE, ONE, SHUT, SIX, ONE];
    let run = play(&home, "--players Ann,Bob --match total --rounds 3 --json", &turns);
    assert_eq!(run.each("round-end", "scores")[0], json!({ "Ann": 0, "Bob": 1 }));
    assert_eq!(run.each("round-end", "out"), json!([[], [], []]));
    assert_eq!(run.each("match-end", "points"), json!([{ "Ann": 6, "Bob": 3 }]));
    assert_eq!(run.each("match-end", "totals"), json!([{ "Ann": 2, "Bob": 1 }]));
    assert_eq!(run.each("match-end", "winners"), json!([["Bob"]]));

    assert!(home.run("oddsbox history").text().contains("Won by Bob, with a total of 3"));
    assert_eq!(home.run("oddsbox history --json").json()["matches"][0]["points"]["Ann"], 6);
}

#[test]
fn for_a_total_the_coach_and_the_perfect_bot_play_for_the_least_score() {
    let home = Home::new();
    let moves = |bot: &str| {
        let flags = "--match total --rounds 30 --seed 1 --json";
        home.run(&format!("oddsbox box --players bot:casual,{bot} {flags}")).each("shut", "tiles")
    };
    assert_eq!(moves("bot:perfect"), moves("bot:expert"));

    let run = home.typing("oddsbox box --players Ann,Bob --match total --json", "hint\n");
    assert_eq!(run.each("hint", "goal"), json!(["score"]));
    assert_eq!(format!("{:.4}", run.each("turn-start", "value")[0].as_f64().unwrap()), "-11.0092");
}

#[test]
fn players_go_out_until_one_is_left() {
    let typed = [SIX, THREE, ONE, "join ann\ny\n", THREE, ONE];
    let run = play(&Home::new(), "--players Ann,Bob,Cy --out-at 6 --json", &typed);
    assert_eq!(run.each("round-end", "out"), json!([["Ann"], ["Bob"]]));
    assert_eq!(run.each("rejected", "reason"), json!(["went-out"]));
    assert_eq!(run.each("match-end", "winners"), json!([["Cy"]]));
}

#[test]
fn bots_play_an_elimination_to_its_end_alone_or_once_the_people_are_out() {
    let home = Home::new();
    let bots = home.run("oddsbox box --players bot:novice,bot:expert --out-at 200 --seed 1 --json");
    assert!(bots.each("match-end", "points")[0]["bot:novice"].as_u64().unwrap() >= 200);

    let flags = "--players Ann,bot:expert,bot:expert --out-at 40 --seed 1 --json";
    let run = home.typing(&format!("oddsbox box --real-dice {flags}"), "1 1\n2\n1 1\n");
    assert_eq!(run.each("round-end", "out")[0], json!(["Ann"]));
    assert!(run.each("round-end", "round").as_array().unwrap().len() > 1);
    assert!(seating(&run).ends_with(&["match-end".into()]));
}

#[test]
fn flags_that_cannot_both_hold_are_refused() {
    let home = Home::new();
    home.run("oddsbox box --match rounds --out-at 45").assert_refused(2, &["--out-at", "--match"]);
    home.run("oddsbox box --out-at 0").assert_refused(2, &["--out-at", "1 to 100000"]);
    home.run("oddsbox box --match best").assert_refused(2, &["rounds, total"]);
}

#[test]
fn a_scoreboard_has_every_round_and_says_how_the_match_is_won() {
    let typed = [SIX, THREE, ONE, "y\n", THREE, SHUT];
    let run = play(&Home::new(), "--players Ann,Bob,Cy --out-at 6 --ante 1", &typed);
    let board = "
Cy wins the pot of 2.00 with 0. Bob is out.
    Round      1  2 Total Winnings
    Cy         1  0     1    +3.00
    Ann (out)  6  -     6    -1.00
    Bob (out)  3  3     6    -2.00
    After round 2, pot 2.00. Out at 6: the last player left wins.
";
    assert!(run.text().contains(board), "{}", run.out);
}

#[test]
fn six_players_with_twenty_rounds_fit_a_small_terminal() {
    let bots = "bot:novice,bot:novice,bot:casual,bot:expert,bot:perfect,bot:perfect";
    let flags = "--match total --ante 5 --rounds 20 --seed 1";
    let run = Home::new().run(&format!("oddsbox box --players {bots} {flags}"));
    let last_screen: Vec<&str> = run.text().lines().rev().take(24).collect();
    assert!(last_screen.iter().all(|line| line.chars().count() <= 80), "{last_screen:#?}");

    let headings = last_screen.iter().rev().filter_map(|line| line.trim().strip_prefix("Round "));
    let rounds = headings.flat_map(str::split_whitespace).filter_map(|word| word.parse().ok());
    assert_eq!(rounds.collect::<Vec<u32>>(), Vec::from_iter(1..=20));
}

#[test]
fn a_leaver_keeps_the_winnings_and_cannot_win_the_match() {
    let home = Home::new();
    let typed = [ONE, SIX, "y\n", SIX, ONE, "join Dee\nleave ANN\ny\n", ONE, SIX, "n\n"];
    let run = play(&home, "--players Ann,Bob --ante 1 --json", &typed);
    assert_eq!(run.each("round-start", "order")[2], json!(["Dee", "Bob"]));
    assert_eq!(
        run.each("round-end", "winnings_cents")[2],
        json!({ "Ann": 200, "Bob": -300, "Dee": 100 })
    );
    assert_eq!(run.each("match-end", "winners"), json!([["Dee"]]));

    let stats = home.run("oddsbox stats --json").json();
    let rounds = ["Ann", "Bob", "Dee"].map(|name| stats["players"][name]["box"]["rounds"].clone());
    assert_eq!(rounds, [2, 3, 1]);
}

#[test]
fn a_change_asked_for_in_a_round_waits_for_its_end_even_across_a_resume() {
    let home = Home::new();
    let flags = "--players Ann,Bob --match total --rounds 2 --json";
    let first = play(&home, flags, &["/join Dee\n/leave Ann\n/leave Bob\n/join bob\n", SIX]);
    assert_eq!(
        seating(&first),
        ["[Ann,Bob]", "joining Dee", "leaving Ann", "leaving Bob", "joining Bob"]
    );

    let typed = [THREE, "/join Eve\n", ONE, SHUT].concat();
    let rest = home.typing("oddsbox resume --json", &typed);
    assert_eq!(
        seating(&rest),
        ["round-end", "joined Dee", "left Ann", "[Bob,Dee]", "round-end", "match-end"]
    );
    assert_eq!(rest.each("rejected", "reason"), json!(["no-next-round"]));
    assert_eq!(rest.each("match-end", "points"), json!([{ "Ann": 6, "Bob": 4, "Dee": 6 }]));
}

#[test]
fn more_than_six_can_have_played_and_a_bot_comes_back_to_its_own_seat() {
    let home = Home::new();
    let changes = "join Gus\nleave a\njoin Gus\nleave B\njoin BOT:casual\nleave c\njoin bot:casual\n\
                   leave bot:casual\njoin bot:casual\njoin\njoin X,Y\njoin bot:god\nleave Zed\njoin d\n";
    let run = play(&home, "--players A,B,C,D,E,F --json", &[SHUT, changes]);
    assert_eq!(
        run.each("joined", "player"),
        json!(["Gus", "bot:casual", "bot:casual 2", "bot:casual"])
    );
    assert_eq!(
        run.each("rejected", "reason"),
        json!(["table-full", "unreadable", "unreadable", "unreadable", "not-in", "already-in"])
    );

    // The second listing comes from the cache.
    for _ in 0..2 {
        assert!(home.run("oddsbox history").text().contains("F, Gus, Casual bot, Casual bot 2"));
    }
    assert!(home.run("oddsbox review").text().contains("A (left)"));
}

#[test]
fn help_between_rounds_lists_what_can_be_typed_there() {
    let run = play(&Home::new(), "--players Ann,Bob", &[SHUT, "/help\n"]);
    let (_, entries) = run.text().split_once("Here you can type").unwrap();
    assert!(["ante 5", "/join NAME", "/leave NAME"].iter().all(|entry| entries.contains(entry)));
    assert!(!entries.contains("hint") && !entries.contains("shut tiles"), "{entries}");
}

#[test]
fn a_journal_of_format_1_is_upgraded_when_it_is_next_written() {
    let home = Home::new();
    let name = "matches/box-4jwpgx9k.jsonl";
    let released =
        fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")));
    let released = released.unwrap();
    home.write(&format!("data/{name}"), &released);

    home.typing("oddsbox resume --json", "/join a,b\n").text();
    assert_eq!(home.read(&format!("data/{name}")), released);

    home.typing("oddsbox resume --json", "/join Dee\n").text();
    let upgraded = released.replacen(r#""version":1"#, r#""version":3"#, 1);
    assert_eq!(
        home.read(&format!("data/{name}")),
        upgraded + "{\"type\":\"joining\",\"player\":\"Dee\"}\n"
    );
}

#[test]
fn a_stored_match_with_latecomers_opens_whole() {
    let home = Home::new();
    home.write("data/matches/box-evening.jsonl", include_str!("../fixtures/latecomers.jsonl"));
    let listed = &home.run("oddsbox history --json").json()["matches"][0];
    assert_eq!(listed["points"], json!({ "Ann": 6, "Bob": 3, "Cy": 2, "Dee": 6 }));
    assert_eq!(listed["winners"], json!(["Cy"]));
}

#[test]
fn only_the_host_changes_the_seats_and_a_newcomer_can_be_invited() {
    let home = Home::new();
    let server = Server::start(&home);
    let path = server.open("box", json!({ "seat-2": "Bob", "tiles": "3", "real-dice": "on" }));
    let commands = format!("{path}/commands");
    let bob = server.invite(&path, 1);
    let status =
        |token: &str, command: Value| server.send(token, &commands, &command.to_string()).0;

    assert_eq!(status(&bob, json!({ "seat": 1, "do": "join", "name": "Dee" })), 403);
    for command in [
        json!({ "seat": 0, "do": "join", "name": "Dee" }),
        json!({ "seat": 0, "do": "leave", "name": "Bob" }),
        json!({ "seat": 0, "do": "faces", "faces": [3, 3] }),
        json!({ "seat": 0, "do": "shut", "tiles": [3, 2, 1] }),
    ] {
        server.ask(&server.host, &commands, command);
    }

    assert_eq!(status(&bob, json!({ "seat": 1, "do": "again", "yes": false })), 403);
    let dee = server.invite(&path, 2);
    server.ask(&dee, &commands, json!({ "seat": 2, "do": "again", "yes": true }));
    assert_eq!(server.ask(&dee, &path, Value::Null)["view"]["prompt"]["player"], "Dee");
}

#[test]
fn a_review_says_which_seat_each_latecomer_took() {
    let home = Home::new();
    let game = "oddsbox box --players Mo --tiles 3 --real-dice --ante 1 --json";
    home.typing(game, "6 6\njoin Zed\njoin Abe\ny\n3 3\n3 2 1\n").text();

    let review = home.run("oddsbox review --json").json();
    assert_eq!(review["match"]["seats"], json!(["Mo", "Zed", "Abe"]));
    let round = &review["log"]["rounds"][1];
    assert_eq!(round["winners"], json!(["Zed"]));
    assert_eq!(round["payouts_cents"], json!([-100, 200, -100]));
}
