//! What is said of a word: whether it is common, and what it means.

use serde_json::{Value, json};

use crate::http::Server;
use crate::program::Home;

fn column(answer: &Value, field: &str) -> Value {
    answer["words"].as_array().unwrap().iter().map(|word| word[field].clone()).collect()
}

#[test]
fn words_are_looked_up_with_their_commonness_and_meaning() {
    let answer = Home::new().run("oddsbox quackey words Geese arvo govt --json").json();
    assert_eq!(column(&answer, "common"), json!([true, false, false]));

    let definitions = column(&answer, "definition");
    assert!(definitions[0].as_str().unwrap().starts_with("goose: "));
    assert_eq!(definitions[2], Value::Null);
}

#[test]
fn a_lists_own_definition_comes_first_and_is_escaped_in_a_terminal() {
    let home = Home::new();
    home.write("words", "CAT\ta \x1b[2Jpet\nGEESE\t12\nZZZZ\t7\n");
    let look_up = "oddsbox quackey words cat geese zzzz --word-list words";

    let definitions = column(&home.run(&format!("{look_up} --json")).json(), "definition");
    assert_eq!([&definitions[0], &definitions[2]], [&json!("a \x1b[2Jpet"), &Value::Null]);
    assert!(definitions[1].as_str().unwrap().starts_with("goose: "));

    let shown = home.run(&format!("{look_up} --color always"));
    assert!(shown.text().contains("[2Jpet") && !shown.text().contains("\x1b[2J"));
}

#[test]
fn the_page_is_told_a_meaning_from_its_matchs_list() {
    let home = Home::new();
    home.write("words", "cat\ta pet of mine\n");
    let played = home.typing("oddsbox quackey --letters cat --word-list words --json", "/done\n");
    let id = &played.each("match-start", "id")[0];

    let server = Server::start(&home);
    let define = |word, id| json!({ "ask": "define", "word": word, "id": id });
    assert_eq!(server.ask(&server.host, "page", define(" Cat", id)), "a pet of mine");
    assert_eq!(server.ask(&server.host, "page", define("../x", id)), Value::Null);

    let guest = server.invite(&server.open("quackey", json!({})), 0);
    assert_eq!(server.send(&guest, "page", &define("cat", id).to_string()).0, 403);
}

#[test]
fn the_page_is_told_a_meaning_though_its_match_cannot_be_saved() {
    let home = Home::new();
    home.write("data/matches", "not a folder");
    let server = Server::start(&home);
    let path = server.open("quackey", json!({}));

    let define = json!({ "ask": "define", "word": "geese", "id": path.strip_prefix("matches/") });
    assert!(server.ask(&server.host, "page", define).as_str().unwrap().starts_with("goose: "));
}

#[test]
fn a_bot_goes_on_with_a_play_that_it_began_on_the_released_list() {
    let home = Home::new();
    let played =
        home.run("oddsbox quackey --players bot:casual --letters cadifrhusk --json --seed 1");
    let name =
        format!("data/matches/{}.jsonl", played.each("match-start", "id")[0].as_str().unwrap());
    let hash = &played.each("match-start", "word_list")[0]["hash"];

    let journal = home.read(&name).replace(hash.as_str().unwrap(), "2f1533e7ba0c81ff");
    let until_rack = &journal[..journal.find(r#"{"type":"accepted""#).unwrap()];
    let other_word = json!({
        "type": "accepted", "player": "bot:casual", "word": "chafs", "score": 200, "left_ms": 170_000,
    });
    home.write(&name, format!("{until_rack}{other_word}\n"));

    let resumed = home.run("oddsbox resume --json");
    assert_eq!(resumed.each("accepted", "word")[0], played.each("accepted", "word")[0]);
    assert!(resumed.each("play-end", "score")[0].as_i64() > Some(200));
}
