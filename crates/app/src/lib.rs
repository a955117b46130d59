//! Oddsbox without a screen: settings, wording, matches in play, records and invasions.
//!
//! A front end turns input into calls here, and draws what comes back. This crate has no terminal,
//! socket or path, and takes its clock, entropy and storage from a [`Platform`] and a [`Storage`].

pub mod api;
mod app;
pub mod boxes;
pub mod challenge;
mod failure;
pub mod forms;
pub mod invasion;
mod logbook;
mod memory_storage;
pub mod names;
mod platform;
pub mod play;
pub mod players;
pub mod quackey;
pub mod records;
pub mod text;

pub use app::App;
pub use failure::{Excerpt, Failure, FailureKind};
pub use memory_storage::{MemoryStorage, StoredFile};
pub use platform::{FileWrite, Platform, Shelf, Storage, StoredJournal};
