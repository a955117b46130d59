//! What each command that writes will replace, and what it leaves alone.

use std::fs;

use crate::program::Home;

/// Each command that writes the file `out`, and the kind of thing that it puts there.
const WRITERS: [(&str, &str); 11] = [
    ("start --map big --out", "map"),
    ("generate --out", "map"),
    ("optimize --trials 50 --cities 9 --roads 2 --out", "map"),
    ("optimize --trials 50 --cities 9 --roads 2 --plot", "plot"),
    ("sweep --trials 2 --plot", "plot"),
    ("odds --trials 2 --plot", "plot"),
    ("compare --trials 2 --change lives=2 --plot", "plot"),
    ("roads --trials 2 --plot", "plot"),
    ("merge shard --out merged --plot", "plot"),
    ("sweep --trials 2 --out", "sweep"),
    ("merge shard --out", "sweep"),
];

fn home_with_a_shard() -> Home {
    let home = Home::new();
    home.run("oddsbox invasion sweep --trials 2 --seed 1 --shard 1/1 --out shard").text();
    home
}

#[track_caller]
fn assert_refused_before_the_work(home: &Home, command: &str, mention: &str) {
    let run = home.run(&format!("oddsbox invasion {command} --seed 1"));
    run.assert_refused(1, &[mention]);
    assert_eq!(run.out, "", "{command}");
    assert!(!home.path("merged").exists(), "{command}");
}

#[test]
fn a_file_is_replaced_only_by_its_own_kind() {
    let home = home_with_a_shard();
    home.run("oddsbox invasion sweep --trials 2 --seed 1 --out sweep --plot plot").text();
    home.write("map", "Oak east=Elm\n");
    home.write("journal", "{\"type\":\"journal\",\"version\":1}\n");
    home.write("words", "cat\ndog\n");
    home.write("names", "Doris\nPeter\n");
    home.write("page", "<html><svg></svg></html>");

    for (command, own_kind) in WRITERS {
        for kind in ["map", "plot", "sweep", "journal", "words", "names", "page"] {
            home.write("out", home.read(kind));
            if kind == own_kind {
                home.run(&format!("oddsbox invasion {command} out --seed 1")).text();
                let _ = fs::remove_file(home.path("merged"));
            } else {
                assert_refused_before_the_work(&home, &format!("{command} out"), "is not a");
                assert_eq!(home.read("out"), home.read(kind), "{command}");
            }
        }
    }
}

#[test]
fn a_plot_or_a_sweep_is_what_its_ending_says() {
    let home = home_with_a_shard();
    for (command, own_kind) in WRITERS.into_iter().filter(|&(_, kind)| kind != "map") {
        for (name, kind) in [
            ("a.txt", "sweep"),
            ("a.SVG", "plot"),
            ("a.csv", "sweep"),
            ("a.png", "picture"),
            ("a.xlsx", "workbook"),
            ("a.graphml", "graph"),
        ] {
            let run = home.run(&format!("oddsbox invasion {command} {name} --seed 1"));
            if kind == own_kind {
                run.text();
                fs::remove_file(home.path(name)).unwrap();
            } else {
                run.assert_refused(2, &[name, "end its name in"]);
                assert!(!home.path(name).exists(), "{command}");
            }
        }
    }
}

#[test]
fn a_sweep_goes_on_under_the_name_that_it_has() {
    let home = Home::new();
    let rows = home.run("oddsbox invasion sweep --trials 2 --seed 1 --out -");
    home.write("runs.tsv", rows.text().replace(',', "\t"));
    assert_eq!(
        home.run("oddsbox invasion sweep --trials 3 --out runs.tsv --json").json()["rows"],
        3
    );
}

