//! The requests about one match.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::rejection::{JsonRejection, QueryRejection};
use axum::extract::{Extension, Path, Query, State};
use oddsbox_shut_the_box::Yardstick;
use oddsbox_table::{Action, Audience, Board, Coaching, Command, Game, View};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use serde_json::{Value, json};

use super::failure::{Answer, Failure};
use super::room::{Desk, Room};
use super::tokens::Caller;
use super::{Server, lobby, locked};
use crate::describe::{self, boxes, quackey};
use crate::form::TableGame;
use crate::home;

/// How long a poll waits for a change. Phones and proxies drop a connection that is silent longer.
const POLL_TIME: Duration = Duration::from_secs(20);

type Shared = State<Arc<Server>>;
type Body<T> = Result<Json<T>, JsonRejection>;

#[derive(Deserialize)]
pub(super) struct NewMatch {
    game: TableGame,
    #[serde(default)]
    fields: HashMap<String, String>,
}

#[derive(Deserialize)]
pub(super) struct Poll {
    /// The version that the browser has. The answer waits until there is another.
    version: Option<u64>,
    /// How many events it has seen.
    seen: Option<u64>,
}

#[derive(Deserialize)]
pub(super) struct Order {
    #[serde(flatten)]
    command: Command,
    /// Whether the tutor has been answered already.
    #[serde(default)]
    sure: bool,
}

#[derive(Deserialize)]
pub(super) struct Invitation {
    seat: usize,
}

pub(super) async fn start(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    body: Body<NewMatch>,
) -> Answer<Json<Value>> {
    caller.host_only()?;
    let Json(NewMatch { game, fields }) = body?;
    server
        .heavy(move |server| {
            let form = lobby::filled(lobby::table_form(game, &[]), fields)?;
            let table = form
                .settings(game)
                .and_then(|settings| home::start(settings, form.seed()?, Some(&server.store)))
                .map_err(Failure::invalid)?;
            let id = table.record().opening().id.clone();
            server.rooms.add(table)?;
            Ok(Json(json!({ "id": id })))
        })
        .await
}

pub(super) async fn state(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    poll: Result<Query<Poll>, QueryRejection>,
) -> Answer<Json<Value>> {
    let Query(Poll { version, seen }) = poll?;
    let (mut room, audience) = enter(&server, &caller, &id).await?;
    let closed =
        tokio::time::timeout(POLL_TIME, room.changes.wait_for(|&now| Some(now) != version))
            .await
            .is_ok_and(|changed| changed.is_err());
    if closed {
        room = enter(&server, &caller, &id).await?.0;
    }
    let invited = locked(&server.tokens).invited(&id);
    room.visit(move |desk| {
        let view = desk.table.view(audience, Instant::now());
        Ok(Json(json!({
            "version": desk.version(),
            "seen": desk.table.record().events(),
            "events": desk.events_after(seen.unwrap_or(u64::MAX)).collect::<Vec<_>>(),
            "words": words(&view),
            "view": view,
            "invited": invited,
            "warning": desk.warning.as_ref().filter(|_| audience == Audience::Host),
        })))
    })
    .await
}

pub(super) async fn command(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    body: Body<Order>,
) -> Answer<Json<Value>> {
    let ((room, _), Json(Order { command, sure })) = (enter(&server, &caller, &id).await?, body?);
    room.visit(move |desk| {
        caller.seat().map_or(Ok(()), |seat| check_guest(desk, seat, &command))?;
        let asked = desk.table.prompt().is_some_and(|prompt| prompt.seat == command.seat);
        if let Some(cost) = desk.table.doubt(&command.action).filter(|_| asked && !sure) {
            let yardstick = Yardstick::for_seats(desk.table.record().players().len());
            return Ok(Json(json!({ "doubt": boxes::doubt(yardstick, cost) })));
        }
        let event = desk.table.submit(command, Instant::now())?;
        let answer = json!({ "event": event });
        desk.publish(event);
        Ok(Json(answer))
    })
    .await
}

