//! The one-shot commands of the table games.

use serde_json::json;

use crate::program::Home;

#[test]
fn advice_knows_the_score_to_beat() {
    let flags = "--one-die low-total-forced --open 1,4,5,7,8 --roll 12 --to-beat 3 --tied 2";
    let advice = Home::new().run(&format!("oddsbox box advise {flags} --json")).json();
    assert_eq!((&advice["goal"], &advice["moves"][0]["tiles"]), (&json!("win"), &json!([8, 4])));
    assert!((advice["value"].as_f64().unwrap() - 0.168_209_876_543_209_87).abs() < 1e-12);
}

#[test]
fn impossible_questions_are_refused() {
    let home = Home::new();
    for (question, mentions) in [
        ("box advise --open 13", ["13", "12"]),
        ("box advise --open 10", ["10", "--tiles"]),
        ("box advise --open 2,2", ["2", "twice"]),
        ("box advise --roll 1", ["2 to 12", "not 1"]),
        ("box advise --open 1,2 --one-die low-total-forced --roll 7", ["1 to 6", "not 7"]),
        ("box advise --to-beat 4 --tied 3 --after 3", ["7", "6"]),
        ("box --players 3 solve", ["--players", "after"]),
        ("quackey solve abc123", ["'1'", "letter"]),
    ] {
        home.run(&format!("oddsbox {question}")).assert_refused(2, &mentions);
    }
}

#[test]
fn a_batch_gives_a_line_a_rack_or_names_the_bad_one() {
    let home = Home::new();
    home.write("words", "CAT 12\r\nACT\r\nFACT\r\n");
    let batch = "oddsbox quackey solve --word-list words --batch -";
    assert_eq!(
        home.typing(batch, "TAC\r\n\r\nfact\r\n").text(),
        "tac\t2\t70\tact cat\nfact\t3\t190\tact cat fact\n"
    );
    home.typing(batch, "tac\n\nt4c\n").assert_refused(1, &["standard input:3", "'4'"]);
    for racks in ["c,a,t\nquack,cats\n", "cat\nquack\tcats\n"] {
        home.typing(batch, racks).assert_refused(1, &["standard input:2", "several racks"]);
    }
    home.run("oddsbox quackey solve quack,cats").assert_refused(2, &["several racks"]);
}

#[test]
fn a_word_list_with_several_words_on_a_line_is_warned_of() {
    let home = Home::new();
    let warnings = |list: &str| {
        let run = home.typing("oddsbox quackey words --word-list - --json", list);
        assert!(run.json()["size"].as_u64() > Some(0));
        run.err
    };
    for (list, mention) in [
        ("cat,dog,act", "input:1: this line has several words parted by commas"),
        (
            "zoo\r\n\r\ncat; dog\r\n\"act\"\t\"fact\"",
            "input:3: 2 lines, from this one, have several",
        ),
        ("cat dog act", "input:1: this line has several words parted by spaces"),
    ] {
        assert!(warnings(list).contains(mention), "{list}");
    }
    for list in [
        "cat,,\ndog,,",
        "word,count\ncat,91",
        "cat\ta pet\ndog/S\nice cream",
        "cat a pet",
        "dog,a friendly barking animal\nbat,a small flying mammal",
    ] {
        assert_eq!(warnings(list), "", "{list}");
    }
}

#[test]
fn the_perfect_bot_earns_the_solvers_score() {
    let home = Home::new();
    let solved = home.run("oddsbox quackey solve aersseimdl --json").json();
    assert_eq!(
        home.run("oddsbox quackey bot aersseimdl --json").json()["score"],
        solved["max_score"]
    );
    assert_eq!(solved["count"], solved["words"].as_array().unwrap().len());
}

#[test]
fn solve_marks_offensive_words() {
    assert_eq!(
        Home::new().run("oddsbox quackey solve this --json").json()["offensive"],
        json!(["shit"])
    );
}
