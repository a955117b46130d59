//! An invasion to watch: its world, where its cities lie, and playing it back.

pub mod atlas;
mod by_compass;
mod by_roads;
mod frame;
mod playback;
mod reading;
mod world;

pub use self::frame::{Fight, Frame, Moves};
pub use self::playback::{Playback, Reach};
pub use self::reading::{MapFormat, MapReading, ReadAs, ending_of};
pub use self::world::{Bundled, MapSource, World};
