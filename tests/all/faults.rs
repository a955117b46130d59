//! Kills, full disks, closed pipes, and input past the limits.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use oddsbox_chance::Key;
use serde_json::Value;

use crate::program::Home;

/// The events among these lines, without prompts and those that have the match's own id.
fn events(lines: &str) -> Vec<Value> {
    let all = lines.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let mut events: Vec<Value> = all
        .filter(|event| {
            !["journal", "match-start", "prompt", "sheet"]
                .contains(&event["type"].as_str().unwrap())
        })
        .collect();
    // A lesson is worked out from the play, and is not saved.
    for event in &mut events {
        event.as_object_mut().unwrap().remove("lesson");
    }
    events
}

fn journal(home: &Home) -> String {
    let id = home.run("oddsbox history --json").json()["matches"][0]["id"].clone();
    home.read(&format!("data/matches/{}.jsonl", id.as_str().unwrap()))
}

fn is_prompt(line: &str) -> bool {
    serde_json::from_str::<Value>(line).unwrap()["type"] == "prompt"
}

/// Answers the prompts among a game's first lines, kills it, and returns all that it showed.
///
/// The game runs on while the lines are read, so the kill lands anywhere up to its next prompt.
fn kill_after(home: &Home, command: &str, answer: &str, lines: usize) -> String {
    let mut child =
        home.command(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut out = BufReader::new(child.stdout.take().unwrap());

    let mut shown = String::new();
    for _ in 0..lines {
        let start = shown.len();
        out.read_line(&mut shown).unwrap();
        if is_prompt(&shown[start..]) {
            child.stdin.as_ref().unwrap().write_all(answer.as_bytes()).unwrap();
        }
    }

    child.kill().unwrap();
    assert!(!child.wait().unwrap().success(), "the game ended before the kill");
    out.read_to_string(&mut shown).unwrap();
    shown
}

#[test]
fn two_hundred_kills_lose_nothing_that_was_shown() {
    // Ann's one answer ends any turn of hers, so it fits wherever the match resumes.
    for (game, answer) in [
        (
            "box --tiles 6 --max-shut 2 --real-dice --players Ann,bot:novice,bot:perfect --rounds 8",
            "6 6\n",
        ),
        ("quackey --time off --players Ann,bot:novice,bot:casual --rounds 3", "/done\n"),
    ] {
        let command = format!("oddsbox {game} --seed kills --json");
        let answers = answer.repeat(8);
        let unbroken = Home::new().typing(&command, &answers);
        let whole = events(unbroken.text());
        assert_eq!(whole.last().unwrap()["type"], "match-end");

        // A match is saved from its first roll or rack, and cannot end before its last prompt is
        // answered. Every kill comes between the two.
        let lines: Vec<&str> = unbroken.text().lines().collect();
        let first_prompt = lines.iter().position(|line| is_prompt(line)).unwrap();
        let last_prompt = lines.iter().rposition(|line| is_prompt(line)).unwrap();
        let earliest = first_prompt + 2;

        for kill in 0..100 {
            let home = Home::new();
            let later = Key::of(game).at(kill).below((last_prompt - earliest) as u32);
            let shown = kill_after(&home, &command, answer, earliest + later as usize);

            let saved = events(&journal(&home));
            assert!(saved.len() < whole.len(), "kill {kill} came after the match");
            assert!(saved.starts_with(&events(&shown)), "kill {kill}");

            home.typing("oddsbox resume --json", &answers).text();
            assert!(events(&journal(&home)) == whole, "kill {kill}");
        }
    }
}

#[test]
fn a_match_that_one_program_has_open_is_refused_by_another() {
    let home = Home::new();
    let mut first = home
        .command("oddsbox box --json")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    first.stdin.as_ref().unwrap().write_all(b"\n").unwrap();
    assert!(
        BufReader::new(first.stdout.as_mut().unwrap())
            .lines()
            .any(|line| line.unwrap().contains("rolled"))
    );
    home.run("oddsbox resume").assert_refused(1, &["open in another program"]);
    home.run("oddsbox box --players bot:casual").text();
    assert!(first.wait_with_output().unwrap().status.success());
    home.run("oddsbox resume").text();
}

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    let home = Home::new();
    home.run("oddsbox box --players bot:casual").text();
    for command in [
        "",
        "--help",
        "box --players bot:casual",
        "quackey --players bot:casual --json",
        "box solve",
        "quackey words",
        "quackey bot cat",
        "review --csv",
        "history --json",
        "stats",
        "man",
        "completions bash",
        "invasion start --json",
        "invasion generate",
        "invasion odds --trials 9",
        "invasion sweep --trials 9 --out -",
        "invasion start --mass-teleport=1 --teams 2 --lives 99",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(&format!("oddsbox {command}")).stdout(writer).output().unwrap();
        assert_eq!(
            (output.status.code(), String::from_utf8_lossy(&output.stderr)),
            (Some(0), "".into()),
            "{command}"
        );
    }
}

