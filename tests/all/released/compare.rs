//! What it means for an answer to hold all that the release's did.

use serde_json::{Value, json};

/// The key of an object that stands for a list of any length but 0, and holds its items' shape.
const EACH: &str = "<each>";

/// The events that the release knew. A program written for it skips any other.
const EVENT_TYPES: &str = "accepted ante cheat destroyed dropped end escaped help hint journal \
    mass-teleport match-end match-start play-end prompt rack rejected rolled round-end round-start \
    sheet shuffled shut teleported turn-end turn-start undo unfinished world";

/// Names the first thing in `released` that `found` lacks or has changed.
pub fn check(released: &Value, found: &Value) -> Result<(), String> {
    match (released, found) {
        (Value::Object(shape), Value::Array(items)) if shape.contains_key(EACH) => {
            if items.is_empty() {
                return Err(" is now empty".into());
            }
            items.iter().try_for_each(|item| check(&shape[EACH], item))
        }
        (Value::Object(fields), Value::Object(found)) => {
            for (name, field) in fields {
                let found = found.get(name).ok_or_else(|| format!(".{name} is gone"))?;
                check(field, found).map_err(|loss| format!(".{name}{loss}"))?;
            }
            Ok(())
        }
        (Value::Array(items), Value::Array(found)) => {
            let found: Vec<&Value> = found.iter().filter(|item| !is_later_event(item)).collect();
            for (index, (item, found)) in items.iter().zip(&found).enumerate() {
                check(item, found).map_err(|loss| format!("[{index}]{loss}"))?;
            }
            if items.len() != found.len() {
                return Err(format!(" had {} items, and now has {}", items.len(), found.len()));
            }
            Ok(())
        }
        _ if released == found || released == type_name(found) => Ok(()),
        _ => Err(format!(" was {released}, and is now {found}")),
    }
}

/// Keeps only the types of the fields whose dotted path ends in one of `free`.
///
/// A path has no part for a place in a list, but has an event's type, as in `help.rules`.
pub fn loosen(value: &mut Value, path: &str, free: &[&str]) {
    if free.iter().any(|end| path.ends_with(&format!(".{end}"))) {
        *value = shape(value);
        return;
    }

    let path = match value["type"].as_str() {
        Some(kind) => format!("{path}.{kind}"),
        None => path.to_owned(),
    };
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| loosen(item, &path, free)),
        Value::Object(fields) => {
            for (name, field) in fields {
                loosen(field, &format!("{path}.{name}"), free);
            }
        }
        _ => {}
    }
}

fn shape(value: &Value) -> Value {
    match value {
        Value::Object(fields) => {
            fields.iter().map(|(name, field)| (name.clone(), shape(field))).collect()
        }
        Value::Array(items) if !items.is_empty() => json!({ EACH: shape(&items[0]) }),
        _ => type_name(value).into(),
    }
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

fn is_later_event(item: &Value) -> bool {
    item["type"].as_str().is_some_and(|kind| !EVENT_TYPES.split(' ').any(|known| known == kind))
}

#[test]
fn additions_and_rewording_pass_and_every_loss_is_named() {
    let help = json!({ "type": "help", "rules": ["Roll."] });
    let shut = json!({ "type": "shut", "tiles": [7, 3], "rules": "qky", "best": null });
    let answer = json!({ "events": [help, shut], "message": "Hello" });
    let mut released = answer.clone();
    loosen(&mut released, "", &["help.rules", "message"]);

    for (place, value, loss) in [
        ("/message", json!("Welcome"), None),
        ("/events/0/rules", json!(["Roll,", "then shut."]), None),
        ("/events/0", json!({ "type": "help", "rules": ["Roll."], "new": 1 }), None),
        ("/events", json!([help, { "type": "new" }, shut]), None),
        ("/message", json!(1), Some(".message was \"<string>\"")),
        ("/events/0/rules", json!([]), Some(".events[0].rules is now empty")),
        ("/events/0/rules", json!(["Roll.", 1]), Some(".events[0].rules was")),
        ("/events/0/rules", json!("Roll."), Some(".events[0].rules was")),
        ("/events/1/rules", json!("classic"), Some(".events[1].rules was \"qky\"")),
        ("/events/1/tiles", json!([3, 7]), Some(".events[1].tiles[0] was 7")),
        ("/events/1/tiles", json!([7, 3, 1]), Some(".events[1].tiles had 2")),
        (
            "/events/1",
            json!({ "type": "shut", "tiles": [7, 3], "rules": "qky" }),
            Some("best is gone"),
        ),
        ("/events/1/type", json!("renamed"), Some(".events had 2")),
        ("/events", json!([help, shut, { "type": "undo" }]), Some(".events had 2")),
    ] {
        let mut found = answer.clone();
        *found.pointer_mut(place).unwrap() = value;

        match (check(&released, &found), loss) {
            (Ok(()), None) => {}
            (Err(named), Some(loss)) if named.contains(loss) => {}
            (outcome, _) => panic!("{found} gave {outcome:?}, not {loss:?}"),
        }
    }
}
