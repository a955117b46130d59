//! An export loses nothing and leaks nothing, and an import restores.

use std::fs;

use serde_json::{Value, json};

use crate::http::Server;
use crate::program::Home;

const WORDS: &str = "cat a small furry animal\nact\nfact\n";
const ON_OWN_LIST: &str = "oddsbox quackey --letters fact --word-list private/words.txt --json";

fn only_journal(home: &Home) -> String {
    let id = &home.run("oddsbox history --json").json()["matches"][0]["id"];
    format!("data/matches/{}.jsonl", id.as_str().unwrap())
}

fn import(home: &Home, export: &str) -> Value {
    home.write("backup", export);
    home.run("oddsbox import backup --json").json()
}

/// An export of these journals, as they are.
fn export_of(journals: &[String]) -> String {
    let mut lines = vec![json!({ "type": "oddsbox-export", "version": 1 })];
    for text in journals {
        lines.push(json!({ "type": "journal", "shelf": "matches", "text": text }));
    }
    lines.push(json!({ "type": "end", "journals": journals.len() }));
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn begun_on_own_list() -> Home {
    let home = Home::new();
    home.write("private/words.txt", WORDS);
    home.typing(ON_OWN_LIST, "cat\n").text();
    home
}

fn kept_lists(home: &Home) -> usize {
    fs::read_dir(home.path("data/lists")).unwrap().count()
}

#[test]
fn a_backup_is_replaced_only_by_one_that_holds_all_of_it() {
    let old = Home::new();
    old.typing("oddsbox box --real-dice --players Ann", "3 4\n").text();
    let behind = old.run("oddsbox export -").text().to_owned();
    old.typing("oddsbox resume", "7\n").text();
    old.typing("oddsbox quackey --letters cadifrhusk --players Ann", "/done\n").text();
    old.typing("oddsbox quackey study", "\n").text();
    let backup = old.run("oddsbox export -").text().to_owned();

    let new = Home::new();
    import(&new, &behind);
    for (earlier, cause) in
        [(&backup[..], "2 matches and 1 answer in study"), (&backup[..backup.len() - 9], "damaged")]
    {
        new.write("backup", earlier);
        new.run("oddsbox export backup").assert_refused(1, &[cause, "oddsbox import", "--force"]);
        assert_eq!(new.read("backup"), earlier);
    }
    new.run("oddsbox export backup --force").text();
    assert_eq!(new.read("backup"), behind);

    old.write("backup", behind);
    old.run("oddsbox export backup").text();
    assert_eq!(old.read("backup"), backup);
}

#[test]
fn an_import_restores_a_damaged_journal_and_keeps_what_was_there() {
    let home = Home::new();
    home.run("oddsbox box --players bot:casual").text();
    let (path, backup) = (only_journal(&home), home.run("oddsbox export -").text().to_owned());
    let whole = home.read(&path);

    for damaged in [String::new(), "\0".repeat(500), whole.replace("\"dice\":[", "\"dice\":[9")] {
        home.write(&path, &damaged);
        let kept = import(&home, &backup)["restored"][0].as_str().unwrap().to_owned();
        assert_eq!(home.read(&path), whole);
        assert_eq!(home.read(&format!("data/damaged/{kept}.jsonl")), damaged);
    }

    let newer = whole.replace("\"version\":2", "\"version\":9");
    home.write(&path, &newer);
    assert_eq!(import(&home, &backup)["restored"], json!([]));
    assert_eq!(home.read(&path), newer);
}

#[cfg(unix)]
#[test]
fn an_import_continues_more_matches_than_it_may_open_files() {
    let home = Home::new();
    home.typing("oddsbox box --real-dice --players Ann", "3 4\n7\n").text();
    let path = only_journal(&home);
    let id = path.trim_start_matches("data/matches/").trim_end_matches(".jsonl");
    let journal = home.read(&path);
    let ahead: Vec<_> = (0..100).map(|copy| journal.replace(id, &format!("box-{copy}"))).collect();
    let without_last = |text: &String| text.trim_end().rsplit_once('\n').unwrap().0.to_owned();
    import(&home, &export_of(&ahead.iter().map(without_last).collect::<Vec<_>>()));

    home.write("backup", export_of(&ahead));
    let program = env!("CARGO_BIN_EXE_oddsbox");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -n 40 && exec \"$0\" import backup --json", program]);
    shell.current_dir(home.path("")).env("ODDSBOX_HOME", home.path("data"));
    assert_eq!(crate::program::Run::of(shell.output().unwrap()).json()["continued"], 100);
}

