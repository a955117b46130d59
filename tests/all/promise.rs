//! The JSON, routes and seeded results that the manual shows are still those of release 1.1.
//!
//! Each line of `tests/fixtures/promise/steps.jsonl` has a command or a request, and the answer of
//! that release. They run in order, in one data folder. A step that fails is a break for users, so
//! change its answer only together with a line in the changelog.
//!
//! An answer may gain fields, and events of new types. Where a value is free to change, as text for
//! people is, the fixture has only its type (`"<string>"`) or `"<any>"`. `{"<has>": [...]}` stands
//! for a list that has at least these items.

use serde_json::{Map, Value, json};

use crate::http::{self, Server};
use crate::program::Home;

const STEPS: &str = include_str!("../fixtures/promise/steps.jsonl");

#[test]
fn what_the_release_answered_is_still_answered() {
    let home = Home::new();
    home.write("map.txt", include_str!("../fixtures/promise/map.txt"));
    home.write("racks.txt", include_str!("../fixtures/promise/racks.txt"));
    home.write("words.txt", include_str!("../fixtures/promise/words.txt"));

    let mut script = None;
    let mut losses = Vec::new();
    for (number, line) in (1..).zip(STEPS.lines()) {
        let step: Value = serde_json::from_str(line).unwrap();
        let answer = match step["run"].as_str() {
            Some(command) => run(&home, command, step["typed"].as_str().unwrap_or_default()),
            None => script.get_or_insert_with(|| Script::start(&home)).send(&step),
        };
        if let Err(loss) = check(&step["answer"], &answer) {
            losses.push(format!("steps.jsonl:{number}: answer{loss}"));
        }
    }
    assert!(losses.is_empty(), "{}", losses.join("\n"));
}

/// What a command prints: its JSON documents, or its CSV rows by the names of their columns.
fn run(home: &Home, command: &str, typed: &str) -> Value {
    let run = home.typing(command, typed);
    if !command.contains("--csv") {
        return serde_json::Deserializer::from_str(run.text())
            .into_iter::<Value>()
            .map(Result::unwrap)
            .collect();
    }

    let mut table = csv::Reader::from_reader(run.text().as_bytes());
    let heading = table.headers().unwrap().clone();
    table.records().map(|row| Value::from_iter(heading.iter().zip(&row.unwrap()))).collect()
}

/// A user of the routes, who remembers the latest match and the latest invitation.
struct Script {
    server: Server,
    match_id: String,
    guest: String,
}

impl Script {
    fn start(home: &Home) -> Self {
        Self { server: Server::start(home), match_id: String::new(), guest: String::new() }
    }

    fn send(&mut self, step: &Value) -> Value {
        let route = step["route"].as_str().unwrap().replace("ID", &self.match_id);
        let (method, path) = route.split_once(' ').unwrap();
        let token = if step["as"] == "guest" { &self.guest } else { &self.server.host };
        let sent = match &step["body"] {
            Value::Null => String::new(),
            Value::String(map) => map.clone(),
            fields => fields.to_string(),
        };

        let (status, body) = self.server.request(method, token, path, &sent);
        if status == 200 && route == "POST matches" {
            self.match_id = body["id"].as_str().unwrap().into();
        }
        if status == 200 && route.ends_with("/invites") {
            self.guest = http::parts(&body["url"]).1;
        }
        json!({ "status": status, "body": body })
    }
}

/// Names the first thing that was promised, and that is gone or has changed.
fn check(promised: &Value, found: &Value) -> Result<(), String> {
    match (promised, found) {
        (Value::Object(list), Value::Array(found)) if list.contains_key("<has>") => {
            check_some_items(list["<has>"].as_array().unwrap(), found)
        }
        (Value::Object(promised), Value::Object(found)) => check_fields(promised, found),
        (Value::Array(promised), Value::Array(found)) => check_items(promised, found),
        _ if promised == found || promised == "<any>" || promised == type_name(found) => Ok(()),
        _ => Err(format!(" was {promised}, and is now {found}")),
    }
}

fn check_fields(promised: &Map<String, Value>, found: &Map<String, Value>) -> Result<(), String> {
    for (name, field) in promised {
        let found = found.get(name).ok_or_else(|| format!(".{name} is gone"))?;
        check(field, found).map_err(|loss| format!(".{name}{loss}"))?;
    }
    Ok(())
}

fn check_items(promised: &[Value], found: &[Value]) -> Result<(), String> {
    let found: Vec<&Value> = found.iter().filter(|item| !is_event_of_a_new_type(item)).collect();
    for (index, (item, found)) in promised.iter().zip(&found).enumerate() {
        check(item, found).map_err(|loss| format!("[{index}]{loss}"))?;
    }
    if promised.len() != found.len() {
        return Err(format!(" had {} items, and now has {}", promised.len(), found.len()));
    }
    Ok(())
}

fn check_some_items(promised: &[Value], found: &[Value]) -> Result<(), String> {
    match promised.iter().find(|item| found.iter().all(|found| check(item, found).is_err())) {
        Some(lost) => Err(format!(" no longer has {lost}")),
        None => Ok(()),
    }
}

fn is_event_of_a_new_type(item: &Value) -> bool {
    item["type"].as_str().is_some_and(|kind| !STEPS.contains(&format!(r#""type":"{kind}""#)))
}

fn type_name(value: &Value) -> &'static str {
    match value {
        Value::Null => "<null>",
        Value::Bool(_) => "<bool>",
        Value::Number(_) => "<number>",
        Value::String(_) => "<string>",
        Value::Array(_) => "<array>",
        Value::Object(_) => "<object>",
    }
}

#[test]
fn the_check_allows_additions_and_names_each_loss() {
    let shut = json!({ "type": "shut", "tiles": [7, 3] });
    let promised = json!({ "events": [shut], "text": "<string>", "dice": { "<has>": [2] } });
    for (field, value, loss) in [
        ("more", json!(1), None),
        ("events", json!([{ "type": "new" }, shut]), None),
        ("events", json!([shut, shut]), Some(".events had 1 items, and now has 2")),
        ("events", json!([{ "type": "renamed" }]), Some(".events had 1 items, and now has 0")),
        ("events", json!([{ "type": "shut" }]), Some(".events[0].tiles is gone")),
        (
            "events",
            json!([{ "type": "shut", "tiles": [3, 7] }]),
            Some(".events[0].tiles[0] was 7, and is now 3"),
        ),
        ("text", json!(1), Some(r#".text was "<string>", and is now 1"#)),
        ("dice", json!([1]), Some(".dice no longer has 2")),
    ] {
        let mut found = json!({ "events": [shut], "text": "Hello", "dice": [1, 2] });
        found[field] = value;
        assert_eq!(check(&promised, &found).err().as_deref(), loss);
    }
}
