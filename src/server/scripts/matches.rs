//! The requests about one match.

use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Extension, Path, Query, State};
use oddsbox_app::page::{Caller, Fields, Room};
use oddsbox_app::settings::TableGame;
use oddsbox_app::wording::Section;
use oddsbox_app::wording::boxes::{self, Measure};
use oddsbox_app::{Failure, Order, Outcome};
use oddsbox_table::{Command, Event, Observer};
use serde::Deserialize;
use serde_json::{Value, json};

use super::body::{self, Body};
use super::words::words;
use crate::server::rejection::Answer;
use crate::server::state::{POLL_TIME, Purpose, Server};
use crate::terminal::layout;

type Shared = State<Arc<Server>>;

#[derive(Deserialize)]
pub(super) struct NewMatch {
    game: TableGame,
    #[serde(default)]
    fields: Fields,
}

#[derive(Deserialize)]
pub(super) struct Poll {
    /// The version that the caller has. The answer waits until there is another.
    version: Option<u64>,
    /// How many events it has seen.
    seen: Option<u64>,
}

#[derive(Deserialize)]
pub(super) struct PostedOrder {
    #[serde(flatten)]
    command: Command,
    #[serde(default)]
    sure: bool,
}

#[derive(Deserialize)]
pub(super) struct Seat {
    seat: usize,
}

pub(super) async fn start(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    body: Body<NewMatch>,
) -> Answer<Json<Value>> {
    caller.host_only()?;
    let NewMatch { game, mut fields } = body::read(body)?;
    // As on the command line, a seed deals each seat its own rack unless asked not to.
    if game == TableGame::Quackey {
        fields.entry("same-rack".into()).or_insert("off".into());
    }
    Ok(Json(json!({ "id": server.start(game, fields, None, false).await? })))
}

pub(super) async fn state(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    poll: Result<Query<Poll>, QueryRejection>,
) -> Answer<Json<Value>> {
    let Query(Poll { version, seen }) = poll?;
    let observer = caller.observer(&id)?;
    if let Some(version) = version {
        // With no change, the answer is the same state again.
        let _ = tokio::time::timeout(POLL_TIME, server.wait_for_change(&id, version)).await;
    }

    let purpose = Purpose::of_look(observer, version);
    let look = move |room: &mut Room| {
        let_close(room);
        Ok(Json(state_of(room, observer, seen.unwrap_or(u64::MAX))))
    };
    server.visit(&id, observer, purpose, look).await
}

pub(super) async fn command(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    body: Body<PostedOrder>,
) -> Answer<Json<Value>> {
    let observer = caller.observer(&id)?;
    let PostedOrder { command, sure } = body::read(body)?;
    let act = move |room: &mut Room| {
        let_close(room);
        Ok(Json(match room.act(observer, Order { command, sure }, Instant::now())? {
            Outcome::Doubt { question, .. } => json!({ "doubt": question }),
            Outcome::Done(event) => {
                json!({ "event": event.and_then(|event| shown(room, observer, &event)) })
            }
        }))
    };
    server.visit(&id, observer, Purpose::Play, act).await
}

pub(super) async fn hint(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Answer<Json<Value>> {
    let observer = caller.observer(&id)?;
    let advise = move |room: &mut Room| {
        let no_choice = || Failure::invalid("there is no choice to give a hint on");
        let hint = room.session().hint().ok_or_else(no_choice)?;
        let measure = Measure::of(room.session().record());
        room.note_hint(observer);

        let rows = boxes::hint(&hint, measure).rows;
        let choices: Vec<_> = rows.iter().map(|row| &row[..2]).collect();
        let safe_rolls: Vec<u8> = hint.moves.iter().map(|rated| rated.safe_rolls).collect();
        Ok(Json(json!({ "measure": measure.name(), "choices": choices, "safe_rolls": safe_rolls })))
    };
    server.visit(&id, observer, Purpose::Watch, advise).await
}

pub(super) async fn review(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Answer<Json<Value>> {
    let observer = caller.observer(&id)?;
    let sections = server.review(id, observer, usize::MAX).await?.into_sections();
    let laid_out =
        |section: &Section| json!({ "title": section.title, "lines": layout::lines(section) });
    // A guest's review starts at the log.
    let skipped = usize::from(observer != Observer::Host);
    Ok(Json(sections.iter().skip(skipped).map(laid_out).collect()))
}

pub(super) async fn invite(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    body: Body<Seat>,
) -> Answer<Json<Value>> {
    caller.host_only()?;
    let invitation = server.invite(id, body::read(body)?.seat).await?;
    let link = &invitation.links[0];
    Ok(Json(json!({ "url": link.url, "qr": link.qr, "reachable": invitation.is_reachable })))
}

pub(super) async fn leave(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Answer<Json<Value>> {
    caller.host_only()?;
    server.leave(&id).await;
    Ok(Json(json!({})))
}

/// A script has no button to press, so for one a round with real dice closes by itself.
fn let_close(room: &mut Room) {
    room.set_waits_to_close(false);
    room.catch_up(Instant::now());
}

fn state_of(room: &Room, observer: Observer, seen: u64) -> Value {
    let view = room.session().view(observer, Instant::now());
    let events = room.events_after(seen).filter_map(|event| shown(room, observer, event));
    let warning = if observer == Observer::Host { room.warnings().last() } else { None };
    json!({
        "version": room.version(),
        "seen": room.session().record().events(),
        "events": events.collect::<Vec<_>>(),
        "words": words(&view),
        "view": view,
        "invited": room.invited().collect::<Vec<_>>(),
        "warning": warning,
    })
}

/// The host's scripts get every event whole, as they do from `--json`.
fn shown(room: &Room, observer: Observer, event: &Event) -> Option<Event> {
    if observer == Observer::Host {
        return Some(event.clone());
    }
    room.session().sight(observer).event(event)
}
