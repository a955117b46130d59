//! The browser table: a server for one room, with its page built in.
//!
//! Every path starts with a token, which says who is asking. The server owns rules, dice and
//! clock, and the page only draws.

mod assets;
mod failure;
mod guard;
mod invasion;
mod listen;
mod lobby;
mod matches;
mod room;
mod tokens;

use std::io::Write;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use oddsbox_table::Store;
use tokio::sync::Semaphore;

use self::failure::{Answer, Failure};
use self::room::Rooms;
use self::tokens::Tokens;
use crate::home;
use crate::terminal::output::{self, Look, Typed, print_json};

const MAX_JSON_BYTES: usize = 16 << 10;
/// Reading every journal and running an invasion take turns, so that moves are never starved.
const HEAVY_AT_ONCE: usize = 2;

/// What all requests share.
struct Server {
    store: Store,
    tokens: Mutex<Tokens>,
    rooms: Rooms,
    /// Where guests reach it, which is loopback if it serves this machine alone.
    public: SocketAddr,
    heavy: Semaphore,
}

pub(crate) fn serve(
    address: SocketAddr,
    open_browser: bool,
    paced: bool,
    look: Look,
) -> Result<()> {
    let listener = std::net::TcpListener::bind(address).with_context(|| {
        format!("cannot listen on {address}; give --listen another address or port")
    })?;
    let (local, public) = listen::addresses(listener.local_addr()?);
    let store = home::store()?;
    let tokens = Tokens::load(&store)?;
    let url = format!("http://{local}/{}/", tokens.host());
    let server = Server {
        rooms: Rooms::new(paced),
        store,
        tokens: tokens.into(),
        public,
        heavy: Semaphore::new(HEAVY_AT_ONCE),
    };

    if look.json {
        print_json(&Typed { kind: "listening", fields: serde_json::json!({ "url": url }) })?;
    } else {
        let reach = if public.ip().is_loopback() {
            "To let friends join from their phones, add --listen 0.0.0.0."
        } else {
            "Friends on this network join by a match's Invite button."
        };
        writeln!(
            output::stdout(),
            "Oddsbox is at {url}\nThat address is the host's key, so keep it to yourself. \
             {reach}\nCtrl-C stops the server. Matches are saved as they are played."
        )?;
    }
    if open_browser && let Err(error) = open::that_detached(&url) {
        output::warn(format_args!("cannot open a browser ({error}); open the address yourself"));
    }
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    runtime.block_on(listen::accept(listener, routes(Arc::new(server))))
}

fn routes(server: Arc<Server>) -> Router {
    let upload = DefaultBodyLimit::max(invasion::MAX_MAP_BYTES);
    let inner = Router::new()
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
        .route("/api/invasions", post(invasion::play).layer(upload))
        .fallback(get(assets::file))
        .layer(DefaultBodyLimit::max(MAX_JSON_BYTES))
        .with_state(server.clone());
    // The guard takes the token off the path, so it must run before the routing does.
    Router::new()
        .fallback_service(inner)
        .layer(axum::middleware::from_fn_with_state(server, guard::admit))
}

impl Server {
    /// Runs work that may take a while, off the threads that answer requests.
    async fn heavy<T: Send + 'static>(
        self: Arc<Self>,
        work: impl FnOnce(&Self) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let worker = self.clone();
        let _turn = self.heavy.acquire().await.map_err(Failure::internal)?;
        tokio::task::spawn_blocking(move || work(&worker)).await.map_err(Failure::internal)?
    }
}

/// What these locks guard is whole between any two statements, so a poisoned one is still good.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
