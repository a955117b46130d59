//! The lines of a journal.

use serde::{Deserialize, Serialize};

/// Each format has all the lines of those before it. Format 3 adds `seen`, `clock` and an early end.
pub(super) const VERSION: u64 = 3;

/// The first line.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Header {
    Journal { version: u64 },
}

/// Every later line.
#[derive(Serialize, Deserialize)]
pub(super) struct JournalLine<E, C> {
    #[serde(flatten)]
    pub event: E,
    /// The id of the command behind the event.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<C>,
}

pub(super) fn json_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("events have only text keys");
    line.push(b'\n');
    line
}
