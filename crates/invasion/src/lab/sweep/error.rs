use std::io;

use oddsbox_chance::Complaint;

#[derive(Debug, thiserror::Error)]
pub enum SweepError {
    /// The file, and the cause.
    #[error("cannot read {0}: {1}")]
    Unreadable(String, io::Error),
    /// The cause.
    #[error(transparent)]
    Unwritable(io::Error),
    /// The file, the line, and what is wrong there, with the fix.
    #[error("{0}:{1}: {2}")]
    BadLine(String, u64, String),
    /// The file, and the line at which it holds the results of something else.
    #[error("{0}:{1}")]
    Foreign(String, u64, #[source] Complaint),
    /// What is wrong with the set of shards, with the fix.
    #[error("{0}")]
    Shards(String),
}
