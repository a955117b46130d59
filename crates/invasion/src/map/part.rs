//! The second pass of reading a map, on one part of its lines.

use hashbrown::HashMap;

use super::Direction;
use super::doubts::Doubts;
use super::hashed_name::Name;
use super::index::Index;
use super::lex::Lexer;
use super::problem::Flaw;
use super::strides::Strides;

/// How many names are looked up together.
pub(super) const BATCH: usize = 64;
/// Marks a target as a place among its part's strangers. No map has that many cities.
const STRANGER: u32 = 1 << 31;

/// A line that a city opens.
#[derive(Clone, Copy)]
pub(super) struct CityLine {
    pub city: u32,
    /// Where its roads begin in the text.
    pub rest: u32,
}

/// A road whose target has yet to be looked up.
#[derive(Clone, Copy)]
struct WrittenRoad {
    from: u32,
    direction: Direction,
    to: Name,
}

/// The roads of some lines, in the order written.
#[derive(Default)]
pub(super) struct TextPart<'a> {
    /// Where the roads of each line end.
    pub ends: Vec<u32>,
    pub targets: Vec<u32>,
    pub directions: Vec<Direction>,
    strangers: Strangers<'a>,
    strides: Strides,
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

/// Says whether the line had another road.
#[inline(never)]
fn add_any_road(
    lexer: &mut Lexer<'_>,
    from: u32,
    batch: &mut Vec<WrittenRoad>,
) -> Result<bool, Flaw> {
    let road = lexer.road()?;
    batch.extend(road.map(|(direction, to)| WrittenRoad { from, direction, to }));
    Ok(road.is_some())
}

impl<'a> TextPart<'a> {
    pub fn read(text: &'a str, lines: &[CityLine], index: &Index) -> Result<Self, Flaw> {
        let mut part = Self::default();
        part.ends.reserve(lines.len());
        part.targets.reserve(4 * lines.len());
        part.directions.reserve(4 * lines.len());
        let mut batch = Vec::with_capacity(BATCH);
        for line in lines {
            let mut lexer = Lexer::new(text, line.rest as usize);
            while !lexer.is_at_line_end() {
                if let Some((direction, to)) = lexer.tidy_road() {
                    batch.push(WrittenRoad { from: line.city, direction, to });
                } else if !add_any_road(&mut lexer, line.city, &mut batch)? {
                    break;
                }
                if batch.len() == BATCH {
                    part.look_up(text, index, &mut batch);
                }
            }
            part.ends.push((part.targets.len() + batch.len()) as u32);
        }
        part.look_up(text, index, &mut batch);
        // Every part waits in memory for the last, so none keeps what it no longer needs.
        part.strangers.places = HashMap::new();
        Ok(part)
    }

    /// Guesses first, so that the cache misses of a batch overlap.
    fn look_up(&mut self, text: &'a str, index: &Index, batch: &mut Vec<WrittenRoad>) {
        let first = self.targets.len();
        self.directions.extend(batch.iter().map(|road| road.direction));
        if self.strides.are_steady() {
            let last_city = index.names().count() as u32 - 1;
            let guess = |road: &WrittenRoad| self.strides.guess(road.from, road.direction);
            self.targets.extend(batch.iter().map(|road| guess(road).min(last_city)));
        } else {
            self.targets.extend(batch.iter().map(|road| index.guess(road.to).unwrap_or(0)));
        }

        for (target, road) in self.targets[first..].iter_mut().zip(batch.iter()) {
            if !index.is_spelt(*target, text, road.to) {
                *target = match index.find(text, road.to) {
                    Some(found) => {
                        found.note_case(text, road.to, &mut self.doubts);
                        found.city
                    }
                    None => STRANGER | self.strangers.place_of(text, road.to),
                };
            }
            self.strides.note(road.from, road.direction, *target);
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
