//! Quackey in line mode: allowed words, meanings, lessons, and the same rack.

use serde_json::json;

use crate::program::Home;

const RACK: &str = "oddsbox quackey --letters cadifrhusk --time off";

#[test]
fn a_word_gets_one_line_and_the_sheet_comes_when_asked_for() {
    let run = Home::new().typing(RACK, "card\nhard\n/sheet\n");
    let (_, after_first) = run.text().split_once("card").unwrap();
    let (between, after_second) = after_first.split_once("hard").unwrap();
    assert_eq!(between.lines().count(), 3, "{between}");
    assert!(between.contains("CADIFRHUSK") && after_second.contains("card"));
}

#[test]
fn an_allowed_word_is_marked_in_the_review() {
    let home = Home::new();
    let run = home.typing(RACK, "card\ncards\n/accept\n/done\n");
    assert!(run.text().contains("/accept allows it") && run.text().contains("scores 320"));
    assert!(home.run("oddsbox review").text().contains("card, cards (allowed)"));
    assert_eq!(
        home.run("oddsbox review --json").json()["log"]["plays"][0]["allowed"],
        json!(["cards"])
    );
}

#[test]
fn a_play_above_par_still_has_a_lesson() {
    let home = Home::new();
    home.write("list.txt", "cat\nact\ncart\nartic\n");
    let play = "oddsbox quackey --letters catri --time off --word-list list.txt";
    let run = home.typing(&format!("{play} --json"), "cat\ncart\n/done\n");
    let expected = json!({
        "best": ["artic", "cart", "act", "cat"],
        "near_misses": [
            { "word": "artic", "points": 200, "earns_bonus": false },
            { "word": "act", "points": 10, "earns_bonus": false },
        ],
        "words": ["artic", "cart", "act", "cat"],
    });
    let mut lesson = run.each("play-end", "lesson")[0].clone();
    let by_length = |word: &serde_json::Value| (9 - word.to_string().len(), word.to_string());
    lesson["best"].as_array_mut().unwrap().sort_by_key(by_length);
    assert_eq!(lesson, expected);

    home.typing(play, "cat\ncart\n/done\n").text();
    let run = home.run("oddsbox review --words");
    for part in ["of five letters was worth 200", "beside a perfect one", "The rack holds 4 words"]
    {
        assert!(run.text().contains(part), "{part} in {}", run.text());
    }
}

#[test]
fn real_dice_are_typed_once_a_round_and_the_only_finder_of_a_word_is_marked() {
    let play = "oddsbox quackey --players Ann,Bob --same-rack --real-dice --time off --rounds 1";
    let run = Home::new().typing(play, "cadifrhusk\ncard\n/done\ncard\nhard\n/done\n");
    assert!(run.text().contains("Bob, 140  card, hard*\n  Ann, 120  card\n"), "{}", run.text());
}

#[test]
fn clocks_by_seat_must_be_as_many_as_the_seats() {
    let home = Home::new();
    let run = home.run("oddsbox quackey --players Ann,Bob --time 60,off --json");
    assert_eq!(run.each("match-start", "seat_seconds"), json!([[60, null]]));
    home.run("oddsbox quackey --players 3 --time 60,180").assert_refused(2, &["2 clocks", "3"]);
    home.run("oddsbox quackey --players 2 --time 60,").assert_refused(2, &["60,180"]);
    home.run("oddsbox quackey bot cat --time 60,180").assert_refused(2, &["only in a match"]);
}

#[test]
fn during_a_play_only_the_sheets_words_are_defined() {
    let run =
        Home::new().typing(&format!("{RACK} --json"), "/define shark\nshark\n/define Shark\n");
    assert!(run.each("rejected", "message")[0].as_str().unwrap().contains("that you have played"));
    assert!(run.each("definition", "definition")[0].as_str().unwrap().contains("fish"));
}

#[test]
fn the_near_misses_name_the_nearest_bonus_that_the_rack_allowed() {
    let home = Home::new();
    home.typing(RACK, "car\nair\naid\nask\nfar\ncard\nhard\n/done\n").text();
    let run = home.run("oddsbox review --words");
    assert!(
        run.text().contains("3 more words of 4 letters would also have earned 300 bonus points.")
    );
}
