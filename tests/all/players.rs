//! `players`, `delete` and `keep`, and what a kill leaves of them.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};

use crate::program::Home;

const REAL_DICE: &str = "oddsbox box --real-dice --players Zoë,Bob";

fn roster(home: &Home) -> Value {
    let listed = home.run("oddsbox players --json").json();
    let row = |player: &Value| json!([player["name"], player["matches"]]);
    listed["players"].as_array().unwrap().iter().map(row).collect()
}

fn ids(home: &Home, flags: &str) -> Vec<String> {
    let history = home.run(&format!("oddsbox history --json {flags}")).json();
    let id = |listed: &Value| listed["id"].as_str().unwrap().to_owned();
    history["matches"].as_array().unwrap().iter().map(id).collect()
}

fn send(from: &Home, to: &Home) -> Value {
    to.write("records", from.run("oddsbox export -").text());
    to.run("oddsbox import records --json").json()
}

#[test]
fn a_pipe_plays_as_the_chosen_player_unless_it_names_another() {
    let home = Home::new();
    let seated =
        |command: &str| home.run(&format!("{command} --json")).each("match-start", "players");
    assert_eq!(seated("oddsbox box"), json!([["Player 1"]]));

    home.run("oddsbox players add Ann").text();
    home.typing(REAL_DICE, "3 4\n").text();
    for command in ["oddsbox box", "oddsbox quackey", "oddsbox quackey daily"] {
        assert_eq!(seated(command), json!([["Ann"]]), "{command}");
        assert_eq!(seated(&format!("{command} --player Cy")), json!([["Cy"]]), "{command}");
    }
    assert!(home.run("oddsbox players choose bob").text().contains("Bob is playing."));
}

#[test]
fn an_unknown_name_or_id_is_refused_with_the_nearest() {
    let home = Home::new();
    home.typing(REAL_DICE, "3 4\n").text();
    home.run("oddsbox quackey --players bot:novice").text();
    let id = ids(&home, "--game box").remove(0);

    for command in ["players rename Bbo Al", "players choose Bbo", "history --player Bbo"] {
        home.run(&format!("oddsbox {command}")).assert_refused(1, &["Bbo", "nearest is \"Bob\""]);
    }
    home.run(&format!("oddsbox delete {id}x")).assert_refused(1, &[&format!("nearest is {id}")]);
    home.run("oddsbox delete ''").assert_refused(1, &["give the id"]);
    home.run("oddsbox players rename Bob bot:expert").assert_refused(2, &["is a bot"]);
    assert_eq!(roster(&home), json!([["Bob", 1], ["Zoë", 1]]));
}

#[test]
fn a_rename_reaches_every_command_and_needs_merge_for_a_name_that_exists() {
    let home = Home::new();
    home.typing(REAL_DICE, "3 4\n").text();
    home.typing("oddsbox box --real-dice --players Rob", "3 4\n").text();
    home.run("oddsbox players rename Bob Rob").assert_refused(1, &["--merge"]);
    home.run("oddsbox players rename Bob Rob --merge").text();

    assert_eq!(roster(&home), json!([["Rob", 2], ["Zoë", 1]]));
    let id = ids(&home, "--player Zoë").remove(0);
    for command in ["history", "stats --json", &format!("review {id}"), &format!("resume {id}")] {
        let run = home.run(&format!("oddsbox {command}"));
        assert!(run.text().contains("Rob") && !run.text().contains("Bob"), "{command}");
    }
}

#[test]
fn a_deleted_match_is_in_no_list_or_figure_until_it_is_brought_back() {
    let home = Home::new();
    home.run("oddsbox box --players bot:casual").text();
    let stats = home.run("oddsbox stats --json").json();
    home.run("oddsbox export backup").text();

    let id = home.run("oddsbox delete box --json").json()["id"].as_str().unwrap().to_owned();
    assert_eq!((ids(&home, ""), ids(&home, "--deleted")), (vec![], vec![id.clone()]));
    assert_eq!(home.run("oddsbox stats --json").json()["players"], json!({}));
    home.run(&format!("oddsbox review {id}")).assert_refused(1, &["deleted"]);
    assert_eq!(home.run("oddsbox export backup --json").json()["matches"], 0);

    home.run("oddsbox delete box --undo").text();
    assert_eq!(home.run("oddsbox stats --json").json(), stats);
}

#[test]
fn another_players_daily_is_shown_only_to_scripts_and_to_those_who_have_played_it() {
    let home = Home::new();
    home.typing("oddsbox quackey daily --player Ann", "/done\n").text();
    home.run("oddsbox players add Bob").text();
    home.run("oddsbox review").assert_refused(1, &["Ann's daily", "Bob has yet to play"]);
    home.run("oddsbox review --words").assert_refused(1, &["Ann's daily"]);
    assert!(home.run("oddsbox review --player Ann").text().contains("Ann"));
    assert_eq!(home.run("oddsbox review --json").json()["match"]["seats"], json!(["Ann"]));
}

