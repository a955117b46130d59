//! Tells what a file holds, before a map is saved over it.

use std::collections::HashSet;

use oddsbox_app::invasion::Bundled;
use oddsbox_invasion::{EdgeOptions, Generator, GraphFormat, Map};

/// `source` is the map that the saved one comes from, if there is one.
pub(super) fn is_plain_map(opening: &str, source: Option<&Map>) -> bool {
    let Ok((map, _)) = Map::read(opening) else { return false };
    // A word list reads as a map too, so one with no road must have names that are known.
    map.road_count() > 0
        || names(&map).all(Generator::could_invent)
        || source.is_some_and(|source| is_part_of(&map, &source.fit_for_plain()))
        || [Bundled::Small, Bundled::Big].iter().any(|own| is_part_of(&map, &own.world().map))
}

/// Whether it would be read as one, given its direction, or is what a map with no road leaves.
pub(super) fn is_edge_list(opening: &str) -> bool {
    let is_empty_list = |format| {
        let (lone_city, _) = Map::read("Lone").expect("one city is a map");
        let mut written = Vec::new();
        lone_city.write_graph(&mut written, format).is_ok() && written == opening.as_bytes()
    };
    let reads = |has_heading| {
        let options = EdgeOptions { is_two_way: Some(false), has_heading, ..Default::default() };
        Map::read_edges(opening, &options).is_ok()
    };
    reads(None)
        || reads(Some(false))
        || [GraphFormat::Edges, GraphFormat::Csv, GraphFormat::Tsv].into_iter().any(is_empty_list)
}

pub(super) fn is_graphml(opening: &str) -> bool {
    opening.trim_start().starts_with('<') && opening.contains("<graphml")
}

pub(super) fn is_dot(opening: &str) -> bool {
    let is_code = |line: &&str| !line.is_empty() && !line.starts_with(['/', '*', '#']);
    let first = opening.lines().map(str::trim).find(is_code).unwrap_or_default();
    let keyword = first.split([' ', '{']).next().unwrap_or_default();
    matches!(keyword, "graph" | "digraph" | "strict") && opening.contains('{')
}

/// Other than the coordinates that are written again from `source`.
pub(super) fn has_graphml_attributes(text: &str, source: Option<&Map>) -> bool {
    let mut text = text.to_owned();
    for axis in source.and_then(Map::axis_names).into_iter().flatten() {
        text = text.replace(&format!(r#"<key id="{axis}" "#), "");
        text = text.replace(&format!(r#"<data key="{axis}">"#), "");
    }
    ["<key", "<data", "<desc", "<port"].iter().any(|tag| text.contains(tag))
}

pub(super) fn has_dot_attributes(text: &str) -> bool {
    let unescaped = text.replace(r"\\", "").replace(r#"\""#, "");
    unescaped.split('"').step_by(2).any(|code| code.contains('=') || code.contains("subgraph"))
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