#[test]
fn a_shard_is_not_plotted() {
    let home = Home::new();
    let run = home.run("oddsbox invasion sweep --seed 1 --shard 1/2 --out 1.csv --plot runs.svg");
    run.assert_refused(2, &["shard", "--plot", "merge"]);
    assert!(!home.path("1.csv").exists());
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_the_work() {
    let home = home_with_a_shard();
    home.write("locked", "");
    let mut permissions = fs::metadata(home.path("locked")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.path("locked"), permissions).unwrap();

    for (command, _) in WRITERS {
        for (path, mention) in
            [("locked", "read-only"), ("nope/x", "nope/x"), (".", "folder"), ("new/", "folder")]
        {
            assert_refused_before_the_work(&home, &format!("{command} {path}"), mention);
        }
    }
    assert_eq!(home.read("locked"), "");

    home.write("data/maps", "a file in the folder's place");
    assert_refused_before_the_work(&home, "optimize", "give --out a file");
}

#[test]
fn a_map_is_kept_when_no_city_stands() {
    let home = Home::new();
    home.write("map", "Solo\n");
    home.write("ruins", "Solo\n");
    let run = home.run("oddsbox invasion start --file map --out ruins");
    run.assert_refused(1, &["no city", "ruins"]);
    assert_eq!(home.read("ruins"), "Solo\n");
}

#[test]
fn ruins_never_replace_the_map_that_is_being_read() {
    let home = Home::new();
    let map = "Oak east=Elm\nElm east=Yew\n";
    home.write("m.txt", map);
    assert_refused_before_the_work(&home, "start --file m.txt --out ./m.txt", "being read");
    assert_eq!(home.read("m.txt"), map);

    home.typing("oddsbox invasion start --file - --out - -n 1", map).text();
}

#[test]
fn a_map_is_not_saved_without_its_roadless_cities() {
    let home = Home::new();
    home.write("map", "Oak east=Elm\nLone\n");
    for (command, mention) in [
        ("generate --cities 400 --roads 1 --seed 1 --out x.csv", "125 cities with no road"),
        ("start --file map -n 1 --out x.csv", "1 city with no road"),
        ("convert map x.csv", "--force"),
    ] {
        home.run(&format!("oddsbox invasion {command}")).assert_refused(1, &[mention]);
        assert!(!home.path("x.csv").exists(), "{command}");
    }
}

#[test]
fn ruins_without_a_road_are_replaced_by_the_next_run() {
    let home = Home::new();
    home.write("map", "oak\nelm\n");
    home.write("ruins", "elm\n");
    home.run("oddsbox invasion start --file map -n 1 --out ruins").text();
    assert_eq!(home.read("ruins"), "oak\nelm\n");

    home.write("ruins", "Seoul\nDelhi\n");
    for (cities, seed) in [(2000, 1), (3, 2), (5, 3)] {
        let flags = format!("--cities {cities} --roads 0 --seed {seed}");
        home.run(&format!("oddsbox invasion generate {flags} --out ruins")).text();
        assert_eq!(home.read("ruins").lines().count(), cities);
    }
}

#[test]
fn no_manual_page_is_written_if_one_would_replace_something_else() {
    let home = Home::new();
    home.write("man/oddsbox.1", "my notes");
    home.run("oddsbox man --out man").assert_refused(1, &["oddsbox.1", "not a manual page"]);
    assert_eq!(fs::read_dir(home.path("man")).unwrap().count(), 1);
    assert_eq!(home.read("man/oddsbox.1"), "my notes");

    home.run("oddsbox man --out fresh").text();
    home.run("oddsbox man --out fresh").text();
}

#[test]
fn files_are_saved_even_when_nobody_is_reading() {
    let home = Home::new();
    for command in ["optimize --trials 50 --out best --plot search", "sweep --trials 2 --plot runs"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        home.command(&format!("oddsbox invasion {command}")).stdout(writer).output().unwrap();
    }
    assert!(home.read("best").contains('='));
    assert!(home.read("search").starts_with("<svg") && home.read("runs").starts_with("<svg"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_search_whose_map_cannot_be_saved_still_reports_and_does_not_claim_it() {
    let run = Home::new().run("oddsbox invasion optimize --trials 50 --out /dev/full");
    run.assert_refused(1, &["No space left"]);
    assert!(run.out.contains("A map of that kind could not be saved. To replay it"), "{}", run.out);
}
