//! All of a player's records as one file, and taking such a file in.

mod contents;
mod export;
mod format;
mod import;
mod journal;
mod renames;
mod two_ways;

pub use self::export::Export;
pub use self::format::{MAX_EXPORT_BYTES, is_export};
pub use self::import::ImportReport;
pub use self::two_ways::{OneWay, TwoWays, Way};
