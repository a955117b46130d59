//! `--map-format` and `invasion convert`.

use serde_json::json;

use crate::program::Home;

#[test]
fn a_graph_goes_through_every_format_by_its_ending() {
    let home = Home::new();
    home.write("a.csv", "source,target\nOak,Red Elm\nRed Elm,Yew\n");
    for step in ["a.csv b.GraphML --two-way", "b.GraphML c.txt", "c.txt d.edges", "d.edges e.dot"] {
        // The second run replaces the file of the first.
        for _ in 0..2 {
            let run = home.run(&format!("oddsbox invasion convert {step} --json"));
            assert_eq!([&run.json()["cities"], &run.json()["roads"]], [3, 4]);
            assert_eq!(run.err, "");
        }
    }
    assert_eq!(
        home.read("c.txt"),
        "Oak north=Red_Elm\nRed_Elm north=Oak south=Yew\nYew north=Red_Elm\n"
    );
    assert!(
        home.read("e.dot").ends_with("  \"Oak\" -- \"Red_Elm\";\n  \"Red_Elm\" -- \"Yew\";\n}\n")
    );

    let piped = home.typing("oddsbox invasion convert - - --out-format csv", "Oak east=Elm\nLone");
    assert_eq!(piped.text(), "source,target\nOak,Elm\n");
    assert!(piped.err.contains("1 city with no road"));
}

#[test]
fn every_command_that_reads_a_map_takes_its_format() {
    let home = Home::new();
    home.write("star.csv", "Hub,A\nHub,B\nHub,C\nHub,D\nHub,E\n");
    for command in ["check", "start", "watch", "odds --trials 9", "sweep --trials 9"] {
        let command = format!("oddsbox invasion {command} --file star.csv --strict");
        home.run(&format!("{command} --map-format edges --two-way")).text();
        home.run(&command).assert_refused(1, &["star.csv:1", "--map-format"]);
    }

    let checked =
        home.run("oddsbox invasion check --file star.csv --map-format edges --json").json();
    assert_eq!([&checked["roads"], &checked["warnings"]], [&json!(5), &json!([])]);
}

#[test]
fn a_conversion_that_cannot_be_made_says_why_and_loses_nothing() {
    let home = Home::new();
    home.write("map.txt", "Oak east=Elm\n");
    home.write("notes", "These are my notes.\n");
    home.write("xml", "<?xml version=\"1.0\"?>\n<graphml/>");
    for (flags, status, mention) in [
        ("map.dot map.csv", 2, "not read"),
        ("map.txt map.csv --two-way", 2, "--two-way"),
        ("map.txt - --json", 2, "--json"),
        ("xml map.csv", 1, "--map-format to graphml"),
        ("map.txt map.txt --out-format edges", 1, "not an edge list"),
        ("map.txt notes --out-format csv", 1, "not an edge list"),
        ("map.txt notes --out-format graphml", 1, "not GraphML"),
        ("map.txt notes --out-format dot", 1, "not a Graphviz graph"),
        ("map.txt notes", 1, "not a map"),
    ] {
        home.run(&format!("oddsbox invasion convert {flags}")).assert_refused(status, &[mention]);
    }
    assert_eq!(
        [home.read("map.txt"), home.read("notes")],
        ["Oak east=Elm\n", "These are my notes.\n"]
    );
}
