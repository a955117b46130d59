//! An invasion to watch: its world, where its cities lie, and playing it back.

pub mod atlas;
mod playback;
mod reading;
mod world;

pub use self::playback::{Frame, Playback, Reach};
pub use self::reading::{MapFormat, MapReading};
pub use self::world::{Bundled, MapSource, World};
