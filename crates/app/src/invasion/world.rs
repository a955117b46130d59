//! The maps that an invasion can be on.

use std::sync::Arc;

use oddsbox_chance::Seed;
use oddsbox_invasion::{Generator, Map, MapError, Warning};
use strum::{Display, EnumString, VariantNames};

use super::reading::{MapReading, ReadAs};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Bundled {
    Big,
    Small,
}

impl Bundled {
    pub fn label(self) -> &'static str {
        match self {
            Self::Big => "The big world",
            Self::Small => "The small world",
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Big => include_str!("../../maps/big_world.txt"),
            Self::Small => include_str!("../../maps/small_world.txt"),
        }
    }

    pub fn world(self) -> World {
        World::read(&format!("{self} world"), self.text()).expect("the bundled maps are sound")
    }
}

/// Where an invasion's map comes from.
#[derive(Clone, Debug)]
pub enum MapSource {
    Bundled(Bundled),
    Generated(Generator),
    /// For the front end to read, by this name.
    File(String, MapReading),
}

/// A map, what to call it, and what was doubtful in it. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct World {
    pub name: String,
    pub map: Arc<Map>,
    pub warnings: Arc<[Warning]>,
    pub read_as: ReadAs,
}

impl World {
    pub fn read(name: &str, text: &str) -> Result<Self, MapError> {
        Self::read_with(name, text, &MapReading::default())
    }

    /// The ending of `name` chooses the format, unless `reading` does.
    pub fn read_with(name: &str, text: &str, reading: &MapReading) -> Result<Self, MapError> {
        let (map, warnings, read_as) = reading.read(name, text)?;
        Ok(Self { name: name.into(), map: map.into(), warnings: warnings.into(), read_as })
    }

    /// The world that `invasion generate` makes from this seed.
    pub fn generated(generator: Generator, seed: &Seed) -> Self {
        let name = format!("{} world", generator.blueprint().shape);
        Self {
            name,
            map: generator.map(seed).into(),
            warnings: Arc::default(),
            read_as: ReadAs::PLAIN,
        }
    }

    /// The warnings, each with its `FILE:LINE`.
    pub fn located_warnings(&self) -> Vec<String> {
        let locate =
            |warning: &Warning| format!("{}:{}: {}", self.name, warning.line, warning.message);
        self.warnings.iter().map(locate).collect()
    }
}