#[test]
fn a_match_that_was_played_two_ways_is_shown_both_ways_until_one_is_kept() {
    for (way, kept) in [("here", json!([7])), ("other", json!([4, 3]))] {
        let (here, other) = (Home::new(), Home::new());
        here.typing(REAL_DICE, "3 4\n").text();
        send(&here, &other);
        here.typing("oddsbox resume", "7\n").text();
        other.typing("oddsbox resume", "3 4\n").text();
        send(&other, &here);

        let history = here.run("oddsbox history");
        assert!(history.text().contains("As it is here") && history.out.contains("imported"));
        here.run(&format!("oddsbox keep box {way}")).text();

        assert!(!send(&other, &here)["lines"].to_string().contains("choose"));
        assert!(!here.run("oddsbox history").text().contains("two ways"));
        let review = here.run("oddsbox review --json").json();
        assert_eq!(review["log"]["rounds"][0]["turns"][0]["steps"][0]["tiles"], kept);
        here.run("oddsbox keep box here").assert_refused(1, &["no second way"]);
    }
}

#[test]
fn where_two_devices_choose_differently_the_earlier_is_asked_again() {
    let (first, second) = (Home::new(), Home::new());
    first.typing(REAL_DICE, "3 4\n").text();
    send(&first, &second);
    first.typing("oddsbox resume", "7\n").text();
    second.typing("oddsbox resume", "3 4\n").text();
    send(&first, &second);
    send(&second, &first);

    first.run("oddsbox keep box here").text();
    second.run("oddsbox keep box here").text();
    let asks = |from, to| send(from, to)["lines"].to_string().contains("choose");
    assert_eq!([asks(&first, &second), asks(&second, &first)], [false, true]);
}

/// All that an import brings: matches, study and a rename.
fn state(home: &Home) -> Value {
    json!([roster(home), home.run("oddsbox export -").text().contains(r#""type":"studied""#)])
}

#[test]
fn a_killed_import_leaves_the_records_as_they_were_before_it_or_after_it() {
    let from = Home::new();
    for _ in 0..12 {
        from.typing(REAL_DICE, "3 4\n").text();
    }
    from.typing("oddsbox quackey --players Bob --letters dog", "/done\n").text();
    from.typing("oddsbox quackey study --player Bob", "dog\n").text();
    from.run("oddsbox players rename Bob Rob").text();
    let export = from.run("oddsbox export -").out;
    let (before, after) = (json!([[], false]), json!([[["Rob", 13], ["Zoë", 12]], true]));

    // Each kill comes a little later, until one is too late.
    for tenths_of_ms in (0..).map(|step| step * step) {
        let home = Home::new();
        home.write("records", &export);
        let mut import =
            home.command("oddsbox import records").stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(Duration::from_micros(100 * tenths_of_ms));
        import.kill().unwrap();
        let was_done = import.wait().unwrap().success();

        let left = state(&home);
        assert!(left == after || left == before && !was_done, "{left}");
        if was_done {
            break;
        }
    }
}

#[test]
fn the_next_command_finishes_an_import_whose_files_were_all_written_and_discards_any_other() {
    let journal = include_str!("../fixtures/format-2.jsonl");
    for (marker, matches) in [("whole", 1), ("", 0)] {
        let home = Home::new();
        home.write("data/matches/box-1.jsonl.incoming", journal);
        home.write("data/incoming", marker);

        assert_eq!(ids(&home, "").len(), matches);
        assert_eq!(fs::read_dir(home.path("data/matches")).unwrap().count(), matches);
        assert!(!home.path("data/incoming").exists());
    }
}

#[test]
fn a_rename_or_deletion_that_was_cut_off_has_not_happened_and_can_be_made_again() {
    let home = Home::new();
    home.typing(REAL_DICE, "3 4\n").text();
    for command in ["oddsbox players rename Bob Rob", "oddsbox delete box"] {
        let before = roster(&home);
        home.run(command).text();
        let after = roster(&home);

        let changes = home.read("data/players/changes.jsonl");
        home.write("data/players/changes.jsonl", &changes[..changes.len() - 5]);
        assert_eq!(roster(&home), before);
        home.run(command).text();
        assert_eq!(roster(&home), after);
    }
}

#[test]
fn a_bare_resume_takes_a_match_of_whoever_is_playing() {
    let home = Home::new();
    for name in ["Bob", "Ann"] {
        home.typing(&format!("oddsbox box --real-dice --players {name}"), "3 4\n").text();
    }
    let resumed =
        |flags| home.run(&format!("oddsbox resume --json {flags}")).each("match-start", "players");
    assert_eq!(resumed(""), json!([["Ann"]]));

    home.run("oddsbox players choose Bob").text();
    assert_eq!([resumed(""), resumed("--player ann")], [json!([["Bob"]]), json!([["Ann"]])]);
    home.run("oddsbox players add Cy").text();
    home.run("oddsbox resume").assert_refused(1, &["Cy has no unfinished match"]);
}

#[test]
fn a_game_is_named_in_any_case() {
    let home = Home::new();
    home.typing(REAL_DICE, "3 4\n").text();
    assert_eq!(["--game BOX", "--game Quackey"].map(|flags| ids(&home, flags).len()), [1, 0]);
}
