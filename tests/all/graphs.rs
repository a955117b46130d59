//! Other people's graphs on the command line, and `invasion convert`.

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

    let piped =
        home.typing("oddsbox invasion convert - - --out-format csv --force", "Oak east=Elm\nLone");
    assert_eq!(piped.text(), "source,target,type\nOak,Elm,Directed\n");
    assert!(piped.err.contains("1 city with no road") && piped.err.contains("Converted 2 cities"));
}

#[test]
fn every_command_that_reads_a_map_takes_its_format() {
    let home = Home::new();
    home.write("star.txt", "Hub,A\nHub,B\nHub,C\nHub,D\nHub,E\n");
    home.write("star.csv", home.read("star.txt"));
    for command in ["check", "start", "watch", "odds --trials 9", "sweep --trials 9"] {
        let command = format!("oddsbox invasion {command} --file star.txt --strict");
        home.run(&format!("{command} --map-format edges --two-way")).text();
        home.run(&command).assert_refused(1, &["star.txt:1", "--map-format"]);

        let by_ending = command.replace("star.txt", "star.csv");
        home.run(&format!("{by_ending} --two-way")).text();
        home.run(&by_ending).assert_refused(1, &["star.csv", "--two-way"]);
    }

    let checked = home.run("oddsbox invasion check --file star.csv --two-way=no --json").json();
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
        ("xml map.csv", 1, "graphml with --map-format"),
        ("map.txt map.txt --out-format edges", 1, "being converted"),
        ("map.txt map.mtx", 2, "not written as .mtx"),
        ("map.txt map.graphml --excel", 2, "another format"),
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

#[test]
fn check_says_how_it_read_a_file() {
    let home = Home::new();
    home.write("links.TSV", "line\tTown A\tTown B\nred\tOak\tRed Elm\n");
    let command = "oddsbox invasion check --file links.TSV --two-way";
    assert_eq!(
        home.run(&format!("{command} --json")).json()["reading"],
        json!({
            "format": "edges",
            "columns": [2, 3],
            "heading": ["Town A", "Town B"],
            "direction": "two-way",
            "direction_from": "asked",
        })
    );
    let run = home.run(command);
    for fact in ["2 and 3", r#""Town A" and "Town B""#, "two-way, as you asked"] {
        assert!(run.text().contains(fact), "{fact}");
    }
}

#[test]
fn each_refusal_names_the_flag_that_settles_it() {
    let home = Home::new();
    home.write("a.csv", "von,nach,art\nOak,Elm,rail\n");
    let check = |flags: &str| home.run(&format!("oddsbox invasion check --file a.csv {flags}"));

    check("").assert_refused(1, &["a.csv:1", "--columns"]);
    check("--columns 1,2").assert_refused(1, &["a.csv:1", "--heading"]);
    check("--columns 1,2 --heading=yes").assert_refused(1, &["--two-way"]);
    assert_eq!(check("--columns 1,2 --heading=yes --two-way=no --json").json()["roads"], 1);
    check("--columns 0,1").assert_refused(2, &["from 1"]);
    home.run("oddsbox invasion check --two-way").assert_refused(2, &["--file"]);
}

#[test]
fn compass_roads_are_a_plain_map_whatever_the_ending() {
    let home = Home::new();
    home.write("a.csv", "# trees\nAsh\nOak, north = Elm\n");
    let checked = home.run("oddsbox invasion check --file a.csv --json").json();
    assert_eq!(
        [&checked["cities"], &checked["reading"]],
        [&json!(3), &json!({ "format": "plain" })]
    );
    home.run("oddsbox invasion check --file a.csv --columns 1,2").assert_refused(2, &["--columns"]);
}

#[test]
fn a_built_in_map_that_stands_in_says_so() {
    let run = Home::new().run("oddsbox invasion check --file assets/big_world.txt --strict");
    assert!(run.text().starts_with("big world"));
    assert_eq!(
        run.err,
        "warning: there is no assets/big_world.txt, so the built-in big map stands in\n"
    );
}

#[test]
fn a_graph_that_holds_more_is_replaced_only_by_force() {
    let home = Home::new();
    home.write("map.txt", "Oak east=Elm\n");
    let late_weight = "A B\n".repeat(20_000) + "B C {'weight': 2}\n";
    for (name, text) in [
        ("a.csv", "source,target,weight\nA,B,2\n"),
        ("b.csv", "source,target,type\nA,B,rail\n"),
        ("c.csv", "A,B,rail\n"),
        ("d.edges", &late_weight),
        ("e.graphml", "<graphml><key id='d0'/><graph><node id='A'/></graph></graphml>"),
        ("f.dot", "graph { A [color=red] }"),
        ("map.txt", "Oak east=Elm # mine\n"),
    ] {
        home.write(name, text);
        let command = format!("oddsbox invasion convert ./map.txt {name}");
        home.run(&command).assert_refused(1, &[name, "--force"]);
        assert_eq!(home.read(name), text);

        home.run(&format!("{command} --force")).text();
        assert!(home.read(name) != text && home.read(name).contains("Elm"));
    }
}

#[test]
fn a_saved_map_is_what_its_ending_says() {
    let home = Home::new();
    home.write("trees.csv", "from,to,directed\nRed Oak,Elm,0\n");
    let start = "oddsbox invasion start --file trees.csv --aliens 1 --seed 1 --out";
    assert!(home.run(&format!("{start} left.txt")).text().contains("Red Oak north=Elm"));
    assert_eq!(home.read("left.txt"), "Red_Oak north=Elm\nElm north=Red_Oak\n");
    home.run(&format!("{start} left.tsv")).text();
    assert_eq!(home.read("left.tsv"), "source\ttarget\ttype\nRed Oak\tElm\tUndirected\n");
    home.run(&format!("{start} trees.csv")).assert_refused(1, &["trees.csv"]);

    home.run("oddsbox invasion generate --cities 6 --seed 1 --out six.graphml").text();
    let checked = home.run("oddsbox invasion check --file six.graphml --json").json();
    assert_eq!([&checked["cities"], &checked["reading"]["format"]], [&json!(6), &json!("graphml")]);
    home.run("oddsbox invasion generate --out six.png").assert_refused(2, &[".png", ".txt"]);
}

#[test]
fn graphml_keeps_its_coordinates() {
    let home = Home::new();
    let node = |id, lon, lat| {
        format!("<node id='{id}'><data key='a'>{lon}</data><data key='b'>{lat}</data></node>")
    };
    let nodes = node("Paris", 2.35, 48.86) + &node("Lima", -77.04, -12.05);
    let keys = "<key id='a' attr.name='lon'/><key id='b' attr.name='lat'/>";
    home.write("a.graphml", format!("<graphml>{keys}<graph>{nodes}</graph></graphml>"));

    for step in ["a.graphml b.graphml", "a.graphml b.graphml", "b.graphml c.graphml"] {
        home.run(&format!("oddsbox invasion convert {step}")).text();
    }
    let lima = r#""Lima"><data key="longitude">-77.04</data><data key="latitude">-12.05</data>"#;
    assert!(home.read("b.graphml").contains(lima));
    assert_eq!(home.read("c.graphml"), home.read("b.graphml"));

    home.write("map.txt", "Oak east=Elm\n");
    home.run("oddsbox invasion convert map.txt b.graphml").assert_refused(1, &["attributes"]);
}

#[test]
fn parallel_roads_that_a_graph_cannot_hold_are_not_counted_as_converted() {
    let home = Home::new();
    home.write("fork.txt", "A north=B east=B\nB south=A\n");
    let run = home.run("oddsbox invasion convert fork.txt fork.graphml --json");
    assert_eq!(run.json()["roads"], 2);
    assert!(run.err.contains("lacks 1 parallel road"), "{}", run.err);
    assert_eq!(home.run("oddsbox invasion check --file fork.graphml --json").json()["roads"], 2);
}

#[test]
fn check_says_whether_a_network_is_connected_and_names_a_chessboard_only_if_it_is_one() {
    let check = |map: &str| Home::new().typing("oddsbox invasion check --file -", map);
    let ring = check("A east=B\nB east=C\nC east=A\n");
    assert!(ring.text().contains("yes, every city can reach every other"));
    assert!(!ring.text().contains("chessboard"));

    let apart = check("A east=B\nB west=A\nC\n");
    assert!(apart.text().contains("no, it has 2 parts, and the largest has 2 cities"));
    assert!(apart.text().contains("Like a chessboard"));
}
