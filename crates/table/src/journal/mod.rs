//! A match's journal: its format, and writing and replaying it wherever it is kept.

mod claim;
mod error;
mod format;
mod recorder;
mod replay;

pub use self::claim::Claim;
pub use self::error::StoreError;
pub use self::recorder::JournalWriter;
pub(crate) use self::recorder::Recorder;
pub use self::replay::Replay;
