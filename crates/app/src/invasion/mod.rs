//! Invasion: its settings, its words, its worlds, and playing one back.

mod apart;
pub mod atlas;
mod by_compass;
mod by_coordinates;
mod by_roads;
mod ending;
mod frame;
mod map_settings;
mod playback;
mod reading;
pub mod risk;
pub mod screen;
mod settings;
pub mod unit;
pub mod wording;
mod world;

pub use self::frame::{Fight, Frame, TurnEvents};
pub(crate) use self::map_settings::MAP_CHOICE;
pub use self::playback::{Playback, Reach};
pub use self::reading::{MapFormat, MapReading, ReadAs, ending_of};
pub use self::settings::{INVASION_RULES, InvasionDraft, WORLD_RULES};
pub use self::world::{Bundled, MapSource, World};
