//! The bundled maps, and reading any map with errors that show their line.

use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anyhow::{Result, anyhow};
use oddsbox_invasion::{Map, MapError, Warning};

use crate::files;

/// A longer line would fill the screen.
const MAX_QUOTED_BYTES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Bundled {
    Small,
    Big,
}

/// A map, what to call it, and what was doubtful in it.
#[derive(Debug)]
pub(crate) struct World {
    pub name: String,
    pub map: Map,
    pub warnings: Vec<Warning>,
}

impl World {
    pub(crate) fn bundled(which: Bundled) -> Result<Self> {
        match which {
            Bundled::Small => Self::parse("small world", include_str!("../assets/small_world.txt")),
            Bundled::Big => Self::parse("big world", include_str!("../assets/big_world.txt")),
        }
    }

    /// Reads a file. The bundled maps stand in for their own files, where those do not exist.
    pub(crate) fn load(path: &Path) -> Result<Self> {
        let relative = path.strip_prefix(".").unwrap_or(path);
        for (file, which) in
            [("assets/small_world.txt", Bundled::Small), ("assets/big_world.txt", Bundled::Big)]
        {
            if relative == Path::new(file) && !path.exists() {
                return Self::bundled(which);
            }
        }
        Self::decode(&files::label(path), &files::read(path, "map", Map::MAX_BYTES)?)
    }

    pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<Self> {
        Self::parse(name, &files::decode(bytes, name)?)
    }

    fn parse(name: &str, text: &str) -> Result<Self> {
        let (map, warnings) = Map::read(text).map_err(|error| anyhow!(explain(name, &error)))?;
        Ok(Self { name: name.into(), map, warnings })
    }

    /// The warnings, each with its `FILE:LINE`.
    pub(crate) fn located_warnings(&self) -> Vec<String> {
        let locate =
            |warning: &Warning| format!("{}:{}: {}", self.name, warning.line, warning.message);
        self.warnings.iter().map(locate).collect()
    }
}

fn explain(name: &str, error: &MapError) -> String {
    let Some(line) = error.line else { return format!("{name}: {error}") };
    let source = &error.source_line;
    if source.len() > MAX_QUOTED_BYTES || source.contains(|c: char| c.is_control() && c != '\t') {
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
