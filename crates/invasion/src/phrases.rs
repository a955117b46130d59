//! Each choice in a player's words. They are here so that one without them does not compile.

use crate::{Allies, Enemies, Fate, Landing, Shape};

impl Landing {
    pub fn label(self) -> &'static str {
        match self {
            Self::Fight => "Fight at once",
            Self::Truce => "Hold a truce until they move",
            Self::Spread => "Spread out to a city each",
        }
    }
}

impl Allies {
    pub fn label(self) -> &'static str {
        match self {
            Self::Pass => "Each goes its own way",
            Self::Band => "Travel on as a band",
        }
    }
}

impl Enemies {
    pub fn label(self) -> &'static str {
        match self {
            Self::Destroy => "Destroy the city",
            Self::Outnumber => "The largest team holds the city",
        }
    }
}

impl Fate {
    /// What it means for the aliens.
    pub fn label(self) -> &'static str {
        match self {
            Self::Extinct => "No alien survives",
            Self::LastStanding => "One side is left",
            Self::Isolated => "Enemies remain, but can never meet",
            Self::Undecided => "Time runs out, with a fight still possible",
        }
    }
}

impl Shape {
    pub fn label(self) -> &'static str {
        match self {
            Self::Random => "A random world",
            Self::Grid => "A grid",
            Self::Torus => "A grid that wraps round",
        }
    }
}
