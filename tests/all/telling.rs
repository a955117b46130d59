//! What a match says, as line mode prints it and the page is sent it.

use serde_json::{Value, json};

use crate::http::Server;
use crate::program::Home;

/// A turn with real dice that shuts the 2 and is stuck, on 43.
const STUCK: &str = "1 1\n2\n1 1\n";
/// One that shuts the 9 as well, on 34.
const BETTER: &str = "4 5\n9\n1 1\n2\n1 1\n";
const RACK: &str = "oddsbox quackey --letters cadifrhusk";

#[test]
fn a_hint_on_the_page_is_recorded_when_it_is_shown() {
    let home = Home::new();
    let server = Server::start(&home);
    let path = server.open("box", json!({ "real-dice": "on" }));
    let id = path.strip_prefix("matches/").unwrap();
    let faces = json!({ "seat": 0, "do": "faces", "faces": [4, 5] });
    server.ask(&server.host, &format!("{path}/commands"), faces);

    let watch = json!({ "ask": "watch", "id": id, "version": null, "seen": null });
    assert_eq!(server.ask(&server.host, "page", watch)["board"]["hint"], Value::Null);
    let hint = |seen: u32| {
        server.ask(&server.host, "page", json!({ "ask": "hint", "id": id, "seen": seen }))
    };
    // One that was asked for an earlier choice marks nothing.
    assert_eq!(hint(2)["board"]["hint"], Value::Null);
    let helped = hint(3);
    assert_eq!(helped["board"]["hint"]["parts"][0]["table"]["rows"][0][0], "9");

    drop(server);
    assert_eq!(home.typing("oddsbox resume --json", "9\n").each("shut", "aided"), json!([true]));
}

#[test]
fn with_the_coach_off_no_odds_are_shown() {
    let shows_odds = |coach: &str| {
        let line = format!("oddsbox box --real-dice --players Ann,Bob --coach {coach}");
        let text = Home::new().typing(&line, &[STUCK, BETTER].concat()).text().to_owned();
        text.contains('%')
    };
    assert_eq!([shows_odds("review"), shows_odds("off")], [true, false]);
}

#[test]
fn a_match_of_four_for_stakes_says_who_won_and_who_pays_whom() {
    let home = Home::new();
    let round = [STUCK, BETTER, STUCK, STUCK].concat();
    let left = home.typing("oddsbox box --real-dice --players Ann,Bob,Cy,Di --ante 2", &round);
    let payments = "To settle up: Ann pays Bob 2.00, Cy pays Bob 2.00, Di pays Bob 2.00.";
    assert!(
        left.text()
            .contains(&format!("{payments}\nThe match is saved. To go on: oddsbox resume box-"))
    );
    assert!(home.run("oddsbox history").text().contains("Unfinished; Bob leads with 1 round"));

    home.typing("oddsbox resume", &format!("y\n{round}n\n")).text();
    assert!(home.run("oddsbox history").text().contains("Shared by Bob and Cy, with 1 round each"));
}

#[test]
fn the_next_bonus_says_how_many_words_of_each_length_it_takes() {
    let played = Home::new().typing(RACK, "card\n/sheet\n");
    assert!(played.text().contains("5 more words of 3 letters and 4 of 4 letters for 300 bonus"));
}

#[test]
fn a_play_ends_on_its_result_and_the_words_come_on_request() {
    let home = Home::new();
    let played = home.typing("oddsbox quackey --real-dice", "cadifrhusk\ncard\n/done\n/words\n");
    let (_, after_score) = played.text().split_once("Player 1 scores 120").unwrap();
    let (unasked, asked) = after_score.split_once("Another rack?").unwrap();
    assert!(unasked.contains("Missed:") && unasked.lines().count() < 8, "{unasked}");
    assert_eq!(played.text().matches("Every word of CADIFRHUSK").count(), 1);
    assert!(asked.contains("Every word of CADIFRHUSK"));
    assert!(home.run("oddsbox review --words").text().contains("Every word of CADIFRHUSK"));
}

#[test]
fn the_totals_are_printed_once_a_round() {
    let line = "oddsbox quackey --players Ann,Bob --rounds 2 --seed 1";
    let played = Home::new().typing(line, &"/shuffle\n/done\n".repeat(4));
    assert_eq!(played.text().matches("Player  Round").count(), 2);
}
