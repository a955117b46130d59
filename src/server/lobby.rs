//! The requests that are about no one match: forms, history and statistics.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Extension, State};
use oddsbox_table::{Match, Stats};
use serde_json::{Value, json};

use super::Server;
use super::failure::{Answer, Failure};
use super::tokens::Caller;
use crate::describe;
use crate::form::{Form, TableGame};
use crate::terminal::art::DiceColor;

const HISTORY_SHOWN: usize = 200;

pub(super) async fn me(Extension(caller): Extension<Caller>) -> Json<Caller> {
    Json(caller)
}

pub(super) async fn forms(
    State(server): State<Arc<Server>>,
    Extension(caller): Extension<Caller>,
) -> Answer<Json<Value>> {
    caller.host_only()?;
    server
        .heavy(|server| {
            let matches = server.store.matches().0;
            let [boxes, quackey] =
                [TableGame::Box, TableGame::Quackey].map(|game| table_form(game, &matches));
            Ok(Json(json!({ "box": boxes, "quackey": quackey, "invasion": invasion_form() })))
        })
        .await
}

pub(super) async fn history(
    State(server): State<Arc<Server>>,
    Extension(caller): Extension<Caller>,
) -> Answer<Json<Value>> {
    caller.host_only()?;
    let line = |record: &Match| {
        let opening = record.opening();
        json!({
            "id": opening.id,
            "title": opening.settings.game.title(),
            "date": describe::date(opening.started),
            "players": record.players(),
            "result": describe::result(record),
            "finished": record.winners().is_some(),
        })
    };
    server
        .heavy(move |server| {
            let (matches, errors) = server.store.matches();
            let lines: Vec<_> = matches.iter().rev().take(HISTORY_SHOWN).map(line).collect();
            let warnings: Vec<_> = errors.iter().map(ToString::to_string).collect();
            Ok(Json(json!({ "matches": lines, "warnings": warnings })))
        })
        .await
}

pub(super) async fn stats(
    State(server): State<Arc<Server>>,
    Extension(caller): Extension<Caller>,
) -> Answer<Json<Value>> {
    caller.host_only()?;
    let stats = server.heavy(|server| Ok(Stats::of(&server.store.matches().0))).await?;
    let players = stats.players.into_iter().map(|(name, own)| {
        let boxes = describe::stats::shut_the_box(&own.shut_the_box);
        let quackey = describe::stats::quackey(&own.quackey);
        json!({ "name": name, "figures": own, "words": { "box": boxes, "quackey": quackey } })
    });
    Ok(Json(players.collect()))
}

pub(super) fn table_form(game: TableGame, matches: &[Match]) -> Form {
    without_files(Form::for_table(&game.last_settings(matches), DiceColor::default()))
}

pub(super) fn invasion_form() -> Form {
    without_files(Form::for_invasion())
}

/// A request can fill in only the fields that the form has.
pub(super) fn filled(mut form: Form, fields: HashMap<String, String>) -> Answer<Form> {
    match fields.into_iter().find(|(name, value)| !form.set(name, value)) {
        Some((name, _)) => Err(Failure::invalid(format!("there is no setting {name:?}"))),
        None => Ok(form),
    }
}

/// No request may name a file on the server.
fn without_files(mut form: Form) -> Form {
    form.0.retain(|field| !field.names_file);
    form
}