#[cfg(target_os = "linux")]
mod under_limits {
    use super::*;
    use crate::program::Run;

    /// Runs a shell command under a `ulimit`. Past a cap on its size, a file's disk is as good as full.
    fn limited(home: &Home, limit: &str, script: &str) -> Run {
        let mut shell = std::process::Command::new("sh");
        shell
            .arg("-c")
            .arg(format!("trap '' XFSZ; ulimit {limit}; {script}"))
            .current_dir(home.path(""));
        Run::of(
            shell
                .env("oddsbox", env!("CARGO_BIN_EXE_oddsbox"))
                .env("ODDSBOX_HOME", home.path("data"))
                .output()
                .unwrap(),
        )
    }

    #[test]
    fn a_full_disk_gives_one_warning_and_leaves_a_match_that_resumes() {
        let home = Home::new();
        let run =
            limited(&home, "-f 4", r#""$oddsbox" box --players bot:casual --rounds 9 --json"#);
        assert_eq!(run.err.matches("warning").count(), 1, "{}", run.err);
        home.run("oddsbox resume").text();
        assert_eq!(events(&journal(&home)), events(run.text()));
    }

    #[test]
    fn a_full_disk_keeps_a_sweeps_rows_and_any_file_that_was_to_be_replaced() {
        let (home, sweep) = (Home::new(), "invasion sweep --trials 300 --seed 1 --out");
        limited(&home, "-f 8", &format!(r#""$oddsbox" {sweep} runs.csv"#))
            .assert_refused(1, &["runs.csv", "are kept"]);
        assert!(
            home.read("runs.csv").lines().count() > 20 && home.read("runs.csv").ends_with('\n')
        );
        home.run(&format!("oddsbox {sweep} runs.csv")).text();
        assert_eq!(home.read("runs.csv"), home.run(&format!("oddsbox {sweep} -")).text());

        home.write("map", "Old east=Elm");
        limited(&home, "-f 1", r#""$oddsbox" invasion generate --out map"#)
            .assert_refused(1, &["cannot write map"]);
        assert_eq!(home.read("map"), "Old east=Elm");
    }

    #[test]
    fn thousands_of_entries_that_can_be_undone_take_little_memory() {
        let home = Home::new();
        let script = r#"export RAYON_NUM_THREADS=1 MALLOC_ARENA_MAX=1
            (echo aersseimdl; yes zzz | head -8000) | "$oddsbox" quackey --real-dice --time off --json
            "$oddsbox" history --json"#;
        let run = limited(&home, "-v 150000", script);
        assert_eq!(run.each("rejected", "word").as_array().unwrap().len(), 8000);
        assert!(run.out.contains(r#""rounds_played":1"#));
    }

    #[test]
    fn a_long_match_is_reviewed_in_little_memory() {
        let home = Home::new();
        let bots = ["bot:novice"; 6].join(",");
        home.run(&format!("oddsbox box --players {bots} --rounds 3000 --seed 1 --json")).text();

        for (format, last_round) in
            [("--json", r#""round":3000"#), ("--csv", "\n3000,"), ("", "Round 3000")]
        {
            let script =
                format!(r#"RAYON_NUM_THREADS=1 MALLOC_ARENA_MAX=1 "$oddsbox" review {format}"#);
            assert!(limited(&home, "-v 80000", &script).text().contains(last_round), "{format}");
        }
    }

    #[test]
    fn input_just_past_a_limit_or_endless_is_refused_in_little_memory() {
        let home = Home::new();
        for (name, bytes) in [("map", (1 << 30) + 1), ("words", (64 << 20) + 1)] {
            std::fs::File::create(home.path(name)).unwrap().set_len(bytes).unwrap();
        }
        home.write("named", "x".repeat(201));
        for (arguments, status, mention) in [
            ("invasion check --file map", 1, "1073741824"),
            ("invasion check --file /dev/zero", 1, "1073741824"),
            ("invasion check --file named", 1, "200"),
            ("quackey words --word-list words", 1, "67108864"),
            ("quackey words --word-list - </dev/zero", 1, "67108864"),
            ("box </dev/zero", 1, "4096"),
            ("invasion sweep --from /dev/zero", 1, "too long"),
            ("invasion start --numAliens 10000001", 2, "10000000"),
            ("invasion generate --cities 10000001", 2, "10000000"),
            (&format!("quackey solve {}", "a".repeat(65)), 2, "64"),
            ("box --ante 1000000.01", 2, "1000000"),
        ] {
            limited(&home, "-v 400000", &format!(r#""$oddsbox" {arguments}"#))
                .assert_refused(status, &[mention]);
        }
    }
}
