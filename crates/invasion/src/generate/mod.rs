//! Makes maps, with at most one road in each direction from a city.

mod blueprint;
mod names;
mod network;

use std::sync::Arc;

use oddsbox_chance::{Complaint, Key, Seed};

pub use self::blueprint::{Blueprint, Shape};
use crate::Map;
use crate::map::Roads;

const USUAL_RANDOM_ROADS: f64 = 3.0;

/// A checked [`Blueprint`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Generator {
    blueprint: Blueprint,
    mean_roads: f64,
}

impl TryFrom<Blueprint> for Generator {
    type Error = Complaint;

    fn try_from(blueprint: Blueprint) -> Result<Self, Complaint> {
        let Blueprint { shape, cities, roads, one_way } = blueprint;
        let city_limits =
            f64::from(*Blueprint::CITIES.start())..=f64::from(*Blueprint::CITIES.end());
        for (key, value, limits) in [
            ("cities", cities.into(), city_limits),
            ("roads", roads.unwrap_or_default(), Blueprint::ROADS),
            ("one-way-share", one_way, Blueprint::ONE_WAY),
        ] {
            if !limits.contains(&value) {
                return Err(Complaint::out_of_range(key, value, *limits.start(), *limits.end()));
            }
        }

        // Neighbours have one road or two between them, so one-way roads leave room for fewer.
        let room = 4.0 / (1.0 + one_way);
        let mean_roads = match (shape, roads) {
            (Shape::Random, _) => roads.unwrap_or(USUAL_RANDOM_ROADS),
            (_, Some(roads)) if roads > room => {
                let most = (100.0 * room).floor() / 100.0;
                let cause = format!(
                    "a {shape} with that share of one-way roads fits {most:.2} roads a city, not \
                     {roads}; lower "
                );
                return Err(Complaint::new(cause)
                    .setting("roads")
                    .text(" or ")
                    .setting("one-way-share"));
            }
            _ => roads.unwrap_or(room),
        };
        Ok(Self { blueprint, mean_roads })
    }
}

impl Generator {
    pub fn blueprint(self) -> Blueprint {
        self.blueprint
    }

    /// The mean number of roads that it aims at, with the default filled in.
    pub fn mean_roads(self) -> f64 {
        self.mean_roads
    }

    /// Whether both make the same maps, as two do that ask a grid for more roads than it can hold.
    pub fn is_like(self, other: Self) -> bool {
        self.in_effect() == other.in_effect()
    }

    fn in_effect(self) -> Blueprint {
        let roads = match self.blueprint.shape {
            Shape::Grid => self.mean_roads.min(network::room_in_a_grid(self.blueprint)),
            Shape::Random | Shape::Torus => self.mean_roads,
        };
        Blueprint { roads: Some(roads), ..self.blueprint }
    }

    /// The map for a seed. Its names are distinct, pronounceable and capitalised.
    pub fn map(self, seed: &Seed) -> Map {
        Map {
            names: names::invent(self.blueprint.cities, seed.key().named("names")),
            roads: self.roads(seed.key()),
            sites: None,
            written_backwards: Default::default(),
            has_compass: true,
        }
    }

    /// Whether a name is of the kind that generated cities have.
    pub fn could_invent(name: &str) -> bool {
        names::is_invented(name)
    }

    pub(crate) fn roads(self, seed: Key) -> Arc<Roads> {
        Arc::new(network::build(self.blueprint, self.mean_roads, seed.named("roads")))
    }
}
