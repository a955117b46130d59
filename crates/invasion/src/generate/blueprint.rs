//! What a generated world is asked to be.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

/// How a generated world is joined up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Shape {
    /// Any city may have a road to any other.
    #[default]
    Random,
    /// Cities stand in rows, as near to a square as their number allows.
    Grid,
    /// A grid whose edges join. If the cities make no fair rectangle, its rows join in a spiral.
    Torus,
}

/// A world as it was asked for. It becomes a [`Generator`](crate::Generator) through `try_from`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Blueprint {
    pub shape: Shape,
    pub cities: u32,
    /// The mean number of roads out of a city: by default 3 at random, and all that fit on a grid
    /// or a torus. A grid's edges may leave room for fewer than were asked for.
    pub roads: Option<f64>,
    /// The share of roads that have no road back.
    pub one_way: f64,
}

impl Blueprint {
    pub const CITIES: RangeInclusive<u32> = 1..=10_000_000;
    pub const ROADS: RangeInclusive<f64> = 0.0..=4.0;
    pub const ONE_WAY: RangeInclusive<f64> = 0.0..=1.0;
}

impl Default for Blueprint {
    fn default() -> Self {
        Self { shape: Shape::default(), cities: 100, roads: None, one_way: 0.0 }
    }
}
