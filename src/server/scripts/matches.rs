//! The requests about one match.

use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Extension, Path, Query, State};
use oddsbox_app::api::{Caller, NewMatch};
use oddsbox_app::boxes::{self, CoachMeasure};
use oddsbox_app::forms::{Fields, TableGame};
use oddsbox_app::play::{Order, Response, Session};
use oddsbox_app::text::Section;
use oddsbox_table::{Command, Event, Observer, Seat, View};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::body::{self, Body};
use crate::server::rejection::Answer;
use crate::server::state::{POLL_TIME, Purpose, Server};
use crate::terminal::layout;

type Shared = State<Arc<Server>>;

#[derive(Deserialize)]
pub(super) struct PostedMatch {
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
pub(super) struct Invitee {
    seat: Seat,
}

#[derive(Serialize)]
pub(super) struct MatchState {
    version: u64,
    seen: u64,
    events: Vec<Event>,
    view: View,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Reply {
    Doubt(String),
    Event(Option<Event>),
}

pub(super) async fn start(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    body: Body<PostedMatch>,
) -> Answer<Json<Value>> {
    caller.host_only()?;
    let PostedMatch { game, mut fields } = body::read(body)?;
    // As on the command line, a seed deals each seat its own rack unless asked not to.
    if game == TableGame::Quackey {
        fields.entry("same-rack".into()).or_insert("off".into());
    }
    let new = NewMatch::asked_for(game, &fields)?;
    Ok(Json(json!({ "id": server.start(new, None, false).await? })))
}

pub(super) async fn state(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    poll: Result<Query<Poll>, QueryRejection>,
) -> Answer<Json<MatchState>> {
    let Query(Poll { version, seen }) = poll?;
    let observer = caller.observer(&id)?;
    if let Some(version) = version {
        // With no change, the answer is the same state again.
        let _ = tokio::time::timeout(POLL_TIME, server.wait_for_change(&id, version)).await;
    }

    let purpose = Purpose::of_look(observer, version);
    let shared = server.clone();
    let look = move |session: &mut Session| {
        // A person may still want to undo, and has a button with which to go on.
        if !shared.is_on_a_page(session) {
            let_close(session);
        }
        Ok(Json(state_of(session, observer, seen.unwrap_or(u64::MAX))))
    };
    server.visit(&id, observer, purpose, look).await
}

pub(super) async fn command(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    body: Body<PostedOrder>,
) -> Answer<Json<Reply>> {
    let observer = caller.observer(&id)?;
    let PostedOrder { command: Command { seat, id: once, action }, sure } = body::read(body)?;
    // A script names the seat that it moves, and has no screen that could be out of date.
    let order = Order { once, is_sure: sure, is_for_guest: true, ..Order::new(seat, action) };
    let act = move |session: &mut Session| {
        let_close(session);
        Ok(Json(match session.carry_out(observer, order, Instant::now())? {
            Response::Doubt { question, .. } => Reply::Doubt(question),
            Response::Done(event) => {
                Reply::Event(event.and_then(|event| shown(session, observer, &event)))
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
    let advise = move |session: &mut Session| {
        let hint = session.give_hint(observer)?;
        let measure = CoachMeasure::of(session.record());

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
    let review = server.look(id, observer, |app, sight| Ok(app.review(sight, usize::MAX)));
    let sections = review.await?.into_sections();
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
    body: Body<Invitee>,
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
fn let_close(session: &mut Session) {
    session.set_waits_to_close(false);
    session.catch_up(Instant::now());
}

fn state_of(session: &Session, observer: Observer, seen: u64) -> MatchState {
    let view = session.table().view(observer, Instant::now());
    let events = session.events_after(seen).filter_map(|event| shown(session, observer, event));
    MatchState {
        version: session.version(),
        seen: session.record().events(),
        events: events.collect(),
        view,
    }
}

/// The host's scripts get every event whole, as they do from `--json`.
fn shown(session: &Session, observer: Observer, event: &Event) -> Option<Event> {
    if observer == Observer::Host {
        return Some(event.clone());
    }
    session.table().sight(observer).event(event)
}
