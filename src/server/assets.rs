//! The page's files, which are built into the program.

use axum::http::{StatusCode, Uri, header};
use axum::response::IntoResponse;

use super::rejection::{Answer, Rejection};

macro_rules! files {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("../../page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = &files![
    "address.js",
    "api.js",
    "base.css",
    "box-card.js",
    "box-entry.js",
    "box-players.js",
    "box-scene.js",
    "box-sheets.css",
    "box.css",
    "box.js",
    "carrier.js",
    "chart.js",
    "clock.js",
    "controls.js",
    "copy.js",
    "daily.js",
    "dialog.js",
    "dice.js",
    "dom.js",
    "fields.js",
    "home.js",
    "icon.svg",
    "index.html",
    "invasion-aliens.js",
    "invasion-camera.js",
    "invasion-map.js",
    "invasion-paint.js",
    "invasion-panels.js",
    "invasion-reel.js",
    "invasion.css",
    "invasion.js",
    "invite.js",
    "main.js",
    "match.js",
    "memory.js",
    "parts.js",
    "play.css",
    "press.js",
    "quackey-panels.js",
    "quackey.css",
    "quackey.js",
    "rack.js",
    "records.js",
    "routine.css",
    "screens.css",
    "seat.js",
    "setup.js",
    "sound.js",
    "start.js",
    "study.js",
    "transfer.js",
    "upload.js",
    "words.css",
    "words.js",
];

pub(super) async fn file(uri: Uri) -> Answer<impl IntoResponse> {
    let wanted = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_of_the_page_is_built_in() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/page")).unwrap();
        let mut names: Vec<_> =
            folder.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| !name.ends_with(".d.ts"));
        names.sort();
        assert_eq!(names, FILES.iter().map(|(name, _)| *name).collect::<Vec<_>>());
    }
}
