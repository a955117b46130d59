//! Quackey.

mod draw;
mod keys;
mod panels;
mod screen;
mod state;

pub(super) use self::state::QuackeyScene;
