//! Shut the Box.

mod draw;
mod keys;
mod panels;
mod question;
mod scores;
mod screen;
mod state;
mod status;

pub(super) use self::state::BoxScreen;
