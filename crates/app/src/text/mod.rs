//! What all wording is made of: pieces of English, and parts that each front end lays out.

mod english;
mod parts;

pub use self::english::{count, fine_percent, join, list, or_dash, percent, sentence};
pub(crate) use self::english::{day, figure, listed, people, share_of, signed, victory};
pub use self::parts::{
    Align, Confirmation, Figure, Grid, Mention, Part, Section, WordRow, WordTable,
};
