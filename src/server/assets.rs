//! The page's files, which are built into the program.

use axum::http::{StatusCode, Uri, header};
use axum::response::IntoResponse;
use include_dir::{Dir, include_dir};

use super::rejection::{Answer, Rejection};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

pub(super) async fn file(uri: Uri) -> Answer<impl IntoResponse> {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };

    let missing = || Rejection::new(StatusCode::NOT_FOUND, "not-found", "there is no such page");
    let file = PAGE.get_file(name).ok_or_else(missing)?;
    let kind = content_type(name).ok_or_else(missing)?;
    Ok(([(header::CONTENT_TYPE, kind)], file.contents()))
}

/// A file of any other kind, such as the page's types, is not for a browser.
fn content_type(name: &str) -> Option<&'static str> {
    match name.rsplit('.').next()? {
        "html" => Some("text/html; charset=utf-8"),
        "css" => Some("text/css; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}
