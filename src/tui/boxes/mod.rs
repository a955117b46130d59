//! Shut the Box.

mod draw;
mod keys;
mod panels;
mod screen;
mod state;
mod status;

pub(super) use self::state::BoxScreen;
