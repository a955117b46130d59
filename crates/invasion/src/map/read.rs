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
    let number = |(name, glued): (Name, bool)| {
        let city = intern(&mut index, text, name, &mut doubts);
        doubts.extend(glued.then_some(Doubt { at: name.start, city, kind: DoubtKind::Glued }));
        Line { city, rest: name.end }
    };
    let lines: Vec<Line> = names.into_iter().map(number).collect();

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
    let mut names = Vec::new();
    let later_starts = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).map(|end| end + 1);
    for start in std::iter::once(0).chain(later_starts) {
        match Lexer::new(text, start).opener() {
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
            while let Some((direction, name)) = lexer.road()? {
                part.directions.push(direction);
                batch.push(name);
                if batch.len() == BATCH {
                    part.look_up(text, index, &mut batch);
                }
            }
            part.ends.push(part.directions.len() as u32);
        }
        part.look_up(text, index, &mut batch);
        Ok(part)
    }

    fn look_up(&mut self, text: &str, index: &Index, batch: &mut Vec<Name>) {
        let mut guesses = [None; BATCH];
        guesses.iter_mut().zip(&*batch).for_each(|(guess, &name)| *guess = index.guess(name));
        for (name, guess) in batch.drain(..).zip(guesses) {
            let found = index.confirm(text, name, guess);
            match found {
                Some(found) => self.doubts.extend(found.doubt(name)),
                None => self.strangers.push((self.targets.len() as u32, name)),
            }
            self.targets.push(found.map_or(0, |found| found.city));
        }
    }
}
