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
        2.0 * links.len() as f64 / (1.0 + share)
    };
    let roads = room.min(mean_roads * f64::from(cities));
    let two_way = ((roads * (1.0 - share) / 2.0).round() as usize).min(links.len());
    let one_way = (roads * share).round() as usize;
    if two_way < links.len() {
        key.named("links").shuffle(&mut links);
    }

    let mut slots = Slots(vec![[NO_ROAD; 4]; cities as usize]);
    let (chosen, spare) = links.split_at(two_way);
    chosen.iter().flat_map(|&link| [link, link.reversed()]).for_each(|link| slots.lay(link));
    let key = key.named("one way");
    if shape == Shape::Random {
        lay_random_one_way(&mut slots, one_way, key);
    } else {
        for (place, &link) in (0..).zip(spare).take(one_way) {
            slots.lay(if key.at(place).below(2) == 0 { link } else { link.reversed() });
        }
    }
    drop(links);
    gather(slots)
}

/// One ring through all the cities for each axis, in a random order.
fn random_links(cities: u32, key: Key) -> Vec<RoadLink> {
    let mut order: Vec<u32> = (0..cities).collect();
    let mut links = Vec::with_capacity(2 * order.len());
    for direction in [East, South] {
        key.at(direction as u64).shuffle(&mut order);
        links.extend(
            order
                .iter()
                .zip(order.iter().cycle().skip(1))
                .map(|(&from, &to)| RoadLink(from, direction, to)),
        );
    }
    links
}

fn grid_links(cities: u32) -> Vec<RoadLink> {
    let width = (cities - 1).isqrt() + 1;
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
    let cities = slots.0.len() as u32;
    let mut free: Vec<u32> = (0..)
        .zip(slots.0.as_flattened())
        .filter(|&(_, &to)| count > 0 && to == NO_ROAD)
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

fn gather(slots: Slots) -> Roads {
    let mut exits = Lists {
        starts: Vec::with_capacity(slots.0.len() + 1),
        items: Vec::with_capacity(4 * slots.0.len()),
    };
    let mut directions = Vec::with_capacity(4 * slots.0.len());
    exits.starts.push(0);
    for city in slots.0 {
        for (direction, to) in Direction::ALL.into_iter().zip(city).filter(|&(_, to)| to != NO_ROAD)
        {
            exits.items.push(to);
            directions.push(direction);
        }
        exits.starts.push(exits.items.len() as u32);
    }
    Roads::new(exits, directions)
}
