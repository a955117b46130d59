//! Line mode and JSON Lines.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::program::Home;

const SHUT_THREE_TILES: &str = "oddsbox box --tiles 3 --real-dice --players Ann,Bob --ante '$2,50'";

#[test]
fn bad_answers_are_named_and_asked_again() {
    let typed = format!(
        "5\n7 1\n\n6 4\n9 2\n5 5\nbanana\n/nope\n0 10\n5 3 2\n{}\n 7+3 \n",
        "9".repeat(5000)
    );
    let run = Home::new().typing("oddsbox box --real-dice --max-shut 2 --json", &typed);
    let reasons = "dice-count bad-face unreadable wrong-sum repeated-tile unreadable unreadable not-open too-many-tiles unreadable";
    assert_eq!(run.each("rejected", "reason"), json!(reasons.split(' ').collect::<Vec<_>>()));
    assert_eq!(run.each("shut", "tiles"), json!([[7, 3]]));
}

#[test]
fn the_ante_changes_between_rounds_and_the_first_seat_moves_on() {
    let run =
        Home::new().typing(&format!("{SHUT_THREE_TILES} --json"), "6\n\nante 10\nY\n6\n\nn\n");
    let winnings = json!([{ "Ann": 250, "Bob": -250 }, { "Ann": -750, "Bob": 750 }]);
    assert_eq!(run.each("round-end", "winnings_cents"), winnings);
    assert_eq!(run.each("match-end", "winners"), json!([["Ann", "Bob"]]));
}

#[test]
fn undo_goes_back_entry_by_entry_even_from_the_end_of_the_round() {
    let run = Home::new()
        .typing(&format!("{SHUT_THREE_TILES} --json"), "6\n\n/undo\n/undo\n/undo\n6 6\n6 6\n");
    assert_eq!(
        run.each("prompt", "ask"),
        json!(["roll", "tiles", "again", "tiles", "roll", "roll", "roll", "again"])
    );
    assert_eq!(run.each("rejected", "reason"), json!(["nothing-to-undo"]));
    assert_eq!(run.each("round-end", "winnings_cents")[1], json!({ "Ann": 0, "Bob": 0 }));
}

#[test]
fn undo_takes_back_a_finished_play_its_words_and_a_mistyped_rack() {
    let typed = "cadifrhusk\ncard\n/done\n/undo\n/undo\n/undo\n/undo\naersseimdl\ndismal\n/done\ncadifrhusk\n/done\n";
    let run = Home::new()
        .typing("oddsbox quackey --real-dice --players Ann,Bob --rounds 1 --json", typed);
    assert_eq!(run.each("rejected", "reason"), json!(["nothing-to-undo"]));
    assert_eq!(run.each("match-end", "totals"), json!([{ "Ann": 300, "Bob": 0 }]));
}

#[test]
fn shutting_the_box_rings_and_the_flags_silence_and_simplify_it() {
    let home = Home::new();
    let loud = home.typing(&format!("{SHUT_THREE_TILES} --color always"), "6\n\n");
    assert!(
        loud.text().contains("shuts the box!")
            && loud.out.contains('\u{7}')
            && loud.out.contains("\u{1b}[31m")
    );
    let quiet =
        home.typing(&format!("{SHUT_THREE_TILES} --no-sound --ascii"), "/help\n6\n?\nhint\n\n");
    assert!(
        quiet.text().chars().all(|c| c == '\n' || c == ' ' || c.is_ascii_graphic()),
        "{}",
        quiet.out
    );
}

#[test]
fn the_tutor_asks_before_a_costly_move_only() {
    let run = Home::new().typing(
        "oddsbox box --real-dice --coach tutor --json",
        "6 3\n4 3 2\nn\n9\n4 4\n5 2 1\ny\n",
    );
    assert_eq!(
        run.each("prompt", "ask"),
        json!(["roll", "tiles", "sure", "tiles", "roll", "tiles", "sure", "roll"])
    );
    assert_eq!(run.each("shut", "tiles"), json!([[9], [5, 2, 1]]));
}

#[test]
fn at_a_word_prompt_only_a_slash_makes_a_command() {
    let home = Home::new();
    let run = home.typing(
        "oddsbox quackey --letters helpquitdone --json",
        "help\nquit\ndone\n\n/drop quit\n/shuffle\n/done\n",
    );
    assert_eq!(run.each("accepted", "word"), json!(["help", "quit", "done"]));
    assert_eq!(run.each("play-end", "score"), json!([140]));
    let sheet = home.read(run.each("sheet", "path")[0].as_str().unwrap());
    assert!(sheet.contains("help done") && sheet.contains("depletion"), "{sheet}");
}

#[test]
fn qky_takes_its_seed_and_ends_on_an_empty_line() {
    let home = Home::new();
    home.write("words", "cat\n");
    let run = home.typing("qky 1234 --word-list words --json", "zzzzzz\n\nn\n");
    assert_eq!(run.each("match-start", "seed"), json!(["1234"]));
    assert_eq!(run.each("match-end", "totals"), json!([{ "Player 1": -200 }]));
}

