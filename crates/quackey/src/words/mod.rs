//! Word lists: the built-in one and players' own.

mod bag;
mod cells;
mod columns;
mod crowding;
mod dictionary;
mod error;
mod frequency;
mod glossary;
mod layout;
mod list;
mod margins;
mod mismatch;
mod names;
mod phrases;
mod reading;
mod rows;
mod search;
mod text;
mod tidy;
mod warning;
mod zyzzyva;

pub use self::dictionary::Dictionary;
pub use self::error::ListError;
pub use self::list::{NOTICES, WordList};
pub use self::search::Search;
pub use self::warning::ListWarning;
