//! `resume`, `review`, `history` and `stats`.

use serde_json::json;

use crate::program::Home;

#[test]
fn quitting_earns_no_new_roll() {
    let home = Home::new();
    let first = home.typing("oddsbox box --json", "\n/quit\n");
    let resumed = home.run("oddsbox resume --json");
    assert_eq!(resumed.each("prompt", "total")[0], first.each("prompt", "total")[1]);
    assert_eq!(resumed.each("rolled", "dice"), json!([]));
}

#[test]
fn a_resumed_match_needs_its_own_word_list() {
    let home = Home::new();
    home.write("words", "cat\nact\n");
    home.typing("oddsbox quackey --letters cat --word-list words", "cat\n").text();
    assert_eq!(
        home.typing("oddsbox resume --json", "act\n").each("accepted", "score"),
        json!([70])
    );
    home.write("words", "cat\n");
    home.run("oddsbox resume").assert_refused(1, &["words", "has changed"]);
}

#[test]
fn the_coachs_findings_reach_review_and_stats() {
    let home = Home::new();
    home.typing(
        "oddsbox box --real-dice --players Ann,Bob --ante 1",
        "1 2\n2 1\n1 1\n1 1\n2\n1 1\nn\n",
    )
    .text();
    assert!(home.run("oddsbox review").text().contains("Ann shut 2+1 where 3 was better"));
    assert_eq!(home.run("oddsbox review --json").json()["coach"]["Ann"]["accuracy"], 0.0);
    let ann = &home.run("oddsbox stats --json").json()["players"]["Ann"]["box"];
    assert_eq!((&ann["wins"], &ann["winnings_cents"]), (&json!(1), &json!(100)));
    assert_eq!(ann["dice"]["seen"], json!([3, 1, 0, 0, 0, 0]));
}

#[test]
fn names_cannot_become_formulas() {
    let home = Home::new();
    home.typing("oddsbox box --players '=1+1' --seed=@x", "\n").text();
    assert!(home.run("oddsbox history --csv").text().ends_with(",box,'=1+1,1,false,,'@x\n"));
    assert!(home.run("oddsbox review --csv").text().contains("\n1,'=1+1,"));
}

#[test]
fn a_damaged_journal_is_named_and_left_alone() {
    let home = Home::new();
    home.run("oddsbox box --players bot:casual").text();
    home.write("data/matches/torn.jsonl", "nonsense\n");
    let history = home.run("oddsbox history --json");
    assert_eq!(history.json()["matches"].as_array().unwrap().len(), 1);
    assert!(history.err.contains("torn.jsonl:1"));

    let id = history.json()["matches"][0]["id"].as_str().unwrap().to_owned();
    home.write("data/matches/twin.jsonl", home.read(&format!("data/matches/{id}.jsonl")));
    let history = home.run("oddsbox history --json");
    assert_eq!(history.json()["matches"].as_array().unwrap().len(), 1);
    assert!(history.err.contains("twin.jsonl is a copy"));
    home.run("oddsbox resume torn").assert_refused(1, &["torn.jsonl:1", "damaged"]);
    home.run("oddsbox review ../torn").assert_refused(1, &["no saved match"]);
    assert_eq!(home.read("data/matches/torn.jsonl"), "nonsense\n");
}

#[test]
fn csv_is_marked_for_excel_only_when_asked() {
    let home = Home::new();
    home.typing("oddsbox box --players Zoë", "\n").text();
    for command in ["history", "review", "box card --tiles 3"] {
        let plain = home.run(&format!("oddsbox {command} --csv"));
        assert!(plain.text().starts_with(|first: char| first.is_ascii_lowercase()));

        for flags in ["--excel", "--csv --excel"] {
            let marked = home.run(&format!("oddsbox {command} {flags}"));
            assert_eq!(marked.text(), format!("\u{feff}{}", plain.text()));
        }
        home.run(&format!("oddsbox {command} --excel --json"))
            .assert_refused(2, &["--excel and --json"]);
    }
    assert!(home.run("oddsbox history --excel").text().contains(",Zoë,"));
}

#[test]
fn an_edge_list_for_excel_reads_back() {
    let home = Home::new();
    home.write("map.txt", "Malmö east=Åre\n");
    for _ in ["made", "replaced"] {
        home.run("oddsbox invasion convert map.txt roads.csv --excel").text();
        assert_eq!(home.read("roads.csv"), "\u{feff}source,target,type\nMalmö,Åre,Directed\n");
    }
    assert_eq!(
        home.run("oddsbox invasion convert roads.csv - --out-format csv").text(),
        "source,target,type\nMalmö,Åre,Directed\n"
    );
}

#[test]
fn no_cell_of_a_play_or_a_sweep_is_a_formula() {
    let home = Home::new();
    home.typing("oddsbox quackey --players=+Ann --letters cat", "=cat\n/done\n").text();
    assert!(home.run("oddsbox review --csv").text().contains("\n1,'+Ann,cat,false,,'=cat,"));

    let sweep = home.run("oddsbox invasion sweep --trials 1 --seed==1+1 --out -");
    assert!(sweep.text().contains(",%3D1%2B1,"), "{}", sweep.out);
}
