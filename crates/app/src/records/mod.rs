//! What has been played: history, statistics, and moving it all to another place.

pub(crate) mod changes;
mod charts;
mod deleting;
mod history;
mod saved;
pub mod stats;
mod stats_screen;
mod summary_cache;
pub mod transfer;

pub use self::charts::{Chart, ChartShape};
pub use self::deleting::Deletion;
pub use self::history::{HistoryFilter, HistoryScreen, MatchLine, Shown};
pub use self::saved::Records;
pub use self::stats_screen::{PlayerFigures, StatsScreen};