#[test]
fn an_export_carries_a_list_and_not_its_path() {
    let from = begun_on_own_list();
    let backup = from.run("oddsbox export -").text().to_owned();
    assert!(!backup.contains("private"));

    let to = Home::new();
    import(&to, &backup);
    assert_eq!(
        to.typing("oddsbox resume --json", "fact\n").each("accepted", "word"),
        json!(["fact"])
    );

    // Back where it began, the match goes on with its file.
    assert_eq!(import(&from, to.run("oddsbox export -").text())["continued"], 1);
    let list = &from.run("oddsbox history --json").json()["matches"][0]["word_list"]["path"];
    assert_eq!(fs::read_to_string(list.as_str().unwrap()).unwrap(), WORDS);
}

#[test]
fn a_list_that_has_changed_is_named_and_left_out() {
    let home = begun_on_own_list();
    home.write("private/words.txt", "secret\n");
    let report = home.run("oddsbox export backup --json").json();
    assert_eq!(report["left_out"], json!(["the word list words.txt has changed since its match"]));
    assert!(!home.read("backup").contains("secret") && !home.read("backup").contains("private"));
}

#[test]
fn a_path_in_an_imported_journal_is_never_opened() {
    let from = begun_on_own_list();
    let to = Home::new();
    import(&to, &export_of(&[from.read(&only_journal(&from))]));
    assert!(!to.read(&only_journal(&to)).contains("private"));
    to.run("oddsbox resume").assert_refused(1, &["words.txt is not kept here", "--word-list"]);
    assert!(!to.run("oddsbox export -").text().contains("furry"));

    to.write("mine.txt", WORDS);
    let resumed = to.typing("oddsbox resume --word-list mine.txt --json", "fact\n");
    assert_eq!(resumed.each("accepted", "word"), json!(["fact"]));
    drop(Server::start(&to));
    assert_eq!(
        to.typing("oddsbox resume --json", "act\n").each("accepted", "word"),
        json!(["act"])
    );
}

#[test]
fn a_match_too_long_for_an_export_is_named_and_the_others_go() {
    let home = Home::new();
    home.run("oddsbox box --players bot:casual").text();
    fs::File::create(home.path("data/matches/box-long.jsonl")).unwrap().set_len(138 << 20).unwrap();

    let report = home.run("oddsbox export backup --json").json();
    let named = "there is no room for the match box-long, which takes 138 MiB";
    assert_eq!(report, json!({ "matches": 1, "left_out": [named] }));
}

#[test]
fn an_uploaded_list_goes_unless_a_match_uses_it() {
    let home = Home::new();
    let server = Server::start(&home);
    let upload = |text: &str| {
        let request = json!({ "ask": "keep-list", "file_name": "words.txt", "text": text });
        server.ask(&server.host, "page", request)
    };

    upload("dog\n");
    let used = upload(WORDS);
    assert_eq!(kept_lists(&home), 1);
    server.open("quackey", json!({ "word-list": used, "letters": "fact" }));
    upload("cow\n");
    assert_eq!(kept_lists(&home), 2);

    server.open("box", json!({}));
    assert_eq!(kept_lists(&home), 1);
    assert!(home.run("oddsbox export -").text().contains("furry"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_standard_output_is_named() {
    let home = Home::new();
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let output = home.command("oddsbox export -").stdout(full).output().unwrap();
    crate::program::Run::of(output).assert_refused(1, &["cannot write standard output"]);
}
