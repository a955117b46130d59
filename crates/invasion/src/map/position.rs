use std::sync::Arc;

/// Where a city lies on a flat picture. Both axes have one scale, in no particular unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    /// It grows to the east, or the right.
    pub x: f64,
    /// It grows to the north, or upwards.
    pub y: f64,
}

// Only finite coordinates are read.
impl Eq for Position {}

/// Each city's coordinates as its file gave them, so that they can be written again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sites {
    /// Whether they are longitudes and latitudes.
    pub is_on_globe: bool,
    pub points: Arc<[Position]>,
}

impl Sites {
    pub fn axis_names(&self) -> [&'static str; 2] {
        if self.is_on_globe { ["longitude", "latitude"] } else { ["x", "y"] }
    }

    pub fn on_a_picture(&self) -> Vec<Position> {
        let points = self.points.to_vec();
        if self.is_on_globe { flattened(points) } else { points }
    }
}

/// Narrows the degrees of longitude to what they measure at the network's mean latitude.
fn flattened(mut positions: Vec<Position>) -> Vec<Position> {
    // A network round the Pacific is narrower when the globe is cut at Greenwich.
    let from_greenwich = |position: &Position| position.x.rem_euclid(360.0);
    if width(&positions, from_greenwich) < width(&positions, |position| position.x) / 2.0 {
        for position in &mut positions {
            position.x = from_greenwich(position);
        }
    }

    let latitude =
        positions.iter().map(|position| position.y).sum::<f64>() / positions.len() as f64;
    if latitude.abs() < 90.0 {
        for position in &mut positions {
            position.x *= latitude.to_radians().cos();
        }
    }
    positions
}

fn width(positions: &[Position], longitude: fn(&Position) -> f64) -> f64 {
    let east = positions.iter().map(longitude).fold(f64::MIN, f64::max);
    let west = positions.iter().map(longitude).fold(f64::MAX, f64::min);
    east - west
}
