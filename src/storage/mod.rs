//! The files that Oddsbox reads, keeps and writes.

mod batch;
mod data_folder;
pub(crate) mod destination;
pub(crate) mod files;
pub(crate) mod home;
mod journal_file;
mod lock;
mod replace;

pub(crate) use self::data_folder::DataFolder;
pub(crate) use self::replace::{Draft, Readers, replace};
