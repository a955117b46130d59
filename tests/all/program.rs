//! Runs a program in an empty folder, with a data folder of its own.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub struct Home(TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A command line, split as a shell would, whose first word is one of the three programs.
    pub fn command(&self, line: &str) -> Command {
        let words = shlex::split(line).unwrap();
        let mut command = Command::new(match words[0].as_str() {
            "invasion" => env!("CARGO_BIN_EXE_invasion"),
            "qky" => env!("CARGO_BIN_EXE_qky"),
            _ => env!("CARGO_BIN_EXE_oddsbox"),
        });
        command.args(&words[1..]).current_dir(self.0.path()).env("ODDSBOX_HOME", self.path("data"));
        command.env_remove("ODDSBOX_WORD_LIST").env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, line: &str) -> Run {
        self.typing(line, "")
    }

    pub fn typing(&self, line: &str, typed: &str) -> Run {
        Run::of(
            assert_cmd::Command::from_std(self.command(line)).write_stdin(typed).output().unwrap(),
        )
    }
}

impl Run {
    pub fn of(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    pub fn text(&self) -> &str {
        assert_eq!(self.status, Some(0), "{}", self.err);
        &self.out
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(self.text()).unwrap()
    }

    /// One field from each event of one type.
    #[track_caller]
    pub fn each(&self, kind: &str, field: &str) -> Value {
        let events = self.text().lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        events.filter(|event| event["type"] == kind).map(|event| event[field].clone()).collect()
    }

    #[track_caller]
    pub fn assert_refused(&self, status: i32, mentions: &[&str]) {
        assert_eq!(self.status, Some(status), "{}", self.err);
        assert!(
            mentions.iter().all(|mention| self.err.contains(mention)),
            "{mentions:?} in {}",
            self.err
        );
    }
}
