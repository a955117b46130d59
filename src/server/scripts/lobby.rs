//! The requests that are about no one match.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, QueryRejection};
use axum::extract::{Extension, Query, State};
use oddsbox_app::api::Caller;
use oddsbox_app::forms::{Field, Fields, Form, GameName, Input, MatchDraft};
use oddsbox_app::invasion::screen::{InvasionChunk, InvasionRequest};
use oddsbox_app::play::wording;
use oddsbox_app::quackey::{LANGUAGE, WORD_LIST};
use oddsbox_app::records::Records;
use oddsbox_app::{App, Failure};
use oddsbox_table::Summary;
use serde_json::{Value, json};

use super::body::MAX_MAP_BYTES;
use crate::server::rejection::{Answer, Rejection};
use crate::server::state::Server;
use crate::storage::files;

const HISTORY_SHOWN: usize = 200;

type Shared = State<Arc<Server>>;

pub(super) async fn me(Extension(caller): Extension<Caller>) -> Json<Caller> {
    Json(caller)
}

pub(super) async fn forms(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
) -> Answer<Json<Value>> {
    let records = records(&server, &caller).await?;
    let [boxes, quackey, invasion] = GameName::ALL.map(|game| {
        let form = match game.at_table().and_then(|game| records.last_settings(game, |_| true)) {
            Some(last) => Form::for_match(&MatchDraft::rematch(last)),
            None => Form::usual(game),
        };
        // These routes take no word list, and so have no use for its language.
        let is_offered = |field: &&Field| ![WORD_LIST, LANGUAGE].contains(&field.key);
        form.without_files().fields().iter().filter(is_offered).map(field).collect::<Value>()
    });
    Ok(Json(json!({ "box": boxes, "quackey": quackey, "invasion": invasion })))
}

pub(super) async fn history(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
) -> Answer<Json<Value>> {
    let records = records(&server, &caller).await?;
    let latest = records.matches.iter().rev().take(HISTORY_SHOWN);
    let lines: Value = latest.map(|summary| history_line(&server.lobby.app, summary)).collect();
    Ok(Json(json!({ "matches": lines, "warnings": records.warnings })))
}

pub(super) async fn stats(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
) -> Answer<Json<Value>> {
    let players = records(&server, &caller).await?.stats().players;
    Ok(Json(players.iter().map(|(name, own)| json!({ "name": name, "figures": own })).collect()))
}

/// The query holds the form's fields, and `from`, the first turn wanted. The body may be a map.
pub(super) async fn invasion(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    fields: Result<Query<Fields>, QueryRejection>,
    upload: Result<Bytes, BytesRejection>,
) -> Answer<Json<InvasionChunk>> {
    caller.host_only()?;
    let Query(mut fields) = fields?;
    let from = fields.remove("from").map_or(Ok(0), |from| from.parse());
    let from = from.map_err(|_| Failure::invalid("`from` is the number of a turn"))?;

    let upload = upload.map_err(|error| Rejection::of_bytes(&error, MAX_MAP_BYTES))?;
    let text = files::decode(&upload, "your map").map_err(Failure::invalid)?;
    let map = (!upload.is_empty()).then(|| text.into_owned());

    let map_name = fields.remove("map-name");
    let request = InvasionRequest { fields, map, map_name, cut: None };
    server.heavy(move |server| Ok(Json(server.lobby.invasions.chunk(request, from)?))).await
}

async fn records(server: &Arc<Server>, caller: &Caller) -> Answer<Records> {
    caller.host_only()?;
    server.heavy(|server| Ok(server.lobby.app.records())).await
}

fn field(field: &Field) -> Value {
    json!({
        "name": field.key,
        "label": field.label,
        "help": field.help,
        "value": field.value,
        "choices": field.choices.iter().map(|choice| choice.value.as_str()).collect::<Value>(),
        "free": matches!(field.input, Input::Text | Input::Seat),
    })
}

fn history_line(app: &App, summary: &Summary) -> Value {
    json!({
        "id": summary.opening.id,
        "title": summary.opening.settings.game.title(),
        "date": app.date(summary.opening.started),
        "players": summary.players(),
        "result": wording::result(summary),
        "finished": summary.winners.is_some(),
    })
}
