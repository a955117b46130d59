//! Where a command may save a map.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use oddsbox_app::invasion::Bundled;
use oddsbox_invasion::{Generator, Map};

use crate::destination::Destination;

/// `source` is the map that the saved one will be a part of, if there is one.
pub(super) fn destination(path: &Path, source: Option<&Map>) -> Result<Destination> {
    Destination::check(path, "a map with roads", |opening| {
        let Ok((map, _)) = Map::read(opening) else { return false };
        // A word list reads as a map too, so one with no road must have names that are known.
        map.road_count() > 0
            || names(&map).all(Generator::could_invent)
            || source.is_some_and(|source| is_part_of(&map, source))
            || [Bundled::Small, Bundled::Big].iter().any(|own| is_part_of(&map, &own.world().map))
    })
}

fn names(map: &Map) -> impl Iterator<Item = &str> {
    map.cities().map(|city| map.name(city))
}

fn is_part_of(part: &Map, whole: &Map) -> bool {
    let mut unmatched: HashSet<&str> = names(part).collect();
    for name in names(whole) {
        unmatched.remove(name);
    }
    unmatched.is_empty()
}
