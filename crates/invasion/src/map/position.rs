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
