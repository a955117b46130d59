//! Places GraphML's nodes by their longitude and latitude, or by their x and y.

use crate::map::{Position, Sites};

/// Larger numbers are no drawing's, and their squares could overflow.
const LARGEST: f64 = 1e15;

#[derive(Clone, Copy)]
pub(super) enum Axis {
    Longitude,
    Latitude,
    X,
    Y,
}

impl Axis {
    pub fn named(attribute: &str) -> Option<Self> {
        match attribute.to_ascii_lowercase().as_str() {
            "longitude" | "lon" | "lng" | "long" => Some(Self::Longitude),
            "latitude" | "lat" => Some(Self::Latitude),
            "x" => Some(Self::X),
            "y" => Some(Self::Y),
            _ => None,
        }
    }
}

/// What one node's data says for each [`Axis`].
#[derive(Default)]
pub(super) struct Coordinates([String; 4]);

impl Coordinates {
    pub fn text_mut(&mut self, axis: Axis) -> &mut String {
        &mut self.0[axis as usize]
    }

    fn position(&self, across: Axis, up: Axis) -> Option<Position> {
        let number = |axis: Axis| {
            let number: f64 = self.0[axis as usize].trim().parse().ok()?;
            (number.abs() <= LARGEST).then_some(number)
        };
        Some(Position { x: number(across)?, y: number(up)? })
    }
}

/// A position for each node, if every node has one and they are not all the same.
pub(super) fn sites(nodes: &[Coordinates]) -> Option<Sites> {
    let of_all = |across, up| {
        let positions: Option<Vec<_>> =
            nodes.iter().map(|node| node.position(across, up)).collect();
        positions.filter(|all| all.iter().any(|position| *position != all[0]))
    };
    match of_all(Axis::Longitude, Axis::Latitude) {
        Some(points) => Some(Sites { is_on_globe: true, points: points.into() }),
        None => Some(Sites { is_on_globe: false, points: of_all(Axis::X, Axis::Y)?.into() }),
    }
}
