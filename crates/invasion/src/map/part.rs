//! The second pass of reading a map, on one part of its lines.

use hashbrown::HashMap;

use super::Direction;
use super::doubts::Doubts;
use super::hashed_name::Name;
use super::index::Index;
use super::lex::Lexer;
use super::problem::Flaw;

/// How many names are looked up together.
pub(super) const BATCH: usize = 64;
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
    pub doubts: Doubts<'a>,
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

#[inline(always)]
pub(super) fn intern<'a>(
    index: &mut Index,
    text: &'a str,
    name: Name,
    doubts: &mut Doubts<'a>,
) -> u32 {
    let found = index.intern(text, name);
    found.note_case(text, name, doubts);
    found.city
}

impl<'a> Part<'a> {
    pub fn read(text: &'a str, lines: &[Line], index: &Index) -> Result<Self, Flaw> {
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
    pub fn admit_strangers(&mut self, text: &'a str, index: &mut Index, doubts: &mut Doubts<'a>) {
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
