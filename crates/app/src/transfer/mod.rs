//! All of a player's records as one file, and taking such a file in.

mod contents;
mod export;
mod format;
mod import;
mod journal;

pub use self::export::Export;
pub(crate) use self::export::export;
pub use self::format::{MAX_EXPORT_BYTES, is_export};
pub use self::import::ImportReport;
pub(crate) use self::import::import;
