//! Makes a map of a graph's nodes and edges, which have no compass.

use std::borrow::Cow;
use std::sync::Arc;

use oddsbox_chance::is_unprintable;
use unicode_normalization::UnicodeNormalization;

use crate::map::hashed_name::Name;
use crate::map::index::Index;
use crate::map::invisible::is_direction_mark;
use crate::map::lex::is_space;
use crate::map::names::MAX_NAME_BYTES;
use crate::map::{Direction, Lists, Map, Roads, WrittenBackwards};
use crate::text::quote;

/// A cause and its fix, for the reader to place on a line.
pub(super) struct Objection(pub String, pub &'static str);

pub(super) struct Builder {
    index: Index,
    roads: Vec<(u32, u32)>,
    written_backwards: Vec<[u32; 2]>,
}

impl Builder {
    pub fn new() -> Self {
        Self { index: Index::with_capacity(0), roads: Vec::new(), written_backwards: Vec::new() }
    }

    /// The city of that name, which is added if it is new.
    pub fn city(&mut self, name: &str) -> Result<u32, Objection> {
        let name = city_name(name)?;
        let city = self.index.intern(&name, Name::of(&name, 0..name.len())).city;

        let earlier = self.index.names().get(city);
        if earlier != name && !earlier.nfc().eq(name.nfc()) {
            let cause = format!("{} and {} would be one city", quote(earlier), quote(&name));
            return Err(Objection(cause, "rename one, or spell them alike if they are the same"));
        }
        Ok(city)
    }

    pub fn city_count(&self) -> usize {
        self.index.names().count()
    }

    pub fn road(&mut self, from: u32, to: u32, is_two_way: bool) {
        self.roads.push((from, to));
        if is_two_way {
            self.roads.push((to, from));
        }
        if is_two_way && from > to {
            self.written_backwards.push([from, to]);
        }
    }

    /// The map, if it has a city. A road that was given twice is kept once.
    pub fn finish(mut self) -> Option<Map> {
        let names = self.index.into_names();
        let cities = names.count();
        if cities == 0 {
            return None;
        }

        self.roads.sort_by_key(|&(from, _)| from);
        let mut roads = self.roads.into_iter().peekable();
        let mut exits = Lists { starts: vec![0], items: Vec::new() };
        let mut directions = Vec::new();
        let mut last_reached_from = vec![None; cities];
        for city in 0..cities as u32 {
            let first = exits.items.len();
            while let Some((_, to)) = roads.next_if(|&(from, _)| from == city) {
                if last_reached_from[to as usize].replace(city) != Some(city) {
                    exits.items.push(to);
                }
            }
            directions.extend(Direction::ALL.into_iter().cycle().take(exits.items.len() - first));
            exits.starts.push(exits.items.len() as u32);
        }
        let roads = Arc::new(Roads::new(exits, directions));
        Some(Map {
            names,
            roads,
            has_compass: false,
            sites: None,
            written_backwards: WrittenBackwards(self.written_backwards.into()),
        })
    }
}

/// The node's name without the spaces around it, and with a space for each tab.
pub(super) fn city_name(node: &str) -> Result<Cow<'_, str>, Objection> {
    let node = node.trim_matches(is_space);
    let is_unfit = |&c: &char| c != '\t' && (is_unprintable(c) || is_direction_mark(c));
    if node.is_empty() {
        Err(Objection("a name is empty".into(), "give each end of a road its city"))
    } else if let Some(unfit) = node.chars().find(is_unfit) {
        let cause = format!("a name holds the control character U+{:04X}", u32::from(unfit));
        Err(Objection(cause, "remove it, or close any quotation mark that is open"))
    } else if node.len() > MAX_NAME_BYTES {
        let cause = format!("a name of {} bytes is past the limit of {MAX_NAME_BYTES}", node.len());
        Err(Objection(cause, "shorten it"))
    } else if node.contains('\t') {
        Ok(node.replace('\t', " ").into())
    } else {
        Ok(node.into())
    }
}