pub(super) async fn hint(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Answer<Json<Value>> {
    let (room, _) = enter(&server, &caller, &id).await?;
    let hint = room.visit(|desk| Ok(desk.table.hint())).await?;
    let hint = hint.ok_or_else(|| Failure::invalid("there is no choice to give a hint on"))?;
    let (measure, choices) = boxes::hint(&hint);
    Ok(Json(json!({ "measure": measure, "choices": choices })))
}

pub(super) async fn review(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Answer<Json<Value>> {
    let audience = caller.audience(&id)?;
    let mut sections = match server.rooms.find(&id) {
        Some(room) => room.visit(|desk| Ok(describe::review(desk.table.record()))).await?,
        None => {
            let unavailable = move |error| {
                Failure::unavailable(&anyhow::Error::new(error), audience == Audience::Host)
            };
            server
                .heavy(move |server| {
                    Ok(describe::review(&server.store.read(&id).map_err(unavailable)?))
                })
                .await?
        }
    };
    // The first section names the seed.
    sections.drain(..usize::from(audience == Audience::Guest));
    Ok(Json(json!(sections)))
}

pub(super) async fn invite(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    body: Body<Invitation>,
) -> Answer<Json<Value>> {
    caller.host_only()?;
    let ((room, _), Json(Invitation { seat })) = (enter(&server, &caller, &id).await?, body?);
    let issuer = server.clone();
    let token = room
        .visit(move |desk| {
            let settings = &desk.table.record().opening().settings;
            if settings.players.get(seat).is_none_or(|player| player.bot().is_some()) {
                return Err(Failure::invalid(format!(
                    "no person has seat {seat}; seats count from 0"
                )));
            } else if matches!(&settings.game, Game::Quackey(game) if game.letters.is_some()) {
                return Err(Failure::invalid(
                    "on one shared rack a guest would see the others' answers; play this on one \
                     screen",
                ));
            }
            let token = locked(&issuer.tokens)
                .issue(Caller::Guest { id, seat })
                .map_err(Failure::internal)?;
            desk.publish(None);
            Ok(token)
        })
        .await?;
    let url = format!("http://{}/{token}/", server.public);
    let code = QrCode::new(&url).map_err(Failure::internal)?.render::<svg::Color<'_>>().build();
    Ok(Json(json!({ "url": url, "qr": code, "reachable": !server.public.ip().is_loopback() })))
}

/// Lets the match go, if it is saved or has not begun, so that a terminal can resume it at once.
pub(super) async fn leave(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Answer<Json<Value>> {
    caller.host_only()?;
    let has_guests = !locked(&server.tokens).invited(&id).is_empty();
    if let Some(room) = server.rooms.find(&id) {
        room.visit(move |desk| {
            desk.left = desk.table.is_saved() || !has_guests && desk.warning.is_none();
            Ok(())
        })
        .await?;
    }
    Ok(Json(json!({})))
}

/// The match's room, opened from its journal if need be.
async fn enter(server: &Arc<Server>, caller: &Caller, id: &str) -> Answer<(Room, Audience)> {
    let audience = caller.audience(id)?;
    if let Some(room) = server.rooms.find(id) {
        return Ok((room, audience));
    }
    let (_opening, id) = (server.rooms.opening.lock().await, id.to_owned());
    let room = server.clone().heavy(move |server| {
        let reopen = || {
            let table = home::reopen(&server.store, &id)
                .map_err(|error| Failure::unavailable(&error, audience == Audience::Host))?;
            if table.record().opening().id == id {
                server.rooms.add(table)
            } else {
                Err(Failure::invalid("give the match's whole id"))
            }
        };
        server.rooms.find(&id).map_or_else(reopen, Ok)
    });
    Ok((room.await?, audience))
}

fn check_guest(desk: &Desk, seat: usize, command: &Command) -> Answer<()> {
    match command.action {
        _ if command.seat != seat => {
            Err(Failure::forbidden("a guest may move only that guest's own seat"))
        }
        Action::Undo if desk.table.record().last_entry() != Some(seat) => {
            Err(Failure::forbidden("a guest may take back only that guest's own entry"))
        }
        Action::Ante { .. } => Err(Failure::forbidden("only the host may change the ante")),
        _ => Ok(()),
    }
}

/// The sentences that the other front ends show too.
fn words(view: &View) -> Value {
    let settings = &view.settings;
    let (result, coach) = match (&view.board, &settings.game) {
        (Board::Box(board), Game::Box(game)) if !board.round.winners.is_empty() => {
            let remarks = if game.coach == Coaching::Off {
                Vec::new()
            } else {
                boxes::remarks(&settings.players, &board.round)
            };
            (Some(boxes::round_result(&board.round, board.seats.len())), remarks)
        }
        (Board::Quackey(board), _) => {
            let verdict = board
                .review
                .as_ref()
                .and_then(|play| Some(quackey::verdict(&play.player, play.result.as_ref()?)));
            (verdict, vec![quackey::bonuses(&board.bonuses)])
        }
        _ => (None, Vec::new()),
    };
    let victory = view
        .winners
        .as_ref()
        .filter(|_| settings.players.len() > 1)
        .map(|winners| describe::victory(winners, "the match") + ".");
    let word_game = if let Game::Quackey(game) = &settings.game { Some(game) } else { None };
    json!({
        "title": settings.game.title(),
        "rules": describe::rules(settings),
        "how_to_play": describe::how_to_play(settings),
        "clock": word_game.map(quackey::clock),
        "result": result,
        "coach": coach,
        "victory": victory,
        "can_drop": word_game.is_some_and(|game| game.rules.allows_drop()),
    })
}
