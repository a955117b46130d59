use serde::Serialize;

use crate::text::Grid;

/// The scores, with a mark on whoever is to play or has won.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scoreboard {
    pub title: String,
    pub table: Grid,
    /// By row.
    pub marked: Vec<bool>,
    pub note: String,
}
