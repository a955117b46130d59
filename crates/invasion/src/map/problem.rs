//! What can be wrong with a map, and how to say so.

use std::ops::Range;

use oddsbox_chance::Complaint;

use super::names::MAX_NAME_BYTES;
use super::{Direction, Map};
use crate::text::{line_ends, lines, quote};

/// No longer word is near a direction, and comparing one would be slow.
const COMPARED_CHARS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}; {fix}")]
pub struct MapError {
    pub cause: String,
    pub fix: String,
    /// The setting with which to do that. Whoever shows the error names it after the fix.
    pub setting: Option<MapSetting>,
    /// The line, from 1, unless the whole text is at fault.
    pub line: Option<usize>,
    pub source_line: String,
    /// The bytes of `source_line` that are at fault.
    pub span: Range<usize>,
}

/// Something that the reader of a map can be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapSetting {
    Format,
    TwoWay,
    Columns,
    Heading,
}

#[derive(Clone, Copy)]
pub(super) enum Fault {
    UnknownDirection,
    NoDirection,
    NoEquals,
    NoTarget,
    TwoEquals,
    NoCity,
    StrayWord,
    StuckMark,
    Control,
    LongName,
}

/// A fault, and the bytes of the text that have it.
pub(super) struct Flaw(pub Fault, pub Range<usize>);

impl MapError {
    /// The error with its `FILE:LINE`, and the setting that settles it.
    pub fn complaint(&self, file_name: &str) -> Complaint {
        let line = self.line.map_or(String::new(), |line| format!(":{line}"));
        let cause = Complaint::new(format!("{file_name}{line}: {self}"));
        let key = match self.setting {
            None => return cause,
            Some(MapSetting::Format) => "map-format",
            Some(MapSetting::TwoWay) => "two-way",
            Some(MapSetting::Columns) => "columns",
            Some(MapSetting::Heading) => "heading",
        };
        cause.text(" under ").setting(key)
    }

    pub(super) fn no_cities() -> Self {
        Self::whole("the map has no cities".into(), "write one a line, as in: Boston east=Berlin")
    }

    pub(super) fn too_large() -> Self {
        Self::whole(
            format!("the map is past the limit of {} bytes", Map::MAX_BYTES),
            "use a smaller one",
        )
    }

    pub(super) fn whole(cause: String, fix: &str) -> Self {
        Self {
            cause,
            fix: fix.into(),
            setting: None,
            line: None,
            source_line: String::new(),
            span: 0..0,
        }
    }

    /// About the whole of a line, from 1.
    pub(super) fn on_line(text: &str, line: usize, cause: String, fix: &str) -> Self {
        let source_line = lines(text).nth(line - 1).unwrap_or_default().to_owned();
        Self {
            line: Some(line),
            span: 0..source_line.len(),
            source_line,
            ..Self::whole(cause, fix)
        }
    }

    pub(super) fn settled_by(self, setting: MapSetting) -> Self {
        Self { setting: Some(setting), ..self }
    }

    pub(super) fn at(text: &str, Flaw(fault, span): Flaw) -> Self {
        let start = text[..span.start].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let end = text[span.end..].find(['\n', '\r']).map_or(text.len(), |end| span.end + end);
        let (cause, fix) = explain(fault, &text[span.clone()], &text[start..span.start]);
        Self {
            cause,
            fix,
            setting: None,
            line: Some(1 + line_ends(&text[..start])),
            source_line: text[start..end].to_owned(),
            span: span.start - start..span.end - start,
        }
    }
}

fn explain(fault: Fault, found: &str, before: &str) -> (String, String) {
    const DIRECTIONS: &str = "north, south, east or west";
    let word = quote(found);
    match fault {
        Fault::UnknownDirection => (
            format!("{word} is not a direction"),
            nearest_direction(found)
                .map_or(format!("use {DIRECTIONS}"), |near| format!("did you mean {near}?")),
        ),
        Fault::NoDirection => {
            ("a road has no direction".into(), format!("put {DIRECTIONS} before the ="))
        }
        Fault::NoEquals => (format!("{word} has no = after it"), format!("write {found}=CITY")),
        Fault::NoTarget => (
            format!("the road {word} leads to no city"),
            "name one after the =, or remove the road".into(),
        ),
        Fault::TwoEquals => (
            format!("the road {word} has a second ="),
            "write each road as direction=CITY, with a space between roads".into(),
        ),
        Fault::NoCity => (
            format!("the road {word} has no city before it"),
            "start the line with the city that it leaves".into(),
        ),
        Fault::StrayWord
            if let Some((direction, city)) = found.split_once([':', '-'])
                && nearest_direction(direction) == Some(direction) =>
        {
            (
                format!("{word} has no = in it"),
                format!("write {}", quote(&format!("{direction}={city}"))),
            )
        }
        Fault::StrayWord => {
            let previous = before.trim_end().rsplit([' ', '\t', '=']).next().unwrap_or_default();
            let joined = quote(&format!("{}-{found}", previous.trim_end_matches([',', ';'])));
            (
                format!("the word {word} is neither the line's city nor a road"),
                format!("join the words of a name, as in {joined}, or start a title with #"),
            )
        }
        Fault::StuckMark => (
            format!("the # in {word} may be part of a name or start a comment"),
            "put a space before a comment, or write the name without it".into(),
        ),
        Fault::Control => (
            format!("{word} is a control character"),
            "remove it, or save the map as plain UTF-8 text".into(),
        ),
        Fault::LongName => (
            format!("a name of {} bytes is past the limit of {MAX_NAME_BYTES}", found.len()),
            "shorten it".into(),
        ),
    }
}

fn nearest_direction(word: &str) -> Option<&'static str> {
    let word: String = word.chars().take(COMPARED_CHARS).flat_map(char::to_lowercase).collect();
    let distance =
        |name: &str| if name.starts_with(&word) { 0 } else { strsim::osa_distance(name, &word) };
    Direction::ALL
        .map(Direction::name)
        .into_iter()
        .min_by_key(|name| distance(name))
        .filter(|name| distance(name) <= 2)
}
