//! `generate`, `odds`, `sweep`, `merge` and `optimize`.

use std::collections::HashMap;
use std::process::Stdio;

use serde_json::json;

use crate::program::Home;

const SWEEP: &str = "oddsbox invasion sweep --cities 8..24:8 --roads 2.5 --one-way 0,0.5 --teams \
                     off,2 --max-turns 300";

#[test]
fn exact_odds_on_the_small_world_match_a_separate_program() {
    let odds = Home::new()
        .run("oddsbox invasion odds --exact -n 6 --advancedTech --max-turns 100 --json")
        .json();
    for (found, expected) in [
        (&odds["turns"]["mean"], 15.761_040_731_711_457),
        (&odds["last_fight"]["mean"], 12.044_644_700_295_462),
        (&odds["fates"]["isolated"]["mean"], 0.033_788_216_206_367_64),
        (&odds["fates"]["undecided"]["mean"], 0.003_979_112_803_491_079),
        (&odds["cities"]["Hanoi"], 0.115_750_330_461_287_41),
    ] {
        assert!((found.as_f64().unwrap() - expected).abs() < 1e-9);
    }
    assert_eq!(odds["ends"]["stalemate"], 0.0);
}

#[test]
fn the_number_of_threads_changes_no_byte() {
    let home = Home::new();
    for command in [
        &format!("{SWEEP} --trials 40 --out -"),
        "oddsbox invasion odds --trials 3000 --teams 2 --json",
        "oddsbox invasion optimize --trials 2000 --json",
        "oddsbox invasion compare --trials 3000 --change lives=2 --cut Cairo,Paris --by-city --json",
        "oddsbox invasion roads --map big --trials 20000 --json",
    ] {
        let [one, three] =
            [1, 3].map(|threads| home.run(&format!("{command} --seed 1 --threads {threads}")));
        assert_eq!(one.text(), three.text());
    }
}

