//! The one route that carries the page's requests.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{DefaultBodyLimit, Extension, FromRequest, State};
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::post;
use axum::{Json, Router};
use oddsbox_app::api::{Caller, Job, NewMatch, PlayWork, Reply, Request, Started, json};
use oddsbox_app::play::Session;
use oddsbox_app::records::transfer::MAX_EXPORT_BYTES;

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
) -> Answer<impl IntoResponse> {
    let limit = if caller == Caller::Host { MAX_HOST_BYTES } else { MAX_GUEST_BYTES };
    DefaultBodyLimit::max(limit).apply(&mut body);
    let read = Json::<Request>::from_request(body, &()).await;
    let Json(request) = read.map_err(|error| Rejection::of_json(&error, limit))?;

    let reply = carry(&server, &connection, Job::of(request, caller)?).await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], reply))
}

async fn carry(server: &Arc<Server>, connection: &Connection, job: Job) -> Answer<String> {
    match job {
        Job::InLobby(work) => server.heavy(move |server| Ok(work(&server.lobby)?)).await,
        Job::Home { today } => {
            let home = move |server: &Server| {
                let has_guests = |id: &str| !server.tokens().invited(id).is_empty();
                Ok(json(&server.lobby.home(today, has_guests))?)
            };
            server.heavy(home).await
        }
        Job::Start { game, fields, once } => {
            let new = NewMatch::asked_for(game, &fields)?;
            Ok(json(&Started { id: server.start(new, Some(once), true).await? })?)
        }
        Job::Look { id, observer, work } => {
            server.look(id, observer, move |app, sight| work(app, sight)).await
        }
        Job::Play { id, observer, work } => {
            server.visit(&id, observer, Purpose::Play, for_a_page(server, work)).await
        }
        Job::Watch { id, observer, version, work } => {
            if let Some(version) = version
                && !has_changed(server, connection, &id, version).await
            {
                return Ok(json(&())?);
            }
            let purpose = Purpose::of_look(observer, version);
            server.visit(&id, observer, purpose, for_a_page(server, work)).await
        }
        Job::Leave { id } => {
            server.leave(&id).await;
            Ok(json(&())?)
        }
        Job::Invite { id, seat } => Ok(json(&server.invite(id, seat).await?)?),
        Job::Withdraw { id, seat } => Ok(json(&server.withdraw(id, seat).await?)?),
        Job::Rematch { id, once } => Ok(json(&Started { id: server.rematch(id, once).await? })?),
    }
}

fn for_a_page(
    server: &Arc<Server>,
    work: PlayWork,
) -> impl Fn(&mut Session) -> Reply + Clone + use<> {
    let server = server.clone();
    move |session| {
        server.note_on_a_page(session);
        work(session, Instant::now())
    }
}

/// Waits a while for the match to differ from this version.
async fn has_changed(server: &Server, connection: &Connection, id: &str, version: u64) -> bool {
    let place = connection.place_to_wait();
    let patience = if place.is_some() { POLL_TIME } else { Duration::ZERO };
    let has_changed =
        tokio::time::timeout(patience, server.wait_for_change(id, version)).await.is_ok();
    if !has_changed {
        server.keep_open(id).await;
    }
    has_changed
}
