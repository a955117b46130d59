//! Reads a map in two passes. The first numbers the cities that open lines, which settles their
//! order. The second only looks names up, so it runs on every core.

use std::sync::Arc;

use hashbrown::HashMap;
use rayon::prelude::*;

use super::assemble::assemble;
use super::doubts::{Doubt, DoubtKind, Doubts};
use super::index::Index;
use super::lex::{Lexer, Name};
use super::problem::Flaw;
use super::{Direction, Map, MapError, Names, Warning, invisible, punctuation};

/// Starting threads costs more than they save on a shorter map.
const LINES_A_THREAD: usize = 1 << 15;
/// How many names are looked up together.
const BATCH: usize = 64;
/// Room is made beforehand for no more cities than lines of this length would hold.
const SHORT_LINE_BYTES: usize = 16;
/// Marks a target as a place among its part's strangers. No map has that many cities.
const STRANGER: u32 = 1 << 31;

/// A line that a city opens.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub city: u32,
    /// Where its roads begin in the text.
    pub rest: u32,
}

/// The roads of some lines, in the order written.
#[derive(Default)]
pub(super) struct Part<'a> {
    /// Where the roads of each line end.
    pub ends: Vec<u32>,
    pub targets: Vec<u32>,
    pub directions: Vec<Direction>,
    strangers: Strangers<'a>,
    doubts: Doubts<'a>,
}

/// The targets that open no line, each spelling once.
#[derive(Default)]
struct Strangers<'a> {
    names: Vec<Name>,
    places: HashMap<&'a str, u32>,
}

impl<'a> Strangers<'a> {
    #[inline(never)]
    fn place_of(&mut self, text: &'a str, name: Name) -> u32 {
        *self.places.entry(&text[name.span()]).or_insert_with(|| {
            self.names.push(name);
            self.names.len() as u32 - 1
        })
    }
}

/// The result of the first pass.
struct Openers {
    index: Index,
    lines: Vec<Line>,
}

pub(super) fn read(text: &str) -> Result<(Map, Vec<Warning>), MapError> {
    if text.len() as u64 > Map::MAX_BYTES {
        return Err(MapError::too_large());
    }
    let (text, mut doubts) = invisible::cleared(text);
    let text = &*text;
    let (Openers { mut index, mut lines }, first_flaw) = Openers::read(text, &mut doubts);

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
        doubts.join(std::mem::take(&mut part.doubts));
        part.admit_strangers(text, &mut index, &mut doubts);
    }
    let names = settle_names(text, index, &mut lines, &mut parts, &mut doubts);
    let roads = Arc::new(assemble(names.count(), lines, parts, &mut doubts));
    let warnings = doubts.into_warnings(text, &names);
    Ok((Map { names, roads }, warnings))
}

/// The cities' names, once those that differ only by punctuation are one city everywhere.
fn settle_names(
    text: &str,
    index: Index,
    lines: &mut [Line],
    parts: &mut [Part<'_>],
    doubts: &mut Doubts<'_>,
) -> Names {
    let Some(joined) = punctuation::join_twins(text, &index) else { return index.into_names() };

    let openers = lines.iter_mut().map(|line| &mut line.city);
    let targets = parts.iter_mut().flat_map(|part| &mut part.targets);
    for city in openers.chain(targets) {
        *city = joined.numbers[*city as usize];
    }

    doubts.renumber(&joined.numbers);
    for doubt in joined.doubts {
        doubts.add(doubt);
    }
    joined.names
}

impl Openers {
    /// Reads up to the first line that opens badly.
    fn read<'a>(text: &'a str, doubts: &mut Doubts<'a>) -> (Self, Option<Flaw>) {
        let line_count = memchr::memchr_iter(b'\n', text.as_bytes()).count();
        let room = line_count.min(text.len() / SHORT_LINE_BYTES) + 1;
        let mut openers =
            Self { index: Index::with_capacity(room), lines: Vec::with_capacity(room) };

        let mut batch = Vec::with_capacity(BATCH);
        let mut first_flaw = None;
        let later_starts = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).map(|end| end + 1);
        for start in std::iter::once(0).chain(later_starts) {
            let mut lexer = Lexer::new(text, start);
            if let Some(name) = lexer.tidy_opener() {
                batch.push((name, false));
            } else {
                match lexer.opener() {
                    Ok(opener) => batch.extend(opener),
                    Err(flaw) => {
                        first_flaw = Some(flaw);
                        break;
                    }
                }
            }
            if batch.len() == BATCH {
                openers.add(text, &mut batch, doubts);
            }
        }
        openers.add(text, &mut batch, doubts);
        (openers, first_flaw)
    }

    /// Each name comes with whether a road is glued on to it.
    fn add<'a>(&mut self, text: &'a str, batch: &mut Vec<(Name, bool)>, doubts: &mut Doubts<'a>) {
        // Only to bring the table's slots into the cache together.
        batch.iter().for_each(|&(name, _)| _ = std::hint::black_box(self.index.guess(name)));

        for (name, glued) in batch.drain(..) {
            let known = self.index.names().count();
            let city = intern(&mut self.index, text, name, doubts);
            if glued {
                doubts.add(Doubt { at: name.start, kind: DoubtKind::Glued { city } });
            }

            // A known city with no road says nothing new, and so takes no memory.
            let is_new = city as usize == known;
            if is_new || !matches!(Lexer::new(text, name.end as usize).road(), Ok(None)) {
                self.lines.push(Line { city, rest: name.end });
            }
        }
    }
}

#[inline(always)]
fn intern<'a>(index: &mut Index, text: &'a str, name: Name, doubts: &mut Doubts<'a>) -> u32 {
    let found = index.intern(text, name);
    found.note_case(text, name, doubts);
    found.city
}

impl<'a> Part<'a> {
    fn read(text: &'a str, lines: &[Line], index: &Index) -> Result<Self, Flaw> {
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
        // Every part waits in memory for the last, so none keeps what it no longer needs.
        part.strangers.places = HashMap::new();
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
    fn look_up(&mut self, text: &'a str, index: &Index, batch: &mut Vec<Name>) {
        let first = self.targets.len();
        self.targets.extend(batch.iter().map(|&name| index.guess(name).unwrap_or(0)));
        for (target, &name) in self.targets[first..].iter_mut().zip(batch.iter()) {
            if index.is_spelt(*target, text, name) {
                continue;
            }
            *target = match index.find(text, name) {
                Some(found) => {
                    found.note_case(text, name, &mut self.doubts);
                    found.city
                }
                None => STRANGER | self.strangers.place_of(text, name),
            };
        }
        batch.clear();
    }

    /// Makes cities of the strangers, and leads their roads to them.
    fn admit_strangers(&mut self, text: &'a str, index: &mut Index, doubts: &mut Doubts<'a>) {
        if self.strangers.names.is_empty() {
            return;
        }
        let strangers = std::mem::take(&mut self.strangers.names).into_iter();
        let cities: Vec<u32> = strangers.map(|name| intern(index, text, name, doubts)).collect();
        for target in &mut self.targets {
            if *target & STRANGER != 0 {
                *target = cities[(*target & !STRANGER) as usize];
            }
        }
    }
}
