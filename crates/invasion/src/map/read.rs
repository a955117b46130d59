//! Reads a map in two passes. The first numbers the cities that open lines, which settles their
//! order. The second only looks names up, so it runs on every core.

use std::borrow::Cow;
use std::sync::Arc;

use rayon::prelude::*;

use super::assemble::assemble;
use super::index::Index;
use super::lex::{Lexer, Name};
use super::problem::{Doubt, DoubtKind, Flaw, warnings};
use super::{Direction, Map, MapError, Warning};

/// Starting threads costs more than they save on a shorter map.
const LINES_A_THREAD: usize = 1 << 15;
/// How many names are looked up together.
const BATCH: usize = 64;

/// A line that a city opens.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub city: u32,
    /// Where its roads begin in the text.
    pub rest: u32,
}

/// The roads of some lines, in the order written.
#[derive(Default)]
pub(super) struct Part {
    /// Where the roads of each line end.
    pub ends: Vec<u32>,
    pub targets: Vec<u32>,
    pub directions: Vec<Direction>,
    /// The targets that open no line, with their places in `targets`.
    strangers: Vec<(u32, Name)>,
    doubts: Vec<Doubt>,
}

pub(super) fn read(text: &str) -> Result<(Map, Vec<Warning>), MapError> {
    if text.len() as u64 > Map::MAX_BYTES {
        return Err(MapError::too_large());
    }
    let text = &*with_ascii_line_ends(text);
    let (names, first_flaw) = openers(text);
    let mut index = Index::with_capacity(names.len());
    let mut doubts = Vec::new();
    let mut lines = Vec::with_capacity(names.len());
    for batch in names.chunks(BATCH) {
        // Only to bring the table's slots into the cache together.
        batch.iter().for_each(|&(name, _)| _ = std::hint::black_box(index.guess(name)));
        for &(name, glued) in batch {
            let city = intern(&mut index, text, name, &mut doubts);
            if glued {
                doubts.push(Doubt { at: name.start, city, kind: DoubtKind::Glued });
            }
            lines.push(Line { city, rest: name.end });
        }
    }
    drop(names);

    let read_part = |lines: &[Line]| Part::read(text, lines, &index);
    let parts: Vec<_> = if lines.len() > LINES_A_THREAD {
        lines.par_chunks(LINES_A_THREAD).map(read_part).collect()
    } else {
        vec![read_part(&lines)]
    };
    let parts = parts.into_iter().chain(first_flaw.map(Err)).collect::<Result<Vec<_>, _>>();
    let mut parts = parts.map_err(|flaw| MapError::at(text, flaw))?;
    if lines.is_empty() {
        return Err(MapError::no_cities());
    }

    for part in &mut parts {
        doubts.append(&mut part.doubts);
        for (place, name) in std::mem::take(&mut part.strangers) {
            part.targets[place as usize] = intern(&mut index, text, name, &mut doubts);
        }
    }
    let names = index.into_names();
    let roads = Arc::new(assemble(names.count(), lines, parts, &mut doubts));
    let warnings = warnings(text, &names, doubts);
    Ok((Map { names, roads }, warnings))
}

fn with_ascii_line_ends(text: &str) -> Cow<'_, str> {
    const OTHERS: [&str; 3] = ["\u{85}", "\u{2028}", "\u{2029}"];
    if text.is_ascii() {
        return text.into();
    }
    let present = OTHERS.into_iter().filter(|end| text.contains(end));
    present.fold(text.into(), |text, end| text.replace(end, "\n").into())
}

/// The names that open lines, up to the first line that opens badly.
fn openers(text: &str) -> (Vec<(Name, bool)>, Option<Flaw>) {
    let mut names = Vec::with_capacity(
        memchr::memchr_iter(b'\n', text.as_bytes()).count().min(text.len() / 16) + 1,
    );
    let later_starts = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).map(|end| end + 1);
    for start in std::iter::once(0).chain(later_starts) {
        let mut lexer = Lexer::new(text, start);
        if let Some(name) = lexer.tidy_opener() {
            names.push((name, false));
            continue;
        }
        match lexer.opener() {
            Ok(name) => names.extend(name),
            Err(flaw) => return (names, Some(flaw)),
        }
    }
    (names, None)
}

fn intern(index: &mut Index, text: &str, name: Name, doubts: &mut Vec<Doubt>) -> u32 {
    let found = index.intern(text, name);
    doubts.extend(found.doubt(name));
    found.city
}

impl Part {
    fn read(text: &str, lines: &[Line], index: &Index) -> Result<Self, Flaw> {
        let mut part = Self::default();
        part.ends.reserve(lines.len());
        part.targets.reserve(4 * lines.len());
        part.directions.reserve(4 * lines.len());
        let mut batch = Vec::with_capacity(BATCH);
        for line in lines {
            let mut lexer = Lexer::new(text, line.rest as usize);
            while !lexer.is_at_line_end() {
                if let Some((direction, name)) = lexer.tidy_road() {
                    part.directions.push(direction);
                    batch.push(name);
                } else if !part.add_any_road(&mut lexer, &mut batch)? {
                    break;
                }
                if batch.len() == BATCH {
                    part.look_up(text, index, &mut batch);
                }
            }
            part.ends.push(part.directions.len() as u32);
        }
        part.look_up(text, index, &mut batch);
        Ok(part)
    }

    #[inline(never)]
    fn add_any_road(&mut self, lexer: &mut Lexer<'_>, batch: &mut Vec<Name>) -> Result<bool, Flaw> {
        let road = lexer.road()?;
        self.directions.extend(road.map(|(direction, _)| direction));
        batch.extend(road.map(|(_, name)| name));
        Ok(road.is_some())
    }

    /// Guesses first, so that the cache misses of a batch overlap.
    fn look_up(&mut self, text: &str, index: &Index, batch: &mut Vec<Name>) {
        let first = self.targets.len();
        self.targets.extend(batch.iter().map(|&name| index.guess(name).unwrap_or(0)));
        for (place, name) in (first..).zip(batch.drain(..)) {
            if index.is_spelt(self.targets[place], text, name) {
                continue;
            }
            match index.find(text, name) {
                Some(found) => {
                    self.targets[place] = found.city;
                    self.doubts.extend(found.doubt(name));
                }
                None => self.strangers.push((place as u32, name)),
            }
        }
    }
}
