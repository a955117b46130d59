//! An alien invasion on a map of cities: map reader, simulator and laboratory.
//!
//! Aliens land in random cities and wander the one-way roads, all moving at once. A city that
//! holds enemies is destroyed with its roads, and each alien in it loses a life. [`Setup`] lists
//! the variants.
//!
//! ```
//! use oddsbox_invasion::{End, Event, Landing, Map, Setup, Simulation};
//!
//! let (map, _warnings) = Map::read("Ayr east=Bath")?;
//! let mut setup = Setup::default();
//! (setup.aliens, setup.landing) = (2, Landing::Spread);
//!
//! let mut fallen = Vec::new();
//! let aftermath = Simulation::new(&map, setup.try_into()?, &"any".parse()?)?.finish(|event| {
//!     if let Event::Destroyed { city, .. } = event {
//!         fallen.push(map.name(city));
//!     }
//! });
//! assert_eq!((aftermath.outcome.reason, fallen), (End::Extinct, vec!["Bath"]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod generate;
pub mod lab;
mod map;
mod phrases;
mod records;
mod rules;
mod simulation;
mod survey;
mod text;

pub use generate::{Blueprint, Generator, Shape};
pub use map::{
    City, Columns, Direction, EdgeColumn, EdgeOptions, EdgeReading, GraphFormat, Grounds, Link,
    Map, MapError, MapSetting, Position, Road, Warning, Ways,
};
pub use rules::{Allies, Enemies, Landing, Rules, Setup};
pub use simulation::{Aftermath, Alien, CutOff, End, Event, Fate, Outcome, Simulation};
pub use survey::Survey;
