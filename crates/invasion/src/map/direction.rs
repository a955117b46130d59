use serde::Serialize;

/// The way in which a road leaves its city.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the compass needs no explaining")]
pub enum Direction {
    North,
    South,
    East,
    West,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// The direction as a map spells it.
    pub fn name(self) -> &'static str {
        ["north", "south", "east", "west"][self as usize]
    }
}
