//! Who plays on this device, who is playing now, and changing a name.

mod renaming;
mod roster;

pub use self::renaming::Renamed;
pub(crate) use self::roster::least_used_colour;
pub use self::roster::{KnownPlayer, NameQuestion, Roster};
