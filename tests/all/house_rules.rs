//! Shut the Box's house rules, from the flag to the journal.

use serde_json::json;

use crate::program::Home;

#[test]
fn one_die_is_forced_once_the_high_tiles_are_shut() {
    let home = Home::new();
    let game = "oddsbox box --tiles 7 --one-die high-shut-forced --real-dice";
    let run = home.typing(&format!("{game} --json"), "3 4\n7\n3 4\n");
    assert_eq!(run.each("prompt", "dice_allowed"), json!([[2], null, [1], [1]]));
    assert_eq!(run.each("rejected", "reason"), json!(["dice-count"]));

    let help = home.typing("oddsbox resume", "/help\n");
    assert!(help.text().contains("Once 7 is shut, you roll one die."), "{}", help.out);
}

#[test]
fn every_turn_starts_with_the_chosen_tiles_after_a_resume_too() {
    let home = Home::new();
    let game = "oddsbox box --start 4-9 --players Ann,Bob --real-dice --json";
    let ann = home.typing(game, "4 5\n8 1\n9\n1 2\n");
    assert_eq!(ann.each("match-start", "rules")[0]["start"], json!([4, 5, 6, 7, 8, 9]));
    assert_eq!(ann.each("rejected", "reason"), json!(["not-open"]));
    assert_eq!(ann.each("turn-end", "score"), json!([30]));

    let bob = home.run("oddsbox resume --json");
    assert_eq!(bob.each("prompt", "open"), json!([[4, 5, 6, 7, 8, 9]]));
}

#[test]
fn a_start_is_read_as_people_type_it_and_said_in_their_words() {
    let home = Home::new();
    let three_down = "9 tiles, starting with 4 to 9 open, one die once 7, 8 and 9 are shut";
    for (start, words) in [
        ("4,5,6,7,8,9", three_down),
        ("'9, 8 4..7'", three_down),
        ("1.3.7.9", "9 tiles, starting with 1, 3, 7 and 9 open, one die once 7 and 9 are shut"),
        ("5", "9 tiles, starting with 5 open, one die or two"),
        ("All", "9 tiles, one die once 7, 8 and 9 are shut"),
    ] {
        let run = home.run(&format!("oddsbox box solve --start {start}"));
        let text = run.text().split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn advice_begins_at_the_start_and_refuses_what_cannot_be() {
    let home = Home::new();
    let advice = home.run("oddsbox box advise --start 5 --goal shut --json").json();
    assert_eq!(advice["value"], 1.0 / 6.0);

    for (flags, mention) in [
        ("--start 4-9 --open 1,4", "tile 1 is never open"),
        ("--start 4,10", "no tile 10"),
        ("--start 4-6,5", "tile 5 is there twice"),
        ("--start 9-4", "from 1 to 12"),
        ("--start 0", "from 1 to 12"),
        ("--start ,", "from 1 to 12"),
    ] {
        home.run(&format!("oddsbox box advise {flags}")).assert_refused(2, &["--start", mention]);
    }
}
