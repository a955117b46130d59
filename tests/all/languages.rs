//! `--language` in each command, and lists that the page hands in.

use serde_json::{Value, json};

use crate::http::Server;
use crate::program::Home;

const SPANISH: &str = "año\tdoce meses\nano\ncaño\ncaños\ncanción\ncoña\nred\n";
const IN_SPANISH: &str = "--word-list es.txt --language es";

fn with_spanish() -> Home {
    let home = Home::new();
    home.write("es.txt", SPANISH);
    home
}

#[test]
fn every_subcommand_reads_letters_in_the_language() {
    let home = with_spanish();
    let run = |line: &str| home.typing(&format!("oddsbox quackey {line} {IN_SPANISH}"), "AÑO\n");

    let solved = run("solve AÑÓCS --json").json();
    assert_eq!(solved["words"], json!(["año", "caño", "coña", "caños"]));
    assert_eq!(run("solve --batch -").text(), "año\t1\t60\taño\n");
    assert!(run("bot añocs").text().ends_with("It scores 400 (perfect 400).\n"));
    assert_eq!(run("bot añocs --json").json()["par"], 0);

    // The English meaning of red is no use here.
    let words = &run("words Año red --json").json()["words"];
    assert_eq!(
        [&words[0]["definition"], &words[1]["definition"]],
        [&json!("doce meses"), &Value::Null]
    );
}

#[test]
fn a_list_that_is_named_is_studied_alone() {
    let home = with_spanish();
    home.typing("oddsbox quackey --letters dog --json", "/done\n").text();
    home.typing(&format!("oddsbox quackey --letters año {IN_SPANISH} --json"), "/done\n").text();

    let wrong_then_right = "ano\nAÑO\n";
    let study =
        home.typing(&format!("oddsbox quackey study {IN_SPANISH} --json"), wrong_then_right);
    assert_eq!(study.each("studied", "correct"), json!([false, true]));
    assert_eq!(study.each("studied", "definition")[1], "doce meses");
    assert_eq!(home.run("oddsbox quackey study --json").each("prompt", "letters"), json!(["dgo"]));
}

#[test]
fn study_asks_each_language_that_was_played_and_judges_by_its_list() {
    let home = with_spanish();
    home.typing("oddsbox quackey --letters red --json", "/done\n").text();
    home.typing(&format!("oddsbox quackey --letters red {IN_SPANISH} --json"), "/done\n").text();

    let server = Server::start(&home);
    let first_screen = server.ask(&server.host, "page", json!({ "ask": "home" }));
    assert_eq!(first_screen["practice"]["study"], "2 missed words are due");
    let answer = json!({ "letters": "der", "language": "en", "typed": "red", "once": "1" });
    let request = json!({ "ask": "study", "request": { "name": "Player 1", "answer": answer } });
    let question = &server.ask(&server.host, "page", request)["question"];
    assert_eq!(question["message"], "You missed this Spanish word. It was worth 60 points.");

    std::fs::remove_file(home.path("es.txt")).unwrap();
    let without_list = home.run("oddsbox quackey study --json");
    assert_eq!(without_list.each("prompt", "letters"), json!([]));
    assert!(without_list.err.contains("Spanish words") && without_list.err.contains("es.txt"));

    home.write("es.txt", SPANISH);
    let study = home.typing("oddsbox quackey study --json", "red\n");
    assert_eq!(study.each("prompt", "language"), json!(["es"]));
    assert_eq!(study.each("studied", "definition"), json!([null]));
}

#[test]
fn a_language_needs_a_list() {
    for command in ["oddsbox quackey", "oddsbox quackey solve haus", "qky"] {
        Home::new().run(&format!("{command} --language de")).assert_refused(2, &["--word-list"]);
    }
}

#[test]
fn a_foreign_list_needs_a_language_and_english_insists() {
    let home = with_spanish();
    for command in ["", "solve ano", "bot ano", "words", "study"] {
        let run = home.run(&format!("oddsbox quackey {command} --word-list es.txt"));
        run.assert_refused(2, &["--language: ", "es.txt:1: 5 lines", "Spanish (es)"]);
    }

    let insisting = "oddsbox quackey --letters cano --word-list es.txt --language en --json";
    assert_eq!(home.typing(insisting, "ano\n").each("accepted", "word"), json!(["ano"]));
    let resumed = home.typing("oddsbox resume --json", "cano\n");
    assert_eq!(resumed.each("accepted", "word"), json!(["cano"]));
}

#[test]
fn a_request_for_a_foreign_list_is_told_the_field_that_settles_it() {
    let home = Home::new();
    let server = Server::start(&home);
    let keep = json!({ "ask": "keep-list", "file_name": "es.txt", "text": SPANISH });
    let fields = json!({ "word-list": server.ask(&server.host, "page", keep) });

    let start = json!({ "game": "quackey", "fields": fields });
    let (status, refusal) = server.send(&server.host, "matches", &start.to_string());
    assert_eq!((status, &refusal["field"]), (400, &json!("language")));
    assert!(refusal["message"].as_str().unwrap().starts_with("Language: es.txt:1: "), "{refusal}");
}