#[test]
fn a_killed_sweep_and_a_sharded_one_match_an_uninterrupted_run() {
    let (home, sweep) = (Home::new(), format!("{SWEEP} --trials 1500"));
    let mut child =
        home.command(&format!("{sweep} --out killed.csv")).stdout(Stdio::null()).spawn().unwrap();
    while home.path("killed.csv").metadata().map_or(0, |file| file.len()) < 2000
        && child.try_wait().unwrap().is_none()
    {
        std::thread::yield_now();
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    let seed = home.run(&format!("{sweep} --out killed.csv --json")).json()["seed"].to_string();

    home.run(&format!("{sweep} --seed {seed} --out whole.csv")).text();
    (1..=2).for_each(|shard| {
        assert!(
            home.run(&format!("{sweep} --seed {seed} --shard {shard}/2 --out {shard}.csv"))
                .text()
                .contains("9000 trials")
        )
    });
    home.run("oddsbox invasion merge 2.csv 1.csv --out merged.csv").text();
    assert_eq!(home.read("whole.csv").lines().count(), 1 + 12 * 1500);
    assert!(
        home.read("killed.csv") == home.read("whole.csv")
            && home.read("merged.csv") == home.read("whole.csv")
    );
    home.run("oddsbox invasion merge 2.csv 1.csv --out 1.csv")
        .assert_refused(1, &["would be lost"]);
}

#[cfg(unix)]
#[test]
fn more_shards_merge_than_a_process_may_hold_open() {
    let home = Home::new();
    let sweep = "oddsbox invasion sweep --trials 60 --seed 1";
    for shard in 1..=30 {
        home.run(&format!("{sweep} --shard {shard}/30 --out {shard}.csv")).text();
    }

    let merged = std::process::Command::new("sh")
        .args(["-c", r#"ulimit -n 16; "$0" invasion merge *.csv --out -"#])
        .arg(env!("CARGO_BIN_EXE_oddsbox"))
        .current_dir(home.path(""))
        .output();
    let merged = crate::program::Run::of(merged.unwrap());
    assert_eq!(merged.text(), home.run(&format!("{sweep} --out -")).text());
}

#[test]
fn a_sweep_in_utf_16_is_summed_up_but_not_added_to() {
    let home = Home::new();
    let sweep = "oddsbox invasion sweep --trials 4 --seed 1 --out runs.csv";
    let summary = home.run(sweep);
    let marked = format!("\u{feff}{}", home.read("runs.csv"));
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    home.write("runs.csv", &wide);

    assert_eq!(home.run("oddsbox invasion sweep --from runs.csv").text(), summary.text());
    home.run(sweep).assert_refused(1, &["runs.csv:1", "UTF-16"]);
    assert_eq!(std::fs::read(home.path("runs.csv")).unwrap(), wide);
}

#[test]
fn any_row_replays_through_generate_and_start() {
    let home = Home::new();
    let file = home
        .run(&format!("{SWEEP} --shape torus --allies pass,band --trials 1 --seed rows --out -"));
    for row in csv::Reader::from_reader(file.text().as_bytes()).deserialize() {
        let row: HashMap<String, String> = row.unwrap();
        let flags = |names: &str| {
            names
                .split(' ')
                .map(|name| format!(" --{}={}", name.replace('_', "-"), row[name]))
                .collect::<String>()
        };
        let map = home.run(&format!(
            "oddsbox invasion generate --seed {}{}",
            row["world_seed"],
            flags("shape cities roads one_way")
        ));
        let rules = flags(
            "aliens advanced_tech landing lives teams mass_teleport max_turns allies enemies seed",
        );
        let run =
            home.typing(&format!("oddsbox invasion start --file - --json{rules}"), map.text());
        let replayed = ["turn", "aliens_left", "cities_destroyed", "fate", "last_fight"]
            .map(|field| run.each("end", field)[0].to_string().replace('"', ""));
        assert_eq!(
            replayed,
            ["turns", "aliens_left", "cities_destroyed", "fate", "last_fight"]
                .map(|column| row[column].clone())
        );
    }
}

#[test]
fn a_sweep_that_cannot_run_says_why_and_loses_nothing() {
    let home = Home::new();
    home.run("oddsbox invasion sweep --trials 5 --out runs.csv").text();
    home.write("notes.txt", "my notes");
    let before = home.read("runs.csv");
    for (flags, status, mention) in [
        ("--cities 9..3", 2, "is empty"),
        ("--cities 1..100 --numAliens 1..101", 2, "limit of 10000"),
        ("--lives 1,2 --trials 999999999", 2, "limit of 1000000000"),
        ("--cities 10000000 --trials 1000000", 2, "limit of 1000000000000"),
        ("--cities 5 --landing spread", 2, "no setting is possible"),
        ("--lives 2 --out runs.csv", 1, "another sweep"),
        ("--map big --out runs.csv", 1, "another sweep"),
        ("--out notes.txt", 1, "not a sweep's file"),
        ("--out runs.csv --plot runs.csv", 2, "--plot"),
        ("--file notes.txt --plot ./notes.txt", 2, "--plot"),
    ] {
        home.run(&format!("oddsbox invasion sweep {flags}")).assert_refused(status, &[mention]);
    }
    assert_eq!((home.read("runs.csv"), home.read("notes.txt")), (before, "my notes".into()));
    #[cfg(target_os = "linux")]
    home.run("oddsbox invasion sweep --out /dev/full")
        .assert_refused(1, &["No space left", "are kept"]);
}

#[test]
fn impossible_settings_are_named_and_skipped() {
    let run =
        Home::new().run("oddsbox invasion sweep --cities 5,20 --landing spread --trials 3 --json");
    assert_eq!(
        (&run.json()["rows"], &run.json()["settings"][0]["cities"]),
        (&json!(3), &json!(20))
    );
    assert!(run.err.contains("skipped: 10 aliens cannot each have one of 5 cities"));
}

#[test]
fn a_finished_file_can_be_plotted() {
    let home = Home::new();
    let ran = home.run(&format!("{SWEEP} --trials 3 --out runs.csv"));
    for (kind, mark) in [("lines", "<circle"), ("heat-map", "#800026")] {
        assert_eq!(
            home.run(&format!(
                "oddsbox invasion sweep --from runs.csv --measure turns --plot p.svg --plot-kind \
                 {kind}"
            ))
            .text(),
            ran.text()
        );
        assert!(
            home.read("p.svg").contains("Turns played, by cities")
                && home.read("p.svg").contains(mark)
        );
    }
}

#[test]
fn the_best_map_is_the_one_that_its_command_makes() {
    let home = Home::new();
    let found = home
        .run("oddsbox invasion optimize --trials 2000 --out best.txt --plot search.svg --json")
        .json();
    let (generate, start) = found["map"]["replay"].as_str().unwrap().split_once('|').unwrap();
    assert_eq!(home.run(generate).text(), home.read("best.txt"));
    assert!(home.typing(start, &home.read("best.txt")).text().contains("Game completed"));
    assert!(home.read("search.svg").contains("big world"));
}

#[test]
fn sampled_odds_give_every_chance_an_interval_and_draw_the_undecided() {
    let home = Home::new();
    let command = "oddsbox invasion odds --teams 2 --trials 500 --seed 1";
    let odds = home.run(&format!("{command} --json")).json();
    for (field, key) in [("ends", "extinct"), ("teams", "2"), ("cities", "Hanoi")] {
        let interval = &odds[format!("{field}_ci95")][key];
        let rising =
            [&interval[0], &odds[field][key], &interval[1]].map(|end| end.as_f64().unwrap());
        assert!(rising[0] < rising[1] && rising[1] < rising[2], "{field}: {rising:?}");
    }

    assert_eq!(home.run(&format!("{command} --json --plot p.svg --log-x")).json(), odds);
    assert!(home.read("p.svg").contains("Turn, on a logarithmic scale"));

    let crowded = "--trials 2 --numAliens 1..9 --lives 1..8 --plot many.svg --log-x";
    home.run(&format!("oddsbox invasion sweep {crowded}")).text();
    assert!(home.read("many.svg").contains("Aliens, on a logarithmic scale"));
    let text = home.run(command);
    let (_, safest) = text.text().split_once("The safest cities").unwrap();
    assert!(safest.lines().nth(1).unwrap().contains("Hanoi"));
}

#[test]
fn every_summary_warns_of_undecided_games() {
    let home = Home::new();
    for command in ["odds --map big", "sweep --map big", "optimize --cities 30 --roads 4"] {
        let warns = |turns: u32| {
            let run = home.run(&format!(
                "oddsbox invasion {command} --trials 200 --seed 1 --max-turns {turns}"
            ));
            run.text();
            run.err.contains("undecided")
        };
        assert_eq!((warns(5), warns(10_000)), (true, false), "{command}");
    }
}

#[test]
fn a_search_warns_of_undecided_games_that_its_winner_does_not_have() {
    let search = "oddsbox invasion optimize --cities 3,2000 --roads 2 --goal finish";
    let run = Home::new().run(&format!("{search} --trials 200 --seed 1 --max-turns 100 --json"));
    assert_eq!(run.json()["winner"]["undecided"]["mean"], 0.0);
    assert!(run.err.contains("undecided"), "{}", run.err);
}

#[test]
fn a_scale_that_cannot_be_drawn_is_refused_before_the_trials() {
    let home = Home::new();
    let sweep = "oddsbox invasion sweep --trials 5 --out runs.csv --plot runs.svg --log-x";
    for (flags, cause) in
        [("--cities 9 --one-way 0,0.5", "one way has 0"), ("--teams off,2", "teams has off")]
    {
        home.run(&format!("{sweep} {flags}")).assert_refused(2, &["--log-x", cause]);
        assert!(!home.path("runs.csv").exists());
    }

    home.run(&format!("{sweep} --cities 9,20,90 --one-way 0,0.5")).text();
    assert!(home.read("runs.svg").contains("Cities, on a logarithmic scale"));
}

#[test]
fn the_swift_winner_does_not_depend_on_the_turn_limit() {
    let [short, long] = [2000, 100_000].map(|turns| {
        let search =
            "oddsbox invasion optimize --cities 8,15,30 --roads 4 --one-way 0,1 --trials 2000";
        Home::new().run(&format!("{search} --seed 1 --max-turns {turns} --json")).json()
    });
    for field in ["cities", "one_way", "last_fight", "isolated"] {
        assert_eq!(short["winner"][field], long["winner"][field]);
    }
    assert_eq!(short["settings"].as_array().unwrap().len(), 6);
    assert_eq!(short["trade"][0]["cities"], 8);
}

#[test]
fn a_sweep_of_format_2_is_written_as_its_fixture_and_extends() {
    let (home, fixture) = (Home::new(), include_str!("../fixtures/sweep-2.csv"));
    let sweep = "oddsbox invasion sweep --cities 12 --roads 2 --teams 2 --allies pass,band --enemies destroy,outnumber";
    assert_eq!(home.run(&format!("{sweep} --trials 3 --seed fixture --out -")).text(), fixture);

    home.write("runs.csv", fixture);
    assert_eq!(home.run(&format!("{sweep} --trials 4 --out runs.csv --json")).json()["rows"], 16);
    assert!(home.read("runs.csv").starts_with(fixture));
}

#[test]
fn a_row_that_may_be_torn_is_named_and_a_merge_replaces_a_tail_of_nul_bytes() {
    let home = Home::new();
    home.run("oddsbox invasion sweep --trials 3 --seed 1 --shard 1/1 --out shard.csv").text();
    let whole = home.run("oddsbox invasion merge shard.csv --out -").text().to_owned();
    home.write("runs.csv", whole[..whole.len() - 4].to_owned() + &"\0".repeat(100_000));

    let torn = home.run("oddsbox invasion sweep --from runs.csv --json");
    assert_eq!(torn.json()["rows"], 2);
    assert!(torn.err.contains("runs.csv:4: the last row"), "{}", torn.err);

    home.run("oddsbox invasion merge shard.csv --out runs.csv").text();
    assert_eq!(home.read("runs.csv"), whole);
}
