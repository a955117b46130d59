//! The record of every answer given in study.

use jiff::Timestamp;
use oddsbox_quackey::{Language, Word};
use serde::{Deserialize, Serialize};

use crate::Shelf;
use crate::logbook::{Logbook, Logged};

pub(crate) type Progress = Logbook<StudiedWord>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StudiedWord {
    pub id: String,
    pub at: Timestamp,
    /// The name that the player had then.
    pub player: String,
    pub word: Word,
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
    /// What the word was worth when it was missed.
    pub points: i32,
    pub correct: bool,
}

impl Logged for StudiedWord {
    const SHELF: Shelf = Shelf::Study;
    const FILE: &str = "progress";
    const VERSION: u64 = 1;
    const TYPE: &str = "studied";

    fn id(&self) -> &str {
        &self.id
    }

    fn at(&self) -> Timestamp {
        self.at
    }
}
