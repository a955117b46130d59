//! All that the page can ask.

use jiff::civil::Date;
use oddsbox_table::Action;
use serde::Deserialize;

use super::{Fields, InvasionRequest, StudyRequest};
use crate::settings::{GameName, TableGame};
use crate::wording::boxes::CardGoal;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum Request {
    Hello,
    /// `name` is what this browser remembers of its player. Any `today` is the browser's own date.
    Home {
        name: Option<String>,
        #[cfg_attr(test, ts(type = "string | null"))]
        today: Option<Date>,
    },
    Setup {
        game: GameName,
        fields: Fields,
    },
    /// The strategy card for the rules in Shut the Box's form.
    Card {
        fields: Fields,
        goal: CardGoal,
    },
    /// Sent twice with one `once`, it starts one match.
    Start {
        game: TableGame,
        fields: Fields,
        once: String,
    },
    History {
        most: usize,
        only_unfinished: bool,
    },
    Stats {
        #[cfg_attr(test, ts(type = "string | null"))]
        today: Option<Date>,
    },
    /// Starts the daily of this date or today's, or finds the one that was left unfinished.
    Daily {
        name: String,
        #[cfg_attr(test, ts(type = "string | null"))]
        date: Option<Date>,
        #[cfg_attr(test, ts(type = "string | null"))]
        today: Option<Date>,
    },
    /// The answer is null unless the match is a finished daily.
    DailyResult {
        id: String,
        #[cfg_attr(test, ts(type = "string | null"))]
        today: Option<Date>,
    },
    Study {
        request: StudyRequest,
    },
    Export,
    Import {
        text: String,
    },
    /// The answer is the value that chooses this list in a form.
    KeepList {
        file_name: String,
        text: String,
    },
    Invasion {
        which: InvasionRequest,
    },
    InvasionTurns {
        which: InvasionRequest,
        from: u32,
    },
    InvasionOdds {
        which: InvasionRequest,
    },
    Review {
        id: String,
        most: usize,
    },
    /// With a `version`, the answer waits a while for another, and is null if none comes.
    Watch {
        id: String,
        version: Option<String>,
        seen: Option<u32>,
    },
    Move {
        id: String,
        r#move: Move,
    },
    /// The answer is null for a word with no definition. `id` is the match whose list has the word.
    Define {
        word: String,
        id: String,
    },
    Leave {
        id: String,
    },
    Invite {
        id: String,
        seat: usize,
    },
}

/// What a browser does at a match.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Move {
    pub(super) seat: usize,
    /// With none, it lets a round close, or hurries the table.
    pub(super) action: Option<Action>,
    /// Sent twice with one `once`, it is made once.
    pub(super) once: String,
    /// The count of events on the screen that it answers.
    pub(super) seen: u32,
    /// Whether the tutor has been answered.
    pub(super) is_sure: bool,
    /// Whether a hint on this choice has been on the screen.
    #[serde(default)]
    pub(super) saw_hint: bool,
    /// Whether the host has asked to move for a guest.
    pub(super) is_for_guest: bool,
}
