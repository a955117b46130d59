//! What can be wrong with a map, and how to say so.

use std::collections::HashSet;
use std::ops::Range;

use serde::Serialize;

use super::lex::MAX_NAME_BYTES;
use super::{Direction, Map, Names};

const WARNINGS_OF_A_KIND: usize = 5;
const QUOTED_CHARS: usize = 40;

/// Why a text is not a map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}; {fix}")]
#[non_exhaustive]
pub struct MapError {
    /// What is wrong.
    pub cause: String,
    /// What would probably mend it.
    pub fix: String,
    /// The line, from 1, unless the whole text is at fault.
    pub line: Option<usize>,
    /// That line.
    pub source_line: String,
    /// The bytes of `source_line` that are at fault.
    pub span: Range<usize>,
}

/// Something in a map that was read, but may not be what its author meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Warning {
    /// The line, from 1.
    pub line: usize,
    /// What was found, and how it was read.
    pub message: String,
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
    Control,
    LongName,
}

/// A fault, and the bytes of the text that have it.
pub(super) struct Flaw(pub Fault, pub Range<usize>);

impl MapError {
    pub(super) fn no_cities() -> Self {
        Self::whole("the map has no cities".into(), "write one a line, as in: Boston east=Berlin")
    }

    pub(super) fn too_large() -> Self {
        Self::whole(
            format!("the map is past the limit of {} bytes", Map::MAX_BYTES),
            "use a smaller one",
        )
    }

    fn whole(cause: String, fix: &str) -> Self {
        Self { cause, fix: fix.into(), line: None, source_line: String::new(), span: 0..0 }
    }

    pub(super) fn at(text: &str, Flaw(fault, span): Flaw) -> Self {
        let start = text[..span.start].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let end = text[span.end..].find(['\n', '\r']).map_or(text.len(), |end| span.end + end);
        let (cause, fix) = explain(fault, &text[span.clone()], &text[start..span.start]);
        Self {
            cause,
            fix,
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
    let word: String = word.chars().take(QUOTED_CHARS).flat_map(char::to_lowercase).collect();
    let distance =
        |name: &str| if name.starts_with(&word) { 0 } else { strsim::osa_distance(name, &word) };
    Direction::ALL
        .map(Direction::name)
        .into_iter()
        .min_by_key(|name| distance(name))
        .filter(|name| distance(name) <= 2)
}

fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}

fn line_ends(text: &str) -> usize {
    let bytes = text.as_bytes();
    let ends = memchr::memchr2_iter(b'\n', b'\r', bytes);
    ends.filter(|&at| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n')).count()
}

/// A doubt about the text at some byte. Only the few that are shown are put into words.
#[derive(Clone, Copy)]
pub(super) struct Doubt {
    pub at: u32,
    pub city: u32,
    pub kind: DoubtKind,
}

#[derive(Clone, Copy)]
pub(super) enum DoubtKind {
    /// With the end of the odd spelling.
    Miscased(u32),
    SameRoad(Direction, u32),
    ForkedRoad(Direction),
    Glued,
}

pub(super) fn warnings(text: &str, names: &Names, mut doubts: Vec<Doubt>) -> Vec<Warning> {
    const SUMMARIES: [&str; 4] = [
        "names in another case",
        "repeated roads",
        "directions that lead to several cities",
        "roads glued to their city",
    ];
    doubts.sort_by_key(|doubt| doubt.at);
    let mut spellings = HashSet::new();
    doubts.retain(|doubt| match doubt.kind {
        DoubtKind::Miscased(end) => spellings.insert(&text[doubt.at as usize..end as usize]),
        _ => true,
    });

    let mut totals = [0; SUMMARIES.len()];
    doubts.iter().for_each(|doubt| totals[doubt.kind.group()] += 1);
    let (mut seen, mut warnings) = ([0; SUMMARIES.len()], Vec::new());
    let (mut line, mut counted) = (1, 0);
    for doubt in doubts {
        let group = doubt.kind.group();
        seen[group] += 1;
        let message = match totals[group] - WARNINGS_OF_A_KIND.min(totals[group]) {
            _ if seen[group] > WARNINGS_OF_A_KIND + 1 => continue,
            more @ 2.. if seen[group] > WARNINGS_OF_A_KIND => {
                format!("and {more} more {} from here on", SUMMARIES[group])
            }
            _ => doubt.describe(text, names),
        };
        line += line_ends(&text[counted..doubt.at as usize]);
        counted = doubt.at as usize;
        warnings.push(Warning { line, message });
    }
    warnings
}

impl DoubtKind {
    fn group(self) -> usize {
        match self {
            Self::Miscased(_) => 0,
            Self::SameRoad(..) => 1,
            Self::ForkedRoad(_) => 2,
            Self::Glued => 3,
        }
    }
}

impl Doubt {
    fn describe(self, text: &str, names: &Names) -> String {
        let city = names.get(self.city);
        match self.kind {
            DoubtKind::Miscased(end) => {
                let spelling = &text[self.at as usize..end as usize];
                format!("{spelling} is read as {city}; spell a city one way")
            }
            DoubtKind::SameRoad(direction, to) => {
                format!(
                    "{city} has {}={} twice, and keeps it once; remove one",
                    direction.name(),
                    names.get(to)
                )
            }
            DoubtKind::ForkedRoad(direction) => {
                format!(
                    "{city} has several roads {}, and keeps them all; check their directions",
                    direction.name()
                )
            }
            DoubtKind::Glued => {
                format!("a road is glued to {city}, and is read apart from it; add a space")
            }
        }
    }
}
