//! The page's files, which are built into the program.

use axum::http::{StatusCode, Uri, header};
use axum::response::IntoResponse;

use super::rejection::{Answer, Rejection};

macro_rules! files {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("../../page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = &files![
    "index.html",
    "icon.svg",
    "base.css",
    "games.css",
    "main.js",
    "api.js",
    "dom.js",
    "sound.js",
    "home.js",
    "setup.js",
    "match.js",
    "box.js",
    "quackey.js",
    "invasion.js",
    "sky.js",
    "chart.js",
    "records.js",
];

pub(super) async fn file(uri: Uri) -> Answer<impl IntoResponse> {
    let wanted = Some(uri.path().trim_start_matches('/'))
        .filter(|name| !name.is_empty())
        .unwrap_or("index.html");
    let missing = || Rejection::new(StatusCode::NOT_FOUND, "not-found", "there is no such page");
    let &(name, text) = FILES.iter().find(|(name, _)| *name == wanted).ok_or_else(missing)?;
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], text))
}