#[test]
fn a_match_keeps_its_language_when_it_is_resumed_and_shows_no_par() {
    let home = with_spanish();
    let begun =
        home.typing(&format!("oddsbox quackey --letters añocs {IN_SPANISH} --json"), "caño\n");
    assert_eq!(begun.each("match-start", "word_list")[0]["language"], "es");

    let resumed = home.typing("oddsbox resume --json", "CAÑOS\nano\naño\n/drop AÑO\n/done\n");
    assert_eq!(resumed.each("accepted", "word"), json!(["caños", "año"]));
    assert_eq!(resumed.each("rejected", "reason"), json!(["not-makeable"]));
    assert_eq!(
        [resumed.each("play-end", "score"), resumed.each("play-end", "par")],
        [json!([320]), json!([0])]
    );

    let review = home.run("oddsbox review").text().to_lowercase();
    assert!(review.contains("(perfect 400)") && review.contains("coña"), "{review}");
    assert!(!review.split(|c: char| !c.is_alphabetic()).any(|word| word == "par"), "{review}");
}

#[test]
fn a_match_without_par_leaves_the_share_of_par_alone() {
    let home = with_spanish();
    let share = || {
        home.run("oddsbox stats --json").json()["players"]["Ann"]["quackey"]["share_of_par"].take()
    };
    home.typing("oddsbox quackey --players Ann --letters cat --json", "cat\n/done\n").text();
    assert_eq!(share(), 60.0 / 70.0);

    let in_spanish = format!("oddsbox quackey --players Ann --letters año {IN_SPANISH} --json");
    home.typing(&in_spanish, "año\n/done\n").text();
    assert_eq!(share(), 60.0 / 70.0);
}

#[test]
fn dealt_and_typed_racks_are_in_the_lists_letters() {
    let home = with_spanish();
    let play = |flags: &str, typed| {
        home.typing(&format!("oddsbox quackey {flags} {IN_SPANISH} --json"), typed)
    };
    for flags in
        ["--players bot:perfect --seed 1", "--players bot:perfect,bot:novice --same-rack --seed 1"]
    {
        let racks = play(flags, "").each("rack", "letters");
        let letters: String = racks.as_array().unwrap().iter().flat_map(Value::as_str).collect();
        assert!(
            !letters.is_empty() && letters.chars().all(|c| "acdeinñors".contains(c)),
            "{racks}"
        );
    }
    assert_eq!(play("--real-dice", "ÑÑAOCSREDÍ\n").each("rack", "letters"), json!(["ññaocsredi"]));
}

#[test]
fn a_new_match_needs_a_rack_with_a_word() {
    let home = Home::new();
    for flags in ["--letters at", "--letters qqqq", "--letters cat --vulnerable"] {
        home.run(&format!("oddsbox quackey {flags}")).assert_refused(2, &["--letters", "no word"]);
    }
    home.run("oddsbox quackey --letters groß").assert_refused(2, &["--letters", "'ß'"]);
    assert_eq!(home.run("oddsbox history --json").json()["matches"], json!([]));
    assert_eq!(home.run("oddsbox quackey solve at --json").json()["count"], 0);
}

#[test]
fn a_list_from_the_page_goes_on_in_a_terminal_and_names_no_file() {
    let home = with_spanish();
    let server = Server::start(&home);
    let keep = json!({ "ask": "keep-list", "file_name": "../mi lista.txt", "text": SPANISH });
    let copy = server.ask(&server.host, "page", keep.clone());
    let path =
        server.open("quackey", json!({ "word-list": copy, "language": "es", "letters": "año" }));
    assert_eq!(server.send(&server.invite(&path, 0), "page", &keep.to_string()).0, 403);

    for name in ["es.txt", "copy:../../es/x", "copy:../../../../es.txt"] {
        let setup = json!({ "ask": "setup", "game": "quackey", "fields": { "word-list": name } });
        assert_eq!(server.send(&server.host, "page", &setup.to_string()).0, 400, "{name}");
    }
    drop(server);

    home.run("oddsbox export records.oddsbox").text();
    assert_eq!(
        home.typing("oddsbox resume --json", "año\n").each("accepted", "word"),
        json!(["año"])
    );

    let elsewhere = Home::new();
    elsewhere.write("records.oddsbox", home.read("records.oddsbox"));
    assert!(elsewhere.run("oddsbox import records.oddsbox").text().contains("1 new word list."));
    assert!(!elsewhere.run("oddsbox import records.oddsbox").text().contains("word list"));
    let resumed = elsewhere.typing("oddsbox resume --json", "año\n");
    assert_eq!(resumed.each("accepted", "word"), json!(["año"]));

    std::fs::remove_dir_all(elsewhere.path("data/lists")).unwrap();
    let left_out = &elsewhere.run("oddsbox export again.oddsbox --json").json()["left_out"];
    assert_eq!(*left_out, json!(["the word list mi lista.txt is not kept here"]));
}
