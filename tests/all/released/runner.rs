//! Takes a case's steps in a folder of their own, and gives each answer as JSON.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

use super::cases::{Start, Step};
use super::fixtures::fixture;
use crate::http::{self, SERVE, Server};
use crate::program::{Home, Run};

/// Stands for the folder in a stored journal, which names its word list by an absolute path.
pub const FOLDER: &str = "<folder>";

pub struct Runner {
    /// Started by the first request. It is before `home`, so that it stops first.
    server: Option<Server>,
    pub home: Home,
    /// The folder of the released programs, when those are to run.
    release: Option<PathBuf>,
    /// What each `<name>` in a step stands for.
    names: HashMap<String, String>,
}

impl Runner {
    pub fn new(start: Start, release: Option<PathBuf>) -> Self {
        let mut runner = Self { server: None, home: Home::new(), release, names: HashMap::new() };
        for (name, text) in files(&fixture("inputs")) {
            runner.home.write(&name, text);
        }
        if let Start::Stored = start {
            runner.restore();
        }
        runner
    }

    pub fn take(&mut self, step: &Step) -> Value {
        match *step {
            Step::Json(line) => self.run(line, "").json(),
            Step::Events(line, typed) => json_lines(self.run(line, typed).text()),
            Step::Csv(line) => cells(self.run(line, "").text()),
            Step::File(name) => self.home.read(name).split('\n').collect(),
            Step::Journal(id) => {
                json_lines(&self.home.read(&format!("data/matches/{}.jsonl", self.fill(id))))
            }
            Step::Get(token, path) => self.request("GET", token, path, ""),
            Step::Post(token, path, body) => self.request("POST", token, path, body),
            Step::Forms => self.forms(),
        }
    }

    /// The folder's path as a journal spells it.
    pub fn folder_in_json(&self) -> String {
        json!(self.home.path("")).to_string().trim_matches('"').to_owned()
    }

    fn restore(&mut self) {
        for (name, text) in files(&fixture("stored")) {
            self.home.write(&name, text.replace(FOLDER, &self.folder_in_json()));
            if name.ends_with(".jsonl") {
                let opening: Value = serde_json::from_str(text.lines().nth(1).unwrap()).unwrap();
                self.name(opening["seed"].as_str().unwrap(), opening["id"].as_str().unwrap());
            }
        }

        let tokens: Value = serde_json::from_str(&self.home.read("data/tokens.json")).unwrap();
        self.name("host", tokens[0][0].as_str().unwrap());
        self.name("guest", tokens[1][0].as_str().unwrap());
    }

    fn name(&mut self, name: &str, value: &str) {
        self.names.insert(format!("<{name}>"), value.to_owned());
    }

    fn fill(&self, text: &str) -> String {
        self.names.iter().fold(text.to_owned(), |text, (name, value)| text.replace(name, value))
    }

    fn command(&self, line: &str) -> Command {
        let current = self.home.command(&self.fill(line));
        let Some(release) = &self.release else { return current };

        let program = Path::new(current.get_program()).file_name().unwrap();
        let mut released = Command::new(release.join(program));
        released.args(current.get_args()).current_dir(self.home.path(""));
        for (name, value) in current.get_envs() {
            match value {
                Some(value) => released.env(name, value),
                None => released.env_remove(name),
            };
        }
        released
    }

    fn run(&self, line: &str, typed: &str) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(line));
        let run = Run::of(command.write_stdin(typed).output().unwrap());
        assert_eq!(run.status, Some(0), "{line}: {}", run.err);
        run
    }

    fn request(&mut self, method: &str, token: &str, path: &str, body: &str) -> Value {
        if self.server.is_none() {
            let server = Server::spawn(self.command(SERVE));
            self.names.entry("<host>".into()).or_insert_with(|| server.host.clone());
            self.server = Some(server);
        }

        let server = self.server.as_ref().unwrap();
        let (status, body) = server.request(method, &self.fill(token), &self.fill(path), body);
        if status == 200 && method == "POST" {
            if path == "matches" {
                self.name("new", body["id"].as_str().unwrap());
            } else if path.ends_with("/invites") {
                self.name("guest", &http::parts(&body["url"]).1);
            }
        }
        json!({ "status": status, "body": body })
    }

    /// Each form's fields by name, so that more may come between, with each choice's status.
    fn forms(&mut self) -> Value {
        let offered = self.request("GET", "<host>", "forms", "");
        let mut forms = json!({});
        for game in ["box", "quackey", "invasion"] {
            for field in offered["body"][game].as_array().unwrap() {
                let name = field["name"].as_str().unwrap();
                let mut statuses = json!({});
                for choice in field["choices"].as_array().unwrap() {
                    let choice = choice.as_str().unwrap();
                    statuses[choice] = self.choose(game, name, choice);
                }

                forms[game][name] = field.clone();
                forms[game][name]["choices"] = statuses;
            }
        }
        forms
    }

    /// The status of a request that starts a game with this choice.
    fn choose(&mut self, game: &str, name: &str, choice: &str) -> Value {
        if game == "invasion" {
            // The generator's fields are read only for a generated map. One turn keeps it quick.
            let mut fields = HashMap::from([("map", "random"), ("most-turns", "1"), ("seed", "1")]);
            fields.insert(name, choice);
            let query: Vec<_> =
                fields.iter().map(|(name, text)| format!("{name}={text}")).collect();
            let path = format!("invasions?{}", query.join("&"));
            return self.request("POST", "<host>", &path, "")["status"].take();
        }

        let body = json!({ "game": game, "fields": { name: choice } }).to_string();
        let status = self.request("POST", "<host>", "matches", &body)["status"].take();
        // Only so many matches may be open.
        self.request("POST", "<host>", "matches/<new>/leave", "");
        status
    }
}

/// The text of every file under a folder, by its path from there.
pub fn files(folder: &Path) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        if path.is_dir() {
            let inside = files(&path).into_iter();
            found.extend(inside.map(|(inner, text)| (format!("{name}/{inner}"), text)));
        } else {
            found.push((name.to_owned(), fs::read_to_string(&path).unwrap()));
        }
    }
    found
}

fn json_lines(text: &str) -> Value {
    text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
}

/// Each row, the heading too, by its columns' numbers, so that columns may be added only at the end.
fn cells(text: &str) -> Value {
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    let numbered = |row: csv::StringRecord| -> Value {
        row.iter().enumerate().map(|(column, cell)| (column.to_string(), cell)).collect()
    };
    reader.into_records().map(|row| numbered(row.unwrap())).collect()
}
