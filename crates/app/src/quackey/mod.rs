//! Quackey: its settings, its words, its screen, the daily, study and word lists.

pub mod daily;
mod definition;
mod disputes;
mod lessons;
mod news;
mod plays;
mod practice;
mod result;
mod screen;
mod settings;
mod sheet;
pub mod study;
mod tips;
mod unused_lists;
mod verdicts;
mod word_lists;
pub mod wording;

pub use self::definition::meaning;
pub use self::lessons::{Lessons, Taught};
pub(crate) use self::news::news;
pub(crate) use self::plays::log as plays_log;
pub use self::practice::{DailyFigures, Practice};
pub use self::screen::QuackeyScreen;
pub use self::settings::{LANGUAGE, QUACKEY_MATCH, QUACKEY_RULES, WORD_LIST};
pub use self::sheet::{ColumnPicture, PlayPicture};
pub use self::verdicts::Verdict;
pub(crate) use self::verdicts::Verdicts;
pub(crate) use self::word_lists::WordLists;
pub use self::word_lists::{ListCopy, MAX_WORD_LIST_BYTES, list_failure, list_warnings};
