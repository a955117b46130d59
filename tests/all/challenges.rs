//! A challenge sent from one terminal to another, and answered.

use crate::program::Home;

fn code_of_latest_match(home: &Home) -> String {
    home.run("oddsbox challenge make --json").json()["code"].as_str().unwrap().into()
}

fn challenger() -> (Home, String) {
    let ann = Home::new();
    ann.typing("oddsbox quackey --players Ann --letters cadifrhusk", "card\nshard\n/done\n").text();
    let code = code_of_latest_match(&ann);
    (ann, code)
}

#[test]
fn both_friends_see_the_comparison_and_the_running_score() {
    let (ann, code) = challenger();
    let bob = Home::new();
    let played =
        bob.typing(&format!("oddsbox challenge play {code} --player Bob"), "dish\n/done\n");
    let (during, after) = played.text().split_once("Bob scores 120").unwrap();
    assert!(during.contains("the score to beat is 320") && !during.contains("shard"));
    assert!(after.contains("Only Ann  shard, card"));

    let answered = ann.run(&format!("oddsbox challenge play {}", code_of_latest_match(&bob)));
    assert!(answered.text().contains("Ann beats Bob, 320 to 120"));
    for home in [ann, bob] {
        assert!(home.run("oddsbox history").text().contains("Ann leads Bob by 1 to 0"));
    }
}

#[test]
fn a_code_that_was_cut_starts_no_match() {
    let (_, code) = challenger();
    let bob = Home::new();
    bob.run(&format!("oddsbox challenge play {} --player Bob", &code[..code.len() - 1]))
        .assert_refused(1, &["cut or changed"]);
    assert!(bob.run("oddsbox history").text().contains("There is no match"));
}

#[test]
fn a_code_is_made_from_ones_own_match_and_spoils_nobodys_daily() {
    let home = Home::new();
    home.typing("oddsbox quackey daily --player Ann", "\n/done\n").text();
    home.run("oddsbox players add Bob").text();
    home.run("oddsbox challenge make").assert_refused(1, &["Bob has no match yet"]);

    let history = home.run("oddsbox history --json").json();
    let id = history["matches"][0]["id"].as_str().unwrap();
    home.run(&format!("oddsbox challenge make {id}")).assert_refused(1, &["Bob has yet to play"]);
    assert!(home.run("oddsbox challenge make --player Ann").err.starts_with("Ann scored 0"));
}
