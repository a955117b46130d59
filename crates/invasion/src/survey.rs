//! What a map's shape says about the invasions on it.

use serde::Serialize;

use crate::Map;
use crate::map::{Lists, Roads};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Survey {
    pub cities: usize,
    /// How many one-way roads: a road and its way back are two.
    pub roads: usize,
    /// The cities with no way out.
    pub dead_ends: usize,
    /// The share of roads that have no road straight back.
    pub one_way_share: f64,
    /// The strongly connected parts, within which every city can reach every other.
    pub strong_parts: usize,
    /// The cities in the largest of them.
    pub largest_part: usize,
    /// Whether the roads are all two-way and join cities of opposite colours, as on a chessboard.
    /// Aliens on opposite colours then never meet by walking.
    pub parity: bool,
}

impl Survey {
    /// Surveys a map, in time that grows linearly with it.
    pub fn of(map: &Map) -> Self {
        let roads = &*map.roads;
        let (count, one_way, parts) =
            (map.road_count(), roads.one_way().count(), strong_part_sizes(roads));
        Self {
            cities: roads.cities(),
            roads: count,
            dead_ends: map.cities().filter(|city| roads.exits.of(city.0).is_empty()).count(),
            one_way_share: one_way as f64 / count.max(1) as f64,
            strong_parts: parts.len(),
            largest_part: parts.into_iter().max().unwrap_or(0),
            parity: count > 0 && one_way == 0 && has_two_colours(roads),
        }
    }
}

/// Kosaraju's method: going backwards from the cities finished last stays within one part.
fn strong_part_sizes(roads: &Roads) -> Vec<usize> {
    let (mut seen, mut finished) =
        (vec![false; roads.cities()], Vec::with_capacity(roads.cities()));
    for start in 0..roads.cities() as u32 {
        explore(&roads.exits, start, &mut seen, |city, _| finished.push(city));
    }
    seen.fill(false);
    let part_size = |start| {
        let mut size = 0;
        explore(&roads.entrances, start, &mut seen, |_, _| size += 1);
        size
    };
    finished.into_iter().rev().map(part_size).filter(|&size| size > 0).collect()
}

fn has_two_colours(roads: &Roads) -> bool {
    let (mut seen, mut odd) = (vec![false; roads.cities()], vec![false; roads.cities()]);
    let cities = 0..roads.cities() as u32;
    for start in cities.clone() {
        explore(&roads.exits, start, &mut seen, |city, depth| odd[city as usize] = depth % 2 == 1);
    }
    cities
        .into_iter()
        .all(|from| roads.exits.of(from).iter().all(|&to| odd[from as usize] != odd[to as usize]))
}

/// Goes depth first through unseen cities, and reports each with its depth when it is finished.
fn explore(lists: &Lists, start: u32, seen: &mut [bool], mut finish: impl FnMut(u32, usize)) {
    if std::mem::replace(&mut seen[start as usize], true) {
        return;
    }
    let mut path = vec![(start, 0u32)];
    while let Some((city, tried)) = path.last_mut() {
        if let Some(&next) = lists.of(*city).get(*tried as usize) {
            *tried += 1;
            if !std::mem::replace(&mut seen[next as usize], true) {
                path.push((next, 0));
            }
        } else {
            finish(*city, path.len());
            path.pop();
        }
    }
}
