//! Turns arguments into validated settings, and runs the one-shot commands.

mod box_advise;
mod box_card;
mod box_solve;
mod boxes;
mod challenge;
mod csv;
mod flags;
mod history;
mod history_edits;
pub(crate) mod invasion;
mod manuals;
mod oddsbox;
mod outputs;
mod parse;
mod play;
mod players;
pub(crate) mod quackey;
mod review;
mod saved;
mod serve;
mod shared;
mod stats;
mod transfer;
pub(crate) mod values;

pub(crate) use self::oddsbox::oddsbox;
