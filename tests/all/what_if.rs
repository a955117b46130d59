//! `compare` and `roads`.

use serde_json::{Value, json};

use crate::program::Home;

const ROUTES: &str = "from,to\nAyr,\"Bath, Avon\"\nCork,Ayr\nCork,\"Bath, Avon\"\n=Deal,Cork\n";

fn home_with_routes() -> Home {
    let home = Home::new();
    home.write("routes.csv", ROUTES);
    home
}

fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

#[test]
fn variants_come_in_the_order_given_and_the_base_is_the_odds() {
    let home = home_with_routes();
    let flags = "--file routes.csv --two-way -n 3 --trials 300 --seed 1 --json";
    let changes = r#"--cut 'ayr, "Bath, Avon"' --change "advanced-tech  lives=2" --add Ayr,=Deal --add Ayr,Cork"#;
    let found = home.run(&format!("oddsbox invasion compare {flags} {changes}")).json();

    assert_eq!(
        each(&found["changes"], "name"),
        json!(["cut Ayr,\"Bath, Avon\"", "advanced-tech lives=2", "add Ayr,=Deal", "add Ayr,Cork"])
    );
    assert_eq!(found["base"], home.run(&format!("oddsbox invasion odds {flags}")).json());
    assert_eq!(found["changes"][3]["last_fight"], json!({ "mean": 0.0, "ci95": [0.0, 0.0] }));
}

#[test]
fn generated_worlds_are_compared_without_their_cities() {
    let run = Home::new()
        .run("oddsbox invasion compare --cities 20 --change lives=2 --trials 200 --seed 1 --json");
    assert!(run.json()["changes"][0]["cities_destroyed"]["mean"].as_f64().unwrap() > 2.0);
    assert_eq!(run.json()["base"].get("cities"), None);
}

#[test]
fn what_cannot_be_tried_is_refused_with_its_fix() {
    let home = Home::new();
    home.write("lone.txt", "Ayr\nBath\n");
    for (command, mentions) in [
        ("compare", ["--change", "--cut"]),
        ("compare --cut Kairo,Paris", ["--cut Kairo,Paris", "nearest name is \"Cairo\""]),
        ("compare --cut Cairo,Hanoi", ["no road joins", "nearest name"]),
        ("compare --cut Cairo", ["two cities", "double quotes"]),
        ("compare --add Cairo,cairo", ["--add", "one city twice"]),
        ("compare --change speed=2", ["\"speed\" is not a rule", "advancedTech"]),
        ("compare --change lives", ["needs a value", "lives=N"]),
        ("compare --change lives=0", ["--change lives=0", "1000"]),
        ("compare --change ''", ["names no rule", "lives=2"]),
        ("compare --change allies=band", ["needs teams", "--teams"]),
        ("compare --cities 9 --cut A,B", ["generated", "--file"]),
        ("compare --change lives=2 --trials 999999999", ["limit", "--trials"]),
        (
            "compare -n 10000000 --change lives=2 --change lives=3",
            ["limit of 25000000", "fewer changes"],
        ),
        ("compare --change lives=2 --csv --plot -", ["--csv", "name a file"]),
        ("roads --city Pariss", ["no city", "\"Paris\""]),
        ("roads --file lone.txt", ["no road to cut", "another map"]),
        ("roads --file lone.txt --plot lone.txt", ["would replace", "--plot"]),
    ] {
        home.run(&format!("oddsbox invasion {command}")).assert_refused(2, &mentions);
    }
}

#[test]
fn tables_spell_names_as_the_input_does_and_hold_no_formula() {
    let home = home_with_routes();
    let names = |command: &str, columns: usize| {
        let run = home.run(&format!(
            "oddsbox invasion {command} --file routes.csv --two-way --trials 99 --seed 1 --csv"
        ));
        let mut table = csv::Reader::from_reader(run.text().as_bytes());
        let name = |row: csv::StringRecord| row.iter().take(columns).collect::<Vec<_>>().join("|");
        let mut names: Vec<String> = table.records().map(|row| name(row.unwrap())).collect();
        names.sort();
        names
    };
    let cities = ["'=Deal", "Ayr", "Bath, Avon", "Cork"];
    assert_eq!(names("odds", 1), cities);
    assert_eq!(names("compare --change lives=2 --by-city", 1), cities);
    assert_eq!(names("compare --cut =Deal,Cork", 4), ["cut =Deal,Cork|cut|'=Deal|Cork"]);
    assert_eq!(names("roads", 2), ["'=Deal|Cork", "Ayr|Bath, Avon", "Cork|Ayr", "Cork|Bath, Avon"]);
    assert_eq!(names("sweep -n 2,3", 5), ["file|4|||2", "file|4|||3"]);
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_keeps_what_is_finished() {
    use std::process::{Command, Stdio};

    let home = Home::new();
    for (command, list) in [("compare --change lives=2", "changes"), ("roads", "roads")] {
        let mut program =
            home.command(&format!("oddsbox invasion {command} --trials 400000000 --json"));
        let child = program.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let hundredths_worked = || {
            let status = std::fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
            status.split(' ').nth(13).unwrap().parse::<u32>().unwrap()
        };
        while hundredths_worked() < 30 {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();

        let run = crate::program::Run::of(child.wait_with_output().unwrap());
        run.assert_refused(130, &["stopped after"]);
        let found: Value = serde_json::from_str(&run.out).unwrap();
        assert!(found["trials"].as_u64().unwrap() > 100 && found[list][0].is_object());
    }
}

#[test]
fn a_table_from_a_fresh_seed_can_be_had_again() {
    let home = Home::new();
    for command in ["odds", "roads", "compare --change lives=2", "sweep --lives 1,2"] {
        let line = format!("oddsbox invasion {command} --trials 200 --csv");
        let fresh = home.run(&line);
        let seed = fresh.err.lines().find_map(|line| line.strip_prefix("Seed: ")).unwrap();
        assert_eq!(home.run(&format!("{line} --seed {seed}")).text(), fresh.text(), "{command}");
    }
}
