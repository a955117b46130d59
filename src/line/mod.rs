//! Line mode and JSON Lines: a complete way to play, fit for a screen reader or a pipe.

mod boxes;
mod help;
mod input;
mod json;
mod play;
mod quackey;
mod text;
mod voice;

pub(crate) use self::play::{resume, start};
