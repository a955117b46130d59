//! `invasion start` and `check`.

use serde_json::json;

use crate::program::Home;

#[test]
fn the_original_command_lines_work_as_typed_in_any_folder() {
    let home = Home::new();
    let run = home.run(
        r#"invasion start --file="./assets/small_world.txt" --numAliens=10 --advancedTech=true"#,
    );
    assert!(
        run.text().lines().all(|line| jiff::civil::DateTime::strptime(
            "%Y/%m/%d %H:%M:%S ",
            &line[..20]
        )
        .is_ok())
    );
    assert!(run.out.contains("Beijing south=Mumbai west=Tokyo"));
    for help in ["invasion", "invasion help", "invasion start -h"] {
        assert!(home.run(help).text().contains("--numAliens=10"));
    }
    let bare = home.run("invasion start --timestamps=False --advanced-tech True --aliens 3");
    assert!(bare.text().starts_with("The World:\n"));
}

#[test]
fn the_saved_map_is_the_final_listing() {
    let home = Home::new();
    let first = home.run("oddsbox invasion start --map big --seed 3 --out ruins --json");
    let second = home.run("oddsbox invasion start --file ruins --strict --json");
    assert_eq!(first.each("world", "cities")[1], second.each("world", "cities")[0]);
    assert_eq!(json!([home.read("ruins").lines().count()]), first.each("end", "cities_left"));
}

#[test]
fn a_map_is_read_in_utf_16_and_refused_in_latin_1() {
    let home = Home::new();
    home.write(
        "wide",
        "\u{feff}Zürich east=Wien\r\n"
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect::<Vec<u8>>(),
    );
    assert_eq!(home.run("oddsbox invasion check --file wide --json").json()["cities"], 2);
    home.write("old", b"Wien\r\nZ\xfcrich east=Wien");
    home.run("oddsbox invasion check --file old").assert_refused(1, &["old:2", "UTF-8"]);
}

#[test]
fn strict_turns_warnings_into_errors() {
    let (home, map) = (Home::new(), "Oak north=Elm\nelm");
    assert!(home.typing("oddsbox invasion check --file -", map).text().contains("Cities"));
    home.typing("oddsbox invasion check --file - --strict", map)
        .assert_refused(1, &["standard input:1", "--strict"]);
}

#[test]
fn start_says_when_and_where_the_survivors_were_cut_off() {
    // Whoever is in Fork goes on to a dead end. Until then it could meet the other.
    let (home, map) = (Home::new(), "Fork east=Left west=Right");
    let start = "oddsbox invasion start --file - -n 2 --landing spread --seed";
    let mut turns = Vec::new();
    for seed in 1..=12 {
        let run = home.typing(&format!("{start} {seed} --json"), map);
        let end = |field| run.each("end", field)[0].clone();
        if end("fate") == "extinct" {
            assert_eq!(
                [end("last_fight"), end("cut_off"), end("places")],
                [json!(1), json!(null), json!([])]
            );
            continue;
        }

        assert_eq!([end("fate"), end("last_fight")], [json!("isolated"), json!(0)]);
        assert_eq!(end("cut_off"), json!({ "turn": end("turn"), "places": end("places") }));
        let [first, second] = [0, 1].map(|alien| end("places")[alien].as_str().unwrap().to_owned());
        let sentence = format!(
            "Cut off on turn {}: no enemies can meet again, with alien 1 in {first} and alien 2 in {second}.",
            end("turn")
        );
        assert!(home.typing(&format!("{start} {seed}"), map).text().contains(&sentence));
        turns.push(end("turn"));
    }
    assert!(turns.contains(&json!(0)) && turns.contains(&json!(1)), "{turns:?}");
}

#[test]
fn a_city_that_is_held_is_an_event_and_needs_teams() {
    let home = Home::new();
    let start = "oddsbox invasion start --file - -n 3 --enemies outnumber";
    let run = home.typing(&format!("{start} --teams 2 --json"), "Oak");
    let held = ["turn", "city", "team", "aliens"].map(|field| run.each("held", field)[0].clone());
    assert_eq!(json!(held), json!([0, "Oak", 1, [2]]));
    let text = home.typing(&format!("{start} --teams 2"), "Oak");
    assert!(text.text().contains("Turn 0: team 1 has held Oak against alien 2\n"));
    home.typing(start, "Oak").assert_refused(2, &["--enemies outnumber", "--teams"]);
}

#[test]
fn a_trace_adds_every_landing_and_move_and_changes_nothing_else() {
    let home = Home::new();
    let start =
        "oddsbox invasion start --file - -n 2 --landing spread --max-turns 500 --seed 1 --json";
    let map = "Oak east=Elm\nElm west=Oak";
    let traced = home.typing(&format!("{start} --trace"), map);
    assert_eq!(traced.each("landed", "alien"), json!([1, 2]));
    assert_eq!(traced.each("moved", "from")[0], traced.each("landed", "city")[0]);
    assert_eq!(traced.each("moved", "city").as_array().unwrap().len(), 1000);

    let plain = home.typing(start, map);
    assert_eq!(plain.each("moved", "city"), json!([]));
    for field in ["turn", "reason", "fate", "cut_off"] {
        assert_eq!(traced.each("end", field), plain.each("end", field));
    }
}
