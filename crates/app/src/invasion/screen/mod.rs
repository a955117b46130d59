//! An invasion for a browser to play back.

mod chunk;
mod effect;
mod experiment;
mod odds;
mod opening;
mod recent;
mod sampling;
mod story;
mod turns;
mod world;

pub use self::chunk::InvasionChunk;
pub use self::odds::InvasionOdds;
pub use self::opening::{InvasionRequest, Invasions};
pub use self::story::Story;
pub use self::turns::Turns;
