//! Reads a map's file, with errors that show their line.

use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anyhow::{Result, anyhow};
use oddsbox_app::Failure;
use oddsbox_app::invasion::{Bundled, MapReading, World};
use oddsbox_chance::is_unprintable;
use oddsbox_invasion::{Map, MapError, MapSetting};

use crate::storage::files;
use crate::terminal::output;

/// A longer line would fill the screen.
const MAX_QUOTED_BYTES: usize = 400;
/// The paths for which a bundled map stands in, where no such file exists.
const STAND_INS: [(&str, Bundled); 2] =
    [("assets/small_world.txt", Bundled::Small), ("assets/big_world.txt", Bundled::Big)];

/// For the command line, whose errors name flags.
pub(crate) fn load(path: &Path, reading: &MapReading) -> Result<World> {
    let name = files::label(path);
    if let Some(bundled) = stand_in(path) {
        output::warn(format_args!("there is no {name}, so the built-in {bundled} map stands in"));
        return Ok(bundled.world());
    }
    read(path, reading)?.map_err(|error| anyhow!(explain(&name, &error)))
}

/// For the full screen, whose errors name the form's fields.
pub(crate) fn load_for_form(path: &Path, reading: &MapReading) -> Result<World, Failure> {
    if let Some(bundled) = stand_in(path) {
        return Ok(bundled.world());
    }
    let world = read(path, reading).map_err(Failure::invalid)?;
    world.map_err(|error| error.complaint(&files::label(path)).into())
}

fn stand_in(path: &Path) -> Option<Bundled> {
    let relative = path.strip_prefix(".").unwrap_or(path);
    let (_, bundled) = STAND_INS.into_iter().find(|(file, _)| relative == Path::new(file))?;
    (!path.exists()).then_some(bundled)
}

/// The outer error is the file's, and the inner one the map's.
fn read(path: &Path, reading: &MapReading) -> Result<Result<World, MapError>> {
    let name = files::label(path);
    let bytes = files::read(path, "map", Map::MAX_BYTES)?;
    let text = files::decode(&bytes, &name)?;
    Ok(World::read_with(&name, &text, reading))
}

/// The error with its `FILE:LINE`, its flag, and the line itself where that is safe to show.
pub(crate) fn explain(name: &str, error: &MapError) -> String {
    let flag = match error.setting {
        None => "",
        Some(MapSetting::Format) => " with --map-format",
        Some(MapSetting::TwoWay) => " with --two-way or --two-way=no",
        Some(MapSetting::Columns) => " with --columns A,B",
        Some(MapSetting::Heading) => " with --heading=yes or --heading=no",
    };
    let Some(line) = error.line else { return format!("{name}: {error}{flag}") };
    let source = &error.source_line;
    if source.len() > MAX_QUOTED_BYTES || source.contains(|c| is_unprintable(c) && c != '\t') {
        return format!("{name}:{line}: {error}{flag}");
    }
    let snippet = Snippet::source(source)
        .line_start(line)
        .annotation(AnnotationKind::Primary.span(error.span.clone()));
    format!(
        "{name}:{line}: {error}{flag}\n{}",
        Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)])
    )
}
