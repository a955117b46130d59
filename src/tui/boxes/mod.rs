//! Shut the Box.

mod draw;
mod entry;
mod keys;
mod panels;
mod scores;
mod screen;
mod state;
mod status;

pub(super) use self::state::BoxScene;
