//! Starts the server, and says where it is.

use std::io::Write;
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::Router;
use axum::routing::get;
use oddsbox_app::App;
use oddsbox_app::api::{Carrier, Lobby};

use super::addresses::Addresses;
use super::public_url::PublicUrl;
use super::state::Server;
use super::tokens::Tokens;
use super::{assets, guard, listen, page, scripts};
use crate::terminal::output::{self, Look, Typed, print_json};

pub(crate) struct Options {
    pub listen: SocketAddr,
    pub public_url: Option<PublicUrl>,
    pub opens_browser: bool,
    pub paced: bool,
}

pub(crate) fn serve(app: App, data_folder: &Path, options: Options, look: Look) -> Result<()> {
    let listener = TcpListener::bind(options.listen).with_context(|| {
        format!("cannot listen on {}; give --listen another address or port", options.listen)
    })?;
    let addresses = Addresses::new(listener.local_addr()?, options.public_url);
    let mut tokens = Tokens::load(data_folder)?;
    let url = format!("{}/{}/", addresses.for_host(), tokens.host());

    app.drop_unused_lists(None);
    announce(&url, &addresses, tokens.host(), look)?;
    if options.opens_browser {
        // Other users of this computer can read the browser's command line.
        let link = format!("{}/{}", addresses.for_host(), tokens.issue_pass()?);
        if let Err(error) = open::that_detached(link) {
            output::warn(format_args!(
                "cannot open a browser ({error}); open the address yourself"
            ));
        }
    }

    let server = Server::new(Lobby::new(app, Carrier::Server, options.paced), tokens, addresses);
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    runtime.block_on(listen::accept(listener, routes(Arc::new(server))))
}

fn announce(url: &str, addresses: &Addresses, token: &str, look: Look) -> Result<()> {
    let public_url = addresses.public_url().map(|public| format!("{public}/{token}/"));
    if look.json {
        let fields = serde_json::json!({ "url": url, "public_url": public_url });
        return print_json(&Typed { kind: "listening", fields });
    }

    let mut out = output::stdout();
    writeln!(out, "Oddsbox is at {url}")?;
    if let Some(public_url) = public_url {
        writeln!(out, "and from elsewhere at {public_url}")?;
    }
    let reach = if addresses.is_reachable() {
        "Friends join by a match's Invite button."
    } else {
        "To let friends join from their phones, add --listen 0.0.0.0."
    };
    writeln!(out, "That address is the host's key, so keep it to yourself. {reach}")?;
    Ok(writeln!(out, "Ctrl-C stops the server. Matches are saved as they are played.")?)
}

fn routes(server: Arc<Server>) -> Router {
    let inner = Router::new()
        .merge(page::routes())
        .merge(scripts::routes())
        .fallback(get(assets::file))
        .with_state(server.clone());
    // The guard takes the token off the path, so it must run before the routing does.
    Router::new()
        .fallback_service(inner)
        .layer(axum::middleware::from_fn_with_state(server, guard::admit))
}
