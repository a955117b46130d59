//! The examples and the links in the manual.

use std::fs;
use std::path::{Path, PathBuf};

use crate::program::Home;

const CHALLENGES: &str = include_str!("../fixtures/challenges-1.txt");
/// A word in capitals stands for something of the reader's own, and a command that has one is not run.
const PLACEHOLDERS: [&str; 6] = ["ID", "FILE", "FOLDER", "NAME", "MAP", "COMMAND"];

fn pages() -> Vec<(PathBuf, String)> {
    let top = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut paths = vec![top.join("README.md"), top.join("CHANGELOG.md")];
    paths.extend(fs::read_dir(top.join("docs")).unwrap().map(|file| file.unwrap().path()));
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "md"));
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// The program's commands in a page's `sh` blocks, and those that have a table's cell to themselves.
fn commands_in(page: &str) -> Vec<&str> {
    let mut commands = Vec::new();
    let mut is_in_block = false;
    for line in page.lines() {
        if line.starts_with("```") {
            is_in_block = line == "```sh";
        } else if is_in_block {
            commands.push(line);
        } else if line.starts_with('|') {
            let cells = line.split('|').filter_map(|cell| cell.trim().strip_prefix('`'));
            commands.extend(cells.filter_map(|cell| cell.strip_suffix('`')));
        }
    }

    commands.retain(|command| command.starts_with("oddsbox ") && !command.contains('`'));
    commands.retain(|command| command.split(' ').all(|word| !PLACEHOLDERS.contains(&word)));
    commands
}

/// As somebody who has left one match, and played another to its end.
fn reader() -> Home {
    let home = Home::new();
    home.write("words.txt", "cat\nact\ndog\n");
    home.typing("oddsbox box --players Cy --seed 1", "\n").text();
    finish_a_match(&home);
    home
}

fn finish_a_match(home: &Home) {
    home.typing("oddsbox quackey --players Cy --letters cadifrhusk", "card\n/done\n").text();
}

#[test]
fn console_blocks_print_what_they_show() {
    trycmd::TestCases::new()
        .register_bin("oddsbox", Path::new(env!("CARGO_BIN_EXE_oddsbox")))
        .case("README.md")
        .case("docs/*.md");
}

#[test]
fn every_other_command_runs_as_written() {
    let (_, code) = CHALLENGES.lines().next().unwrap().split_once(' ').unwrap();
    let mut tried = 0;
    for (path, page) in pages() {
        let home = reader();
        for command in commands_in(&page) {
            if command.contains("challenge make") {
                finish_a_match(&home);
            }

            // These would wait for a browser or a terminal, so only their flags are read.
            let waits = command.contains(" serve") || command.contains(" watch");
            let line = command.replace("CODE", code) + if waits { " --help" } else { "" };

            let run = home.run(&line);
            assert_eq!(run.status, Some(0), "{}: {command}: {}", path.display(), run.err);
            tried += 1;
        }
    }
    assert!(tried > 30, "{tried}");
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
    };

    let mut broken = Vec::new();
    for (path, page) in pages() {
        let links = page.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };

            let text = fs::read_to_string(&target).unwrap_or_default();
            let has_heading =
                text.lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            if !target.exists() || !(heading.is_empty() || has_heading) {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
