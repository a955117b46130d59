//! What every request must pass, and what every answer carries.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Extension, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Redirect, Response};
use oddsbox_app::Failure;

use super::listen::Connection;
use super::public_url::PublicUrl;
use super::rejection::{Answer, Rejection};
use super::state::Server;

/// Longer than a poll waits, and short enough to drop a body that has stopped coming.
const REQUEST_TIME: Duration = Duration::from_secs(40);
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src \
                      'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'";
const NO_TOKEN_PAGE: &str = include_str!("no-token.html");

pub(super) async fn admit(
    State(server): State<Arc<Server>>,
    Extension(connection): Extension<Connection>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = pass(&server, connection.local, request, next).await.into_response();
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // The address holds the token.
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn pass(
    server: &Server,
    local: SocketAddr,
    mut request: Request,
    next: Next,
) -> Answer<Response> {
    let public_url = server.addresses.public_url();
    check_names(request.headers(), local, public_url)?;

    let target = request.uri().path_and_query().map_or("", |target| target.as_str());
    let (token, rest) = split_token(target, public_url);
    if let Some(host) = server.tokens().redeem(token) {
        return Ok(Redirect::temporary(&format!("/{host}/")).into_response());
    }
    let Some(caller) = server.tokens().caller(token) else {
        if is_opened_by_a_person(request.headers()) {
            return Ok((StatusCode::UNAUTHORIZED, Html(NO_TOKEN_PAGE)).into_response());
        }
        let message = "the address has no valid token; use the one that `oddsbox serve` printed, or ask the host for a new invitation";
        return Err(Rejection::new(StatusCode::UNAUTHORIZED, "no-token", message));
    };
    if rest.is_empty() {
        // Relative, so that it holds behind a proxy too.
        return Ok(Redirect::temporary(&format!("{token}/")).into_response());
    }

    *request.uri_mut() = rest.parse().map_err(Failure::invalid)?;
    request.extensions_mut().insert(caller);
    tokio::time::timeout(REQUEST_TIME, next.run(request)).await.map_err(|_| {
        let message = format!("the request took over {} seconds", REQUEST_TIME.as_secs());
        Rejection::new(StatusCode::REQUEST_TIMEOUT, "too-slow", message)
    })
}

/// Only a browser that is opening an address asks for HTML.
fn is_opened_by_a_person(headers: &HeaderMap) -> bool {
    headers.get(header::ACCEPT).is_some_and(|kinds| kinds.as_bytes().starts_with(b"text/html"))
}

/// The token and what follows it. A proxy may or may not have taken its own folder off.
fn split_token<'a>(target: &'a str, public_url: Option<&PublicUrl>) -> (&'a str, &'a str) {
    let in_folder = public_url.and_then(|url| target.strip_prefix(url.folder()));
    let target = in_folder.filter(|rest| rest.starts_with('/')).unwrap_or(target);
    let target = target.trim_start_matches('/');
    target.split_at(target.find('/').unwrap_or(target.len()))
}

fn check_names(
    headers: &HeaderMap,
    local: SocketAddr,
    public_url: Option<&PublicUrl>,
) -> Result<(), Failure> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    let is_direct = is_own_name(host, local);
    if !is_direct && !public_url.is_some_and(|url| url.is_host(host)) {
        return Err(Failure::forbidden(format!(
            "the Host {host:?} is not this server's address; use the address that it printed, or \
             start it with --public-url and the address that you are using"
        )));
    }

    let Some(origin) = text(header::ORIGIN) else { return Ok(()) };
    let is_own_origin = is_direct && origin.strip_prefix("http://") == Some(host);
    if !is_own_origin && public_url.is_none_or(|url| url.origin() != origin) {
        return Err(Failure::forbidden(format!(
            "the Origin {origin:?} is another site's; only the game's own page may ask. Behind a \
             proxy, start the server with --public-url and the address that you are using"
        )));
    }
    Ok(())
}

/// Any other name could be a stranger's, made to point here.
fn is_own_name(host: &str, local: SocketAddr) -> bool {
    let local = SocketAddr::new(local.ip().to_canonical(), local.port());
    let names = [
        Some(local.to_string()),
        local.ip().is_loopback().then(|| format!("localhost:{}", local.port())),
    ];
    names
        .into_iter()
        .flatten()
        .any(|name| name.eq_ignore_ascii_case(host) || name.strip_suffix(":80") == Some(host))
}
