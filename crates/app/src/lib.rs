//! Oddsbox without a screen: settings, wording, matches in play, records and invasions.
//!
//! A front end turns input into calls here, and draws what comes back. This crate has no terminal,
//! socket or path, and takes its clock, entropy and storage from a [`Platform`] and a [`Storage`].
//!
//! It is the program's own part, and promises no stable interface.

#![allow(missing_docs, reason = "a comment here says only what a name cannot")]

mod app;
pub mod daily;
mod definition;
mod failure;
pub mod invasion;
mod lessons;
mod memory_storage;
pub mod names;
pub mod page;
mod platform;
mod records;
pub mod routine;
mod session;
pub mod settings;
pub mod study;
mod summary_cache;
pub mod transfer;
mod unused_lists;
mod word_lists;
pub mod wording;

pub use app::App;
pub use failure::{Excerpt, Failure, FailureKind};
pub use lessons::{Lessons, Taught};
pub use memory_storage::{MemoryStorage, StoredFile};
pub use platform::{Platform, Shelf, Storage, StoredJournal};
pub use records::Records;
pub use session::{Order, Outcome, Session};
pub use word_lists::{ListCopy, MAX_WORD_LIST_BYTES, list_failure};
