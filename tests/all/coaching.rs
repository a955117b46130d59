//! A coach that explains: hints, the strategy card, and luck that adds up.

use serde_json::{Value, json};

use crate::program::Home;

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn a_hint_and_advice_say_how_many_rolls_are_safe() {
    let home = Home::new();
    let advice = home.run("oddsbox box advise --open 1,2,4,5,7,9 --roll 9");
    assert!(advice.text().contains("19 of the next 36 rolls are safe"), "{}", advice.out);

    let game = "oddsbox box --start 1,2,4,5,7,9 --real-dice";
    let hints = home.typing(&format!("{game} --json"), "4 5\nhint\n").each("hint", "moves");
    let safe_rolls = [0, 1, 2].map(|place| hints[0][place]["safe_rolls"].clone());
    assert_eq!(safe_rolls, [36, 24, 19]);
    assert!(home.typing(game, "4 5\nhint\n").text().contains("24 of 36"));
}

#[test]
fn the_card_adds_up_and_its_csv_is_the_whole_strategy() {
    let home = Home::new();
    let card = home.run("oddsbox box card --json").json();
    let exceptions = card["exceptions"].as_array().unwrap();
    let sum: f64 = exceptions.iter().map(|one| number(&one["chance"]) * number(&one["cost"])).sum();
    assert_eq!(format!("{sum:.6} {:.6}", number(&card["loses"])), "0.231185 0.231185");
    assert!(exceptions.iter().any(|one| one["roll"].is_null() && one["best"] == 1));

    let csv = home.run("oddsbox box card --tiles 3 --one-die never --goal Shut --csv");
    let rows: Vec<&str> = csv.text().lines().collect();
    assert_eq!(rows[..2], ["open,roll,best,usual,cost,chance", "1 2 3,,2,2,0,1"]);
    assert_eq!(rows.iter().filter(|row| row.contains(",,")).count(), 7);

    home.run("oddsbox box card --goal win").assert_refused(2, &["score, shut"]);
    home.run("oddsbox box card --csv --json").assert_refused(2, &["choose one"]);
}

#[test]
fn luck_counts_every_roll_of_the_round() {
    let home = Home::new();
    let game = "oddsbox box --players Ann,Bob --tiles 3 --real-dice";
    let run = home.typing(game, "2 3\n3 2\n6 6\n6 6\n");
    let sentence = "The round's rolls lowered Bob's chance to win by 59.8%";
    assert!(run.text().contains(sentence), "{}", run.out);

    let coach = &home.run("oddsbox review --json").json()["coach"];
    let [ann, bob] = ["Ann", "Bob"].map(|name| &coach[name]["account"]);
    let [start, luck, cost, gifts] =
        ["start", "luck", "cost", "others_cost"].map(|part| number(&ann[part]));
    assert!((start + luck - cost + gifts - 1.0).abs() < 1e-12);
    assert!((gifts - number(&bob["cost"])).abs() < 1e-12);
    assert!((number(&ann["luck"]) + number(&bob["luck"])).abs() < 1e-12);
    assert_eq!(coach["Ann"]["luck"], ann["luck"]);
}

#[test]
fn a_journal_without_accounts_is_given_the_same_ones() {
    let home = Home::new();
    let bots = "bot:novice,bot:casual,bot:novice";
    let run = home.run(&format!("oddsbox box --players {bots} --rounds 5 --seed 1 --json"));
    let name = format!("data/matches/{}.jsonl", run.each("match-start", "id")[0].as_str().unwrap());
    let review = home.run("oddsbox review --json").json();
    assert!(number(&review["coach"]["bot:casual"]["account"]["others_cost"]) > 0.0);

    let without_accounts = |line: &str| match line.split_once(r#","accounts""#) {
        Some((start, _)) => format!("{start}}}\n"),
        None => format!("{line}\n"),
    };
    home.write(&name, home.read(&name).lines().map(without_accounts).collect::<String>());
    assert!(!home.read(&name).contains("accounts"));
    assert_eq!(home.run("oddsbox review --json").json(), review);
}

#[test]
fn a_long_matchs_figures_are_per_round_and_speak_of_no_pot() {
    let home = Home::new();
    home.run("oddsbox box --players bot:novice,bot:perfect --rounds 300 --seed 1 --json").text();
    let review = home.run("oddsbox review");
    assert!(!review.text().contains("pot"));

    let (_, findings) = review.out.split_once("Luck and skill, in chance to win a round").unwrap();
    for row in findings.lines().skip(2).take(2) {
        let cells = row.split_whitespace().filter(|cell| cell.ends_with('%'));
        let figures: Vec<f64> = cells.map(|cell| cell.replace('%', "").parse().unwrap()).collect();
        assert_eq!(figures[0], 50.0, "{row}");
        assert!((figures[..4].iter().sum::<f64>() - figures[4]).abs() < 0.25, "{row}");
    }
}