#[test]
fn the_clock_runs_out_while_the_input_is_silent() {
    let home = Home::new();
    let mut command = home.command("oddsbox quackey --letters cat --time 1 --json");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(
        lines.filter(|line| line.as_ref().unwrap().contains(r#""timed_out":true"#)).count(),
        1
    );
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_refused_flag_is_never_obeyed_by_the_terminal() {
    let run = Home::new().run("oddsbox box --color always --players 'Ann\u{1b}[2J\u{9b}'");
    run.assert_refused(2, &["control character"]);
    assert!(!run.err.contains(['\u{1b}', '\u{9b}']));
}

#[test]
fn bad_flags_name_the_value_and_the_limit() {
    let home = Home::new();
    for (flags, mentions) in [
        ("box --players 7", ["7", "6"]),
        ("box --players Zed,zed", ["zed", "taken"]),
        ("box --tiles 300", ["300", "12"]),
        ("box --tiles 10 --scoring digits", ["10", "9"]),
        ("box --ante 1000001", ["1000001", "1000000"]),
        ("box --rounds -1", ["-1", "100000"]),
        ("quackey --time 0", ["86400", "off"]),
        ("quackey --letters ab1", ["'1'", "a to z"]),
        ("invasion start -n 99999999999", ["99999999999", "10000000"]),
        ("invasion start -n 11 --landing spread", ["11", "10"]),
    ] {
        home.run(&format!("oddsbox {flags}")).assert_refused(2, &mentions);
    }
}

#[test]
fn a_mark_that_reverses_text_never_reaches_the_terminal_or_a_spreadsheet() {
    let home = Home::new();
    home.write("l\u{202e}st", "cat\n");
    let game = "oddsbox quackey --letters cat --seed s\u{202e}d --word-list l\u{202e}st";
    let mut runs = vec![home.typing(game, "c\u{202e}t\n/x\u{202e}\n/drop \u{202e}\n/done\n")];
    for command in [
        "review",
        "review --csv",
        "history --csv",
        "review \u{202e}",
        "quackey words --word-list l\u{202e}st",
        "quackey words c\u{202e}t",
        "invasion check --file m\u{202e}p",
        "box --tiles \u{202e}",
    ] {
        runs.push(home.run(&format!("oddsbox {command}")));
    }

    for run in runs {
        let all = run.out + &run.err;
        assert!(!all.contains('\u{202e}') && all.contains(r"\u{202e}"), "{all}");
    }
}

#[test]
fn help_on_one_rack_has_the_points_and_no_target() {
    let home = Home::new();
    let help = |flags: &str| {
        let run =
            home.typing(&format!("oddsbox quackey --players Ann,Bob --seed 1 {flags}"), "/help\n");
        run.text().split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert!(help("").contains("somebody has 5000 or after 20 rounds"));

    let one_rack = help("--letters cadifrhusk");
    assert!(!one_rack.contains("5000") && !one_rack.contains("20 rounds"), "{one_rack}");
    assert!(one_rack.contains("First word Each further 3 60 10"), "{one_rack}");
}

#[test]
fn help_lists_only_what_works_at_its_prompt() {
    let run = Home::new().typing(SHUT_THREE_TILES, "/help\n6\n/help\n\n/help\n");
    let commands = |help: &str| -> Vec<String> {
        let lines = help.lines().skip(1).take_while(|line| !line.is_empty());
        lines.map(|line| line[..14].trim().to_owned()).collect()
    };
    let lists: Vec<_> = run.text().split("Here you can type").skip(1).map(commands).collect();
    assert_eq!(lists[0], ["3 4", "hint", "/join NAME", "/leave NAME", "/end", "/quit"]);
    assert_eq!(
        lists[1],
        ["7 3", "cheat or ?", "hint", "/join NAME", "/leave NAME", "/undo", "/end", "/quit"]
    );
    assert_eq!(
        lists[2],
        ["y or n", "ante 5", "/join NAME", "/leave NAME", "/undo", "/end", "/quit"]
    );
}

#[test]
fn a_doubtful_word_list_is_warned_of_as_a_match_begins() {
    let home = Home::new();
    home.write("words", "cat,dog,act\n");
    let run = home.run("oddsbox quackey --letters cat --word-list words");
    assert_eq!(run.err.matches("words:1: this line has several words").count(), 1, "{}", run.err);
}

#[test]
fn the_review_of_an_ended_match_totals_only_its_whole_rounds() {
    let home = Home::new();
    let plays = ["car", "card", "chairs"].map(|word| format!("cadifrhusk\n{word}\n/done\n"));
    home.typing("oddsbox quackey --players Ann,Bob --real-dice", &(plays.concat() + "/end\n"))
        .text();

    let review = home.run("oddsbox review");
    let (_, totals) = review.text().split_once("Totals").unwrap();
    let figures: Vec<&str> = totals.split_whitespace().collect();
    assert!(figures.windows(2).any(|pair| pair == ["Ann", "60"]), "{totals}");
    assert!(totals.contains("Round 2 was not over, and does not count."), "{totals}");
}
