//! Line mode and JSON Lines: a complete way to play, fit for a screen reader or a pipe.

mod boxes;
mod input;
mod json;
mod play;
pub(crate) mod players;
mod private_screen;
mod quackey;
mod study;
mod text;
mod voice;

pub(crate) use self::play::{play, start};
pub(crate) use self::study::study;
