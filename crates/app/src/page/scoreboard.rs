use serde::Serialize;

use crate::wording::Table;

/// The scores, with a mark on whoever is to play or has won.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Scoreboard {
    pub(super) title: String,
    pub(super) table: Table,
    /// By row.
    pub(super) marked: Vec<bool>,
    pub(super) note: String,
}
