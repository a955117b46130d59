//! Word lists: the built-in one and players' own.

mod bag;
mod crowding;
mod dictionary;
mod frequency;
mod glossary;
mod layout;
mod list;
mod mismatch;
mod search;
mod text;
mod warning;

pub use self::dictionary::Dictionary;
pub use self::list::{EmptyList, NOTICES, WordList};
pub use self::search::Search;
pub use self::warning::ListWarning;
