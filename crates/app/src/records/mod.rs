//! What has been played: history, statistics, and moving it all to another place.

mod history;
mod saved;
pub mod stats;
mod stats_screen;
mod summary_cache;
pub mod transfer;

pub use self::history::HistoryScreen;
pub(crate) use self::history::MatchLine;
pub use self::saved::Records;
pub use self::stats_screen::StatsScreen;
