//! Study of the words that a player has missed in Quackey.

mod deck;
pub(crate) mod progress;
mod screen;
mod sitting;

pub(crate) use self::deck::count_due;
pub use self::screen::{StudyRequest, StudyScreen};
pub use self::sitting::{DueWord, Sitting, Studied};
