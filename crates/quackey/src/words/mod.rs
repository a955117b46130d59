//! Word lists: the built-in one and players' own.

mod crowding;
mod dictionary;
mod glossary;
mod layout;
mod list;
mod search;
mod text;

pub use self::crowding::ListWarning;
pub use self::dictionary::Dictionary;
pub use self::list::{EmptyList, NOTICES, WordList};
pub use self::search::Search;
pub use self::text::fold;
