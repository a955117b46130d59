//! `export` and `import`.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::program::{Home, Run};

const REAL_DICE: &str = "oddsbox box --real-dice --players Zoë,Bob --ante 1";

/// Every file of the data folder that is a record, by its place there.
fn records(home: &Home) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for shelf in ["matches", "apart"] {
        for file in fs::read_dir(home.path("data").join(shelf)).into_iter().flatten() {
            let name = format!("{shelf}/{}", file.unwrap().file_name().display());
            if name.ends_with(".jsonl") {
                files.insert(name.clone(), home.read(&format!("data/{name}")));
            }
        }
    }
    files
}

fn export(home: &Home) -> String {
    home.run("oddsbox export -").text().into()
}

fn import(home: &Home, file: impl AsRef<[u8]>) -> Run {
    home.write("records", file);
    home.run("oddsbox import records --json")
}

fn counts(report: &Value) -> Value {
    let apart = report["apart"].as_array().unwrap().len();
    json!([report["added"], report["continued"], report["unchanged"], apart])
}

/// Two data folders with one unfinished match.
fn twins() -> (Home, Home) {
    let first = Home::new();
    first.typing(REAL_DICE, "3 4\n").text();
    let second = Home::new();
    import(&second, export(&first)).text();
    (first, second)
}

#[test]
fn records_arrive_whole_and_a_second_import_changes_nothing() {
    let from = Home::new();
    from.typing(REAL_DICE, "3 4\n7\n").text();
    from.run("oddsbox quackey --players bot:casual").text();
    from.run("oddsbox export backup").text();

    let to = Home::new();
    assert_eq!(counts(&import(&to, from.read("backup")).json()), json!([2, 0, 0, 0]));
    assert_eq!(counts(&import(&to, from.read("backup")).json()), json!([0, 0, 2, 0]));
    assert_eq!(records(&to), records(&from));
    assert_eq!(to.run("oddsbox stats --json").json(), from.run("oddsbox stats --json").json());
}

#[test]
fn the_journal_that_continues_the_other_wins_whichever_way_it_goes() {
    let (behind, ahead) = twins();
    ahead.typing("oddsbox resume", "7\n").text();
    let further = records(&ahead);

    assert_eq!(counts(&import(&ahead, export(&behind)).json()), json!([0, 0, 1, 0]));
    assert_eq!(counts(&import(&behind, export(&ahead)).json()), json!([0, 1, 0, 0]));
    assert_eq!([records(&ahead), records(&behind)], [further.clone(), further]);
}

#[test]
fn a_hint_on_one_device_does_not_part_it_from_the_other() {
    let (behind, ahead) = twins();
    behind.typing("oddsbox resume", "hint\n").text();
    ahead.typing("oddsbox resume", "7\n").text();

    assert_eq!(counts(&import(&behind, export(&ahead)).json()), json!([0, 1, 0, 0]));
    assert_eq!(records(&behind), records(&ahead));
}

#[test]
fn a_match_played_two_ways_is_kept_apart_once_and_travels_on() {
    let (here, there) = twins();
    here.typing("oddsbox resume", "7\n").text();
    there.typing("oddsbox resume", "6 1\n").text();
    let mut expected = records(&here);

    let name = import(&here, export(&there)).json()["apart"][0].as_str().unwrap().to_owned();
    expected.insert(format!("apart/{name}.jsonl"), records(&there).into_values().next().unwrap());
    import(&here, export(&there)).text();
    assert_eq!(records(&here), expected);
    assert_eq!(here.run("oddsbox history --json").json()["matches"].as_array().unwrap().len(), 1);

    let third = Home::new();
    import(&third, export(&here)).text();
    assert_eq!(records(&third), expected);
}

#[test]
fn an_export_as_windows_saves_it_is_the_same_export() {
    let (from, _) = twins();
    let text = format!("\u{feff}{}", export(&from).replace('\n', "\r\n"));
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [text.trim_end().as_bytes(), &wide] {
        let to = Home::new();
        import(&to, file).text();
        assert_eq!(records(&to), records(&from));
    }
}

