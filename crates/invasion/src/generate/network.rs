//! Lays the roads of a generated world.

use oddsbox_chance::Key;

use super::blueprint::{Blueprint, Shape};
use crate::Direction::{self, East, North, South, West};
use crate::map::{Lists, Roads};

const NO_ROAD: u32 = u32::MAX;
/// A tiny world may have no target that lacks a road back.
const TRIES_FOR_A_TARGET: u64 = 8;

/// Two cities that may be joined: the second lies south or east of the first.
#[derive(Clone, Copy)]
struct RoadLink(u32, Direction, u32);

impl RoadLink {
    fn reversed(self) -> Self {
        Self(self.2, if self.1 == East { West } else { North }, self.0)
    }
}

/// Each city's road in each direction.
struct Slots(Vec<[u32; 4]>);

impl Slots {
    fn lay(&mut self, RoadLink(from, direction, to): RoadLink) {
        self.0[from as usize][direction as usize] = to;
    }
}

pub(super) fn build(
    Blueprint { shape, cities, one_way: share, .. }: Blueprint,
    mean_roads: f64,
    key: Key,
) -> Roads {
    let mut links = match shape {
        Shape::Random => random_links(cities, key.named("cycles")),
        Shape::Grid => grid_links(cities),
        Shape::Torus => torus_links(cities),
    };
    links.retain(|link| link.0 != link.2);
    let room = if shape == Shape::Random {
        2.0 * links.len() as f64
    } else {
        room_between_neighbours(links.len(), share)
    };
    let roads = room.min(mean_roads * f64::from(cities));
    let two_way = ((roads * (1.0 - share) / 2.0).round() as usize).min(links.len());
    let one_way = (roads * share).round() as usize;
    set_aside_spares(&mut links, two_way, key.named("links"));

    let mut slots = Slots(vec![[NO_ROAD; 4]; cities as usize]);
    let (chosen, spare) = links.split_at(two_way);
    for &link in chosen {
        slots.lay(link);
        slots.lay(link.reversed());
    }
    let key = key.named("one way");
    if shape == Shape::Random {
        lay_random_one_way(&mut slots, one_way, key);
    } else {
        for (place, &link) in (0..).zip(spare).take(one_way) {
            slots.lay(if key.at(place).below(2) == 0 { link } else { link.reversed() });
        }
    }
    drop(links);

    let (exits, directions) = gather(&slots);
    if one_way == 0 {
        Roads { entrances: two_way_entrances(&slots, &exits), exits, directions }
    } else {
        Roads::new(exits, directions)
    }
}

/// The first steps of [`Key::shuffle`], which settle the links after the chosen ones. The rest
/// would only reorder the chosen, and that makes no difference.
fn set_aside_spares(links: &mut [RoadLink], chosen: usize, key: Key) {
    for last in (chosen..links.len()).rev() {
        links.swap(last, key.at(last as u64).below(last as u32 + 1) as usize);
    }
}

/// One ring through all the cities for each axis, in a random order.
fn random_links(cities: u32, key: Key) -> Vec<RoadLink> {
    let mut order: Vec<u32> = (0..cities).collect();
    let mut links = Vec::with_capacity(2 * order.len());
    for direction in [East, South] {
        key.at(direction as u64).shuffle(&mut order);
        links.extend(order.windows(2).map(|pair| RoadLink(pair[0], direction, pair[1])));
        links.push(RoadLink(order[order.len() - 1], direction, order[0]));
    }
    links
}

/// The most roads that a city of a grid can have on average. Its borders keep that under four.
pub(super) fn room_in_a_grid(Blueprint { cities, one_way: share, .. }: Blueprint) -> f64 {
    let width = grid_width(cities);
    let (eastward, southward) = (cities - cities.div_ceil(width), cities - width);
    room_between_neighbours((eastward + southward) as usize, share) / f64::from(cities)
}

/// How many roads fit where a one-way road takes up a link, as a road and its way back do.
fn room_between_neighbours(links: usize, one_way_share: f64) -> f64 {
    2.0 * links as f64 / (1.0 + one_way_share)
}

fn grid_width(cities: u32) -> u32 {
    (cities - 1).isqrt() + 1
}

fn grid_links(cities: u32) -> Vec<RoadLink> {
    let width = grid_width(cities);
    let links = (0..cities)
        .flat_map(|city| [RoadLink(city, East, city + 1), RoadLink(city, South, city + width)]);
    links
        .filter(|&RoadLink(_, direction, to)| {
            to < cities && (direction == South || to % width != 0)
        })
        .collect()
}

fn torus_links(cities: u32) -> Vec<RoadLink> {
    let side = cities.isqrt();
    let height =
        (side.div_ceil(2).max(2)..=side).rev().find(|&height| cities.is_multiple_of(height));
    let (row, step) = height.map_or((cities, side), |height| (cities / height, cities / height));
    let links = |city: u32| {
        [
            RoadLink(city, East, city / row * row + (city + 1) % row),
            RoadLink(city, South, (city + step) % cities),
        ]
    };
    (0..cities).flat_map(links).collect()
}

fn lay_random_one_way(slots: &mut Slots, count: usize, key: Key) {
    if count == 0 {
        return;
    }

    let cities = slots.0.len() as u32;
    let mut free: Vec<u32> = (0..)
        .zip(slots.0.as_flattened())
        .filter(|&(_, &to)| to == NO_ROAD)
        .map(|(slot, _)| slot)
        .collect();
    key.named("slots").shuffle(&mut free);
    for slot in free.into_iter().take(count) {
        let from = slot / 4;
        let target =
            |attempt| (from + 1 + key.at(slot.into()).at(attempt).below(cities - 1)) % cities;
        let apart = |&to: &u32| {
            !slots.0[to as usize].contains(&from) && !slots.0[from as usize].contains(&to)
        };
        let to = (0..TRIES_FOR_A_TARGET).map(target).find(apart).unwrap_or(target(0));
        slots.lay(RoadLink(from, Direction::ALL[slot as usize % 4], to));
    }
}

fn gather(slots: &Slots) -> (Lists, Vec<Direction>) {
    let mut starts = vec![0; slots.0.len() + 1];
    let mut items = vec![0; 4 * slots.0.len()];
    let mut directions = vec![North; items.len()];

    // Every slot is written and the empty ones overwritten, since no branch could foresee them.
    let mut kept = 0;
    for (city, end) in slots.0.iter().zip(&mut starts[1..]) {
        let places = city.map(|to| {
            let place = kept;
            kept += usize::from(to != NO_ROAD);
            place
        });
        for ((place, to), direction) in places.into_iter().zip(*city).zip(Direction::ALL) {
            items[place] = to;
            directions[place] = direction;
        }
        *end = kept as u32;
    }
    items.truncate(kept);
    directions.truncate(kept);
    (Lists { starts, items }, directions)
}

/// Where every road has a road back, a city's entrances are its exits, in order.
fn two_way_entrances(slots: &Slots, exits: &Lists) -> Lists {
    let mut items = vec![0; exits.items.len() + 4];
    for (&(mut city), &start) in slots.0.iter().zip(&exits.starts) {
        // These exchanges sort any four numbers. Empty slots come last, and are overwritten.
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (city[low], city[high]) = (city[low].min(city[high]), city[low].max(city[high]));
        }
        items[start as usize..][..4].copy_from_slice(&city);
    }
    items.truncate(exits.items.len());
    Lists { starts: exits.starts.clone(), items }
}
