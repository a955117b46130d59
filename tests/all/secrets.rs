//! Where all play one rack, people see no answers until everyone has finished.

use serde_json::json;

use crate::program::Home;

const ONE_RACK: &str = "oddsbox quackey --letters cadifrhusk --seed 1";

/// The words that the first play made and missed, which JSON never hides.
fn answers(home: &Home) -> Vec<String> {
    let play = home.run("oddsbox review --json").json()["log"]["plays"][0].clone();
    let made = play["words"].as_array().unwrap().iter();
    let missed = play["missed"].as_array().unwrap().iter().map(|missed| &missed["word"]);
    made.chain(missed).map(|word| word.as_str().unwrap().to_owned()).collect()
}

fn shown<'a>(answers: &'a [String], text: &str) -> Vec<&'a String> {
    let is_shown = |answer: &&String| {
        text.split(|c: char| !c.is_alphanumeric()).any(|word| word == answer.as_str())
    };
    answers.iter().filter(is_shown).collect()
}

#[test]
fn a_persons_words_are_sealed_from_the_end_of_the_play_until_all_have_finished() {
    let home = Home::new();
    let first = home.typing(&format!("{ONE_RACK} --players Ann,Bob"), "shark\n/done\n/help\n");
    let answers = answers(&home);
    assert!(answers.len() > 5 && answers[0] == "shark");

    let (_, after_ann) = first.text().rsplit_once("Ann, 200 points").unwrap();
    assert!(after_ann.contains("Ann scores 200") && !after_ann.contains("Sheet:"));
    for text in [after_ann, home.run("oddsbox review").text(), home.run("oddsbox resume").text()] {
        assert_eq!(shown(&answers, text), Vec::<&String>::new(), "{text}");
    }
    assert!(home.run("oddsbox review --csv").text().contains(",shark,"));

    assert!(home.typing("oddsbox resume", "/done\n").text().contains("Ann, 200  shark*"));
    assert!(home.run("oddsbox review").text().contains("Words:   shark*"));
}

#[test]
fn par_is_kept_back_until_all_have_finished() {
    let home = Home::new();
    let first = home.typing(&format!("{ONE_RACK} --players Ann,Bob"), "shark\n/done\n");
    assert!(first.text().contains("Ann scores 200.\n"));
    for text in [first.text(), home.run("oddsbox review").text()] {
        assert!(!text.contains("2600") && !text.contains("5300"), "{text}");
    }
    assert!(home.typing("oddsbox resume", "/done\n").text().contains("par 2600, perfect 5300"));
}

#[test]
fn the_words_of_a_bot_that_plays_first_are_sealed_too() {
    let home = Home::new();
    let first = home.run(&format!("{ONE_RACK} --players bot:perfect,Bob"));
    let answers = answers(&home);
    assert!(answers.len() > 10);
    for text in [first.text(), home.run("oddsbox review").text()] {
        assert_eq!(shown(&answers, text), Vec::<&String>::new(), "{text}");
    }

    let rest = home.typing("oddsbox resume", "/done\n");
    let (_, unsealed) = rest.text().split_once("Who found what").unwrap();
    assert_eq!(shown(&answers, unsealed).len(), answers.len());
}

#[test]
fn json_hides_nothing() {
    let run = Home::new().typing(&format!("{ONE_RACK} --players Ann,Bob --json"), "shark\n/done\n");
    assert_eq!(run.each("accepted", "word"), json!(["shark"]));
    assert_ne!(run.each("play-end", "missed")[0], json!([]));
}
