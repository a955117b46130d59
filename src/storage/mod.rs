//! The files that Oddsbox keeps and writes.

mod batch;
mod data_folder;
mod journal_file;
mod lock;
mod replace;

pub(crate) use self::data_folder::DataFolder;
pub(crate) use self::replace::{Draft, Readers, replace};
