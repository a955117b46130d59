//! Reads a map's file, with errors that show their line.

use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anyhow::{Result, anyhow};
use oddsbox_app::invasion::{Bundled, MapReading, World};
use oddsbox_chance::is_unprintable;
use oddsbox_invasion::{Map, MapError};

use crate::files;

/// A longer line would fill the screen.
const MAX_QUOTED_BYTES: usize = 400;
/// The paths for which a bundled map stands in, where no such file exists.
const STAND_INS: [(&str, Bundled); 2] =
    [("assets/small_world.txt", Bundled::Small), ("assets/big_world.txt", Bundled::Big)];

pub(crate) fn load(path: &Path, reading: MapReading) -> Result<World> {
    let relative = path.strip_prefix(".").unwrap_or(path);
    for (file, bundled) in STAND_INS {
        if relative == Path::new(file) && !path.exists() {
            return Ok(bundled.world());
        }
    }

    let name = files::label(path);
    let bytes = files::read(path, "map", Map::MAX_BYTES)?;
    let text = files::decode(&bytes, &name)?;
    World::read_as(&name, &text, reading).map_err(|error| anyhow!(explain(&name, &error)))
}

/// The error with its `FILE:LINE`, and the line itself where that is safe to show.
pub(crate) fn explain(name: &str, error: &MapError) -> String {
    let Some(line) = error.line else { return format!("{name}: {error}") };
    let source = &error.source_line;
    if source.len() > MAX_QUOTED_BYTES || source.contains(|c| is_unprintable(c) && c != '\t') {
        return format!("{name}:{line}: {error}");
    }
    let snippet = Snippet::source(source)
        .line_start(line)
        .annotation(AnnotationKind::Primary.span(error.span.clone()));
    format!(
        "{name}:{line}: {error}\n{}",
        Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)])
    )
}
