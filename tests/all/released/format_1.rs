//! Files that a release wrote, which every later one must open whole. Never rewrite a fixture.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::program::Home;

const SWEEP: &str = "oddsbox invasion sweep --cities 12,30 --teams off,2";

fn with_fixtures() -> Home {
    let (home, fixtures) =
        (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    for journal in fs::read_dir(fixtures.join("matches")).unwrap().map(Result::unwrap) {
        home.write(
            &format!("data/matches/{}", journal.file_name().display()),
            fs::read(journal.path()).unwrap(),
        );
    }
    ["sweep.csv", "shard-1.csv"]
        .into_iter()
        .for_each(|name| home.write(name, fs::read(fixtures.join(name)).unwrap()));
    home
}

#[test]
fn journals_of_format_1_give_their_figures_and_resume() {
    let home = with_fixtures();
    let stats = home.run("oddsbox stats --json");
    let own = &stats.json()["players"]["Zoë"];
    assert_eq!(stats.err, "");
    assert_eq!([&own["box"]["shuts"], &own["box"]["winnings_cents"]], [1, 500]);
    assert_eq!(
        [&own["quackey"]["plays"], &own["quackey"]["best_score"], &own["quackey"]["total_score"]],
        [2, 2050, 1970]
    );

    assert_eq!(
        home.run("oddsbox resume box --json").each("prompt", "open"),
        json!([[1, 2, 4, 5, 6, 7, 8]])
    );
    assert_eq!(
        home.typing("oddsbox resume --json", "planets\n").each("accepted", "score"),
        json!([620])
    );
}

#[test]
fn a_sweep_of_format_1_extends_and_its_shard_merges() {
    let home = with_fixtures();
    let whole = home.read("sweep.csv");
    home.run(&format!("{SWEEP} --trials 3 --seed fixture --shard 2/2 --out shard-2.csv")).text();
    assert_eq!(home.run("oddsbox invasion merge shard-1.csv shard-2.csv --out -").text(), whole);
    assert_eq!(home.run(&format!("{SWEEP} --trials 4 --out sweep.csv --json")).json()["rows"], 16);
    assert!(home.read("sweep.csv").starts_with(&whole));
}

#[test]
fn a_sweep_of_format_1_says_that_it_has_no_fates() {
    let home = with_fixtures();
    let run = home.run("oddsbox invasion sweep --from sweep.csv --json");
    assert_eq!(run.json()["settings"][0]["last_fight"], json!(null));
    assert!(run.err.contains("format 1"));
    home.run("oddsbox invasion sweep --from sweep.csv --measure isolated --plot p.svg")
        .assert_refused(1, &["isolated", "format 1"]);
}
