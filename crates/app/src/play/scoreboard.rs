use serde::Serialize;

use crate::names::Colour;
use crate::text::Grid;

/// The scores, with a mark on whoever is to play or has won.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scoreboard {
    pub title: String,
    pub table: Grid,
    /// By row.
    pub badges: Vec<Badge>,
    pub note: String,
}

/// One player at a glance.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Badge {
    /// As people are shown it.
    pub name: String,
    /// A bot has none.
    pub colour: Option<Colour>,
    pub mark: Mark,
    /// How they stand, in a few words.
    pub standing: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    None,
    ToPlay,
    /// Of the round that has just ended, or at the end of the match.
    Winner,
    Gone,
}
