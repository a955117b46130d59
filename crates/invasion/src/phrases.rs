//! Each choice in a player's words. They are here so that one without them does not compile.

use crate::{Landing, Shape};

impl Landing {
    /// The choice as a set-up screen offers it.
    pub fn label(self) -> &'static str {
        match self {
            Self::Fight => "Fight at once",
            Self::Truce => "Hold a truce until they move",
            Self::Spread => "Spread out to a city each",
        }
    }
}

impl Shape {
    /// The choice as a set-up screen offers it.
    pub fn label(self) -> &'static str {
        match self {
            Self::Random => "A random world",
            Self::Grid => "A grid",
            Self::Torus => "A grid that wraps round",
        }
    }
}
