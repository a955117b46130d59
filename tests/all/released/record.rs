//! Writes the fixtures from the released programs.

use std::fs;
use std::path::{Path, PathBuf};

use super::cases::{CASES, STORING, Start};
use super::compare;
use super::fixtures::{answers_file, fixture};
use super::runner::{FOLDER, Runner, files};

/// How much a kill is taken to have cut from a file's last line.
const TORN_BYTES: usize = 12;

/// Stored files have fresh ids, so they are made only if their folder is missing. The answers come
/// out the same every time.
#[test]
#[ignore = "writes the fixtures, and needs ODDSBOX_RELEASE"]
fn the_fixtures() {
    let release: PathBuf = std::env::var_os("ODDSBOX_RELEASE").expect("ODDSBOX_RELEASE").into();
    let release = release.canonicalize().unwrap();
    if !fixture("stored").exists() {
        store(&release);
    }

    for case in CASES {
        let mut runner = Runner::new(case.start, Some(release.clone()));
        let mut lines = String::new();
        for step in case.steps {
            let mut answer = runner.take(step);
            compare::loosen(&mut answer, "", &case.free.concat());
            lines += &format!("{answer}\n");
        }
        fs::write(answers_file(case), lines).unwrap();
    }
}

fn store(release: &Path) {
    let mut runner = Runner::new(Start::Empty, Some(release.to_owned()));
    for step in STORING {
        runner.take(step);
    }

    for (name, text) in files(&runner.home.path("")) {
        if ![".jsonl", ".json", ".csv"].iter().any(|kind| name.ends_with(kind)) {
            continue;
        }

        let mut text = text.replace(&runner.folder_in_json(), FOLDER);
        if name == "torn.csv" || text.contains(r#""seed":"box-torn""#) {
            text.truncate(text.len() - TORN_BYTES);
        }

        let path = fixture("stored").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}
