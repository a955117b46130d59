//! The one route that carries the page's requests.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{DefaultBodyLimit, Extension, FromRequest, State};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use oddsbox_app::Failure;
use oddsbox_app::page::{
    Caller, CardScreen, Hello, Lobby, MatchScreen, Request, Started, StudyScreen,
};
use oddsbox_app::transfer::MAX_EXPORT_BYTES;
use oddsbox_table::Observer;
use serde::Serialize;

use super::listen::Connection;
use super::rejection::{Answer, Rejection};
use super::state::{POLL_TIME, Purpose, Server};

/// Room for the largest export, once it is escaped as JSON.
const MAX_HOST_BYTES: usize = 2 * MAX_EXPORT_BYTES;
const MAX_GUEST_BYTES: usize = 16 << 10;

pub(super) fn routes() -> Router<Arc<Server>> {
    Router::new().route("/api/page", post(answer))
}

async fn answer(
    State(server): State<Arc<Server>>,
    Extension(caller): Extension<Caller>,
    Extension(connection): Extension<Connection>,
    mut body: axum::extract::Request,
) -> Answer<Response> {
    let limit = if caller == Caller::Host { MAX_HOST_BYTES } else { MAX_GUEST_BYTES };
    DefaultBodyLimit::max(limit).apply(&mut body);
    let read = Json::<Request>::from_request(body, &()).await;
    let Json(request) = read.map_err(|error| Rejection::of_json(&error, limit))?;
    caller.check(&request)?;

    match request {
        Request::Hello => reply(Hello { caller, has_server: true }),
        Request::Home { name, today } => {
            in_lobby(&server, move |at| Ok(at.home(name.as_deref(), today))).await
        }
        Request::Setup { game, fields } => {
            in_lobby(&server, move |at| at.setup(game, &fields)).await
        }
        Request::Card { fields, goal } => {
            in_lobby(&server, move |_| CardScreen::of(&fields, goal)).await
        }
        Request::Start { game, fields, once } => {
            reply(Started { id: server.start(game, fields, Some(once), true).await? })
        }
        Request::History { most, only_unfinished } => {
            in_lobby(&server, move |at| Ok(at.history(most, only_unfinished))).await
        }
        Request::Stats { today } => in_lobby(&server, move |at| Ok(at.stats(today))).await,
        Request::Daily { name, date, today } => {
            in_lobby(&server, move |at| at.daily(&name, date, today)).await
        }
        Request::DailyResult { id, today } => {
            in_lobby(&server, move |at| at.daily_result(&id, today)).await
        }
        Request::Study { request } => {
            in_lobby(&server, move |at| StudyScreen::of(at.app(), request)).await
        }
        Request::Export => in_lobby(&server, |at| at.app().export()).await,
        Request::Import { text } => in_lobby(&server, move |at| at.app().import(&text)).await,
        Request::KeepList { file_name, text } => {
            let keep = move |at: &Lobby| {
                let name = at.app().keep_list(&file_name, &text)?;
                at.app().drop_unused_lists(Some(&name));
                Ok(name)
            };
            in_lobby(&server, keep).await
        }
        Request::Invasion { which } => {
            in_lobby(&server, move |at| at.invasions().story(which)).await
        }
        Request::InvasionTurns { which, from } => {
            in_lobby(&server, move |at| at.invasions().turns(which, from)).await
        }
        Request::InvasionOdds { which } => {
            in_lobby(&server, move |at| at.invasions().odds(which)).await
        }
        Request::Review { id, most } => {
            let observer = caller.observer(&id)?;
            reply(server.review(id, observer, most).await?)
        }
        Request::Watch { id, version, seen } => {
            let observer = caller.observer(&id)?;
            let version = version.and_then(|version| version.parse().ok());
            reply(watch(&server, &connection, &id, observer, version, seen).await?)
        }
        Request::Move { id, r#move } => {
            let observer = caller.observer(&id)?;
            let visit = server.visit(&id, observer, Purpose::Play, move |room| {
                Ok(room.make_move(observer, r#move, Instant::now())?)
            });
            reply(visit.await?)
        }
        Request::Define { word, id } => {
            let observer = caller.observer(&id)?;
            reply(server.define(id, observer, word).await?)
        }
        Request::Leave { id } => {
            server.leave(&id).await;
            reply(())
        }
        Request::Invite { id, seat } => reply(server.invite(id, seat).await?),
    }
}

async fn watch(
    server: &Arc<Server>,
    connection: &Connection,
    id: &str,
    observer: Observer,
    version: Option<u64>,
    seen: Option<u32>,
) -> Answer<Option<MatchScreen>> {
    if let Some(version) = version {
        let place = connection.place_to_wait();
        let patience = if place.is_some() { POLL_TIME } else { Duration::ZERO };
        if tokio::time::timeout(patience, server.wait_for_change(id, version)).await.is_err() {
            server.keep_open(id).await;
            return Ok(None);
        }
    }

    let purpose = Purpose::of_look(observer, version);
    let visit = server.visit(id, observer, purpose, move |room| {
        Ok(Some(room.screen(observer, seen, Instant::now())?))
    });
    visit.await
}

async fn in_lobby<T: Serialize>(
    server: &Arc<Server>,
    work: impl FnOnce(&Lobby) -> Result<T, Failure> + Send + 'static,
) -> Answer<Response> {
    server.heavy(move |server| reply(work(&server.lobby)?)).await
}

fn reply(screen: impl Serialize) -> Answer<Response> {
    Ok(Json(screen).into_response())
}