#[test]
fn a_replacement_character_that_was_typed_travels_as_it_is() {
    let from = Home::new();
    from.typing("oddsbox quackey --letters cat --json", "c\u{fffd}t\n").text();
    assert!(records(&from).values().any(|journal| journal.contains('\u{fffd}')));

    let to = Home::new();
    import(&to, export(&from)).text();
    assert_eq!(records(&to), records(&from));
}

#[test]
fn a_damaged_newer_or_hostile_export_is_refused_and_changes_nothing() {
    let from = Home::new();
    from.run("oddsbox box --players bot:casual").text();
    from.run("oddsbox quackey --players bot:casual").text();
    let whole = export(&from);
    let lines: Vec<&str> = whole.lines().collect();

    for (file, mention) in [
        (String::new(), "not a file that"),
        ("Oak east=Elm\n".into(), "not a file that"),
        (whole.replacen(r#""version":2"#, r#""version":3"#, 1), "format 3"),
        (lines[..3].join("\n"), "end of the export is missing"),
        (whole[..whole.len() - lines[3].len() - 10].into(), "line 3 is damaged"),
        ([lines[0], lines[1], lines[3]].join("\n"), "line 3 is damaged"),
        (whole.replace("casual", "c\u{fffd}sual"), "line 2 is not UTF-8"),
        (whole.repeat(2), "line 5 is damaged"),
        (whole.replace(r#"\"word\":\""#, r#"\"word\":\"zz"#), "the match on line 3"),
        (whole.replace(r#"\"id\":\"quackey-"#, r#"\"id\":\"../../quackey-"#), "id is not letters"),
        (whole.replace(r#"\"id\":\"quackey-"#, r#"\"id\":\"con"#), "would not give a match"),
        (whole.replace(r#""shelf":"matches""#, r#""shelf":"..""#), "line 2 is damaged"),
    ] {
        let to = Home::new();
        import(&to, file).assert_refused(1, &["records", "nothing was imported", mention]);
        assert!(!to.path("data").exists(), "{mention}");
    }
}

#[test]
fn an_oversized_export_is_refused_unread() {
    let home = Home::new();
    fs::File::create(home.path("huge")).unwrap().set_len((128 << 20) + 1).unwrap();
    home.run("oddsbox import huge").assert_refused(1, &["huge", "128 MiB"]);
}

#[test]
fn a_match_that_is_being_played_is_not_replaced() {
    let (behind, ahead) = twins();
    ahead.typing("oddsbox resume", "7\n").text();
    ahead.run("oddsbox box --players bot:casual").text();
    let before = records(&behind);

    let mut resume = behind.command("oddsbox resume --json");
    let mut playing = resume.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(playing.stdout.take().unwrap());
    said.read_line(&mut String::new()).unwrap();

    import(&behind, export(&ahead)).assert_refused(1, &["nothing was", "open in another"]);
    assert_eq!(records(&behind), before);
    playing.stdin.take().unwrap().write_all(b"/quit\n").unwrap();
    playing.wait().unwrap();
}

#[test]
fn an_export_names_what_it_leaves_out_and_replaces_no_other_kind_of_file() {
    let (home, _) = twins();
    home.write("data/matches/torn.jsonl", "nonsense\n");
    let report = home.run("oddsbox export backup --json").json();
    assert_eq!(report["matches"], 1);
    assert!(report["left_out"][0].as_str().unwrap().starts_with("torn:1"));

    home.run("oddsbox export backup").text();
    home.write("letter", "Dear Bob");
    home.run("oddsbox export letter").assert_refused(1, &["letter", "not an export"]);
    assert_eq!(home.read("letter"), "Dear Bob");
}

#[test]
fn an_export_of_format_1_opens_whole() {
    let home = Home::new();
    let report = import(&home, include_str!("../fixtures/export-1.oddsbox")).json();
    assert_eq!(counts(&report), json!([3, 0, 0, 0]));
    assert_eq!(home.run("oddsbox stats --json").json()["players"]["Zoë"]["box"]["shuts"], 1);
}
