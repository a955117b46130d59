//! What every request must pass, and what every answer carries.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Extension, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

use super::failure::{Answer, Failure};
use super::{Server, locked};

/// Longer than a poll waits, and short enough to drop a body that has stopped coming.
const REQUEST_TIME: Duration = Duration::from_secs(40);
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src \
                      'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'";

/// This machine's address on which a connection came in.
#[derive(Clone, Copy)]
pub(super) struct Reached(pub SocketAddr);

pub(super) async fn admit(
    State(server): State<Arc<Server>>,
    Extension(reached): Extension<Reached>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = pass(&server, reached, request, next).await.into_response();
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
    Reached(local): Reached,
    mut request: Request,
    next: Next,
) -> Answer<Response> {
    check_names(request.headers(), local)?;
    let target =
        request.uri().path_and_query().map_or("", |target| target.as_str()).trim_start_matches('/');
    let (token, rest) = target.split_at(target.find('/').unwrap_or(target.len()));
    let unknown = || {
        Failure::new(
            StatusCode::UNAUTHORIZED,
            "no-token",
            "the address has no valid token; use the link that the host was given, or an \
             invitation",
        )
    };
    let caller = locked(&server.tokens).caller(token).ok_or_else(unknown)?;
    if rest.is_empty() {
        return Ok(Redirect::temporary(&format!("/{token}/")).into_response());
    }
    *request.uri_mut() = rest.parse().map_err(Failure::invalid)?;
    request.extensions_mut().insert(caller);
    let late = |_| {
        Failure::new(
            StatusCode::REQUEST_TIMEOUT,
            "too-slow",
            format!("the request took over {} seconds", REQUEST_TIME.as_secs()),
        )
    };
    tokio::time::timeout(REQUEST_TIME, next.run(request)).await.map_err(late)
}

fn check_names(headers: &HeaderMap, local: SocketAddr) -> Answer<()> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    if !is_own_name(host, local) {
        return Err(Failure::forbidden(
            "the Host is not this server's address; use the address that it printed",
        ));
    } else if text(header::ORIGIN)
        .is_some_and(|origin| origin.strip_prefix("http://") != Some(host))
    {
        return Err(Failure::forbidden(
            "the Origin is another site's; only the game's own page may ask",
        ));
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
