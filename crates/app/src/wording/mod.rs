//! All that is said to a player, in parts that each front end lays out.
//!
//! It is plain ASCII, apart from players' own text and the daily's squares.
//! A single rule's words are in its game's crate.

pub mod boxes;
pub mod daily;
pub(crate) mod ending;
pub mod invasion;
pub mod lesson;
pub mod matches;
mod parts;
pub mod plays;
pub mod quackey;
mod review;
pub mod stats;
mod text;

pub use self::parts::{Align, Mention, Part, Section, Table, WordRow, WordTable};
pub use self::review::{Review, review_log};
pub(crate) use self::text::share_of;
pub use self::text::{count, fine_percent, join, list, or_dash, percent, sentence};