#[test]
fn a_lost_cause_has_a_chance_of_0_and_no_sign() {
    let run = Home::new().typing("oddsbox box --players Ann,Bob --real-dice --tiles 3", "3 3\n");
    assert!(run.text().contains(" 0%") && !run.out.contains("-0%"), "{}", run.out);
}

#[test]
fn a_choice_after_a_hint_or_a_warning_is_marked_and_left_out_of_accuracy() {
    let home = Home::new();
    let typed = "4 5\nhint\n9\n4 4\n5 2 1\nn\n8\nhint\n3 4\n4 3\ny\n2 3\n5\n6 6\n";
    let run = home.typing("oddsbox box --real-dice --coach tutor --json", typed);
    assert_eq!(run.each("shut", "aided"), json!([true, true, true, null]));

    let typed = "hint\n4 5\n9\n1 1\n2\n1 1\n";
    let run = home.typing("oddsbox box --real-dice --json", typed);
    assert_eq!(run.each("shut", "aided"), json!([null, null]));

    let stats = &home.run("oddsbox stats --json").json()["players"]["Player 1"]["box"];
    assert_eq!([&stats["decisions"], &stats["best_decisions"]], [1, 1]);
    assert_eq!(stats["aided_decisions"], 3);
}

#[test]
fn an_undo_brings_a_choice_back_with_its_mark() {
    let home = Home::new();
    let typed = "4 5\nhint\n5 4\n/undo\n/undo\n4 4\n8\n/undo\n/undo\n3 6\n9\n";
    let run = home.typing("oddsbox box --real-dice --json", typed);
    assert_eq!(run.each("shut", "aided"), json!([true, null, true]));

    let resumed = home.typing("oddsbox resume --json", "/undo\n8 1\n");
    assert_eq!(resumed.each("shut", "aided"), json!([true]));
}

#[test]
fn a_mark_outlasts_quitting_and_ends_with_its_round() {
    for asking in ["hint\nhint\n", "4 3 2\nn\n"] {
        let home = Home::new();
        let typed = format!("4 5\n{asking}");
        let first = home.typing("oddsbox box --real-dice --coach tutor --json", &typed);
        assert_eq!(first.each("aided", "player"), json!([]));

        let id = &first.each("match-start", "id")[0];
        let journal = home.read(&format!("data/matches/{}.jsonl", id.as_str().unwrap()));
        assert_eq!(journal.matches(r#"{"type":"aided","player":"Player 1"}"#).count(), 1);

        let resumed = home.typing("oddsbox resume --json", "9\n1 1\n2\n1 1\ny\n4 5\n9\n");
        assert_eq!(resumed.each("shut", "aided"), json!([true, null, null]), "{asking}");
    }
}

#[test]
fn a_solo_round_is_placed_among_perfect_turns_and_is_no_win() {
    let home = Home::new();
    let turn = "4 5\n9\n4 4\n8\n3 4\n7\n3 3\n6\n2 3\n5\n6 6\n";
    let place = "48% of perfectly played turns end on a worse score than 10.";
    assert!(home.typing("oddsbox box --real-dice", turn).text().contains(place));
    assert!(home.run("oddsbox review").text().contains(place));
    let stats = home.run("oddsbox stats").text().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(stats.contains("Rounds 1 Rounds alone 1 Boxes shut 0"), "{stats}");

    let stats = &home.run("oddsbox stats --json").json()["players"]["Player 1"]["box"];
    assert_eq!([&stats["wins"], &stats["solo_rounds"]], [0, 1]);
    let shares =
        home.typing("oddsbox box --real-dice --json", turn).each("round-end", "better_than");
    assert_eq!(format!("{:.2}", number(&shares[0])), "0.48");
}

#[test]
fn a_roll_can_be_undone_and_the_match_ended_while_the_tutor_is_asking() {
    let home = Home::new();
    let game = "oddsbox box --real-dice --coach tutor --json";
    let run = home.typing(game, "4 5\n4 3 2\n/undo\n4 5\n4 3 2\n/end\n");
    assert_eq!(
        run.each("prompt", "ask"),
        json!(["roll", "tiles", "sure", "roll", "tiles", "sure"])
    );
    assert_eq!(run.each("match-end", "winners"), json!([[]]));
}
