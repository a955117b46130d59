//! The routes for scripts. Their fields are a promise, whatever the page comes to need.

mod body;
mod lobby;
mod matches;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

use super::state::Server;

pub(super) fn routes() -> Router<Arc<Server>> {
    let upload = DefaultBodyLimit::max(body::MAX_MAP_BYTES);
    Router::new()
        .route("/api/me", get(lobby::me))
        .route("/api/forms", get(lobby::forms))
        .route("/api/stats", get(lobby::stats))
        .route("/api/matches", get(lobby::history).post(matches::start))
        .route("/api/matches/{id}", get(matches::state))
        .route("/api/matches/{id}/commands", post(matches::command))
        .route("/api/matches/{id}/hint", get(matches::hint))
        .route("/api/matches/{id}/review", get(matches::review))
        .route("/api/matches/{id}/invites", post(matches::invite))
        .route("/api/matches/{id}/leave", post(matches::leave))
        .route("/api/invasions", post(lobby::invasion).layer(upload))
        .layer(DefaultBodyLimit::max(body::MAX_JSON_BYTES))
}
