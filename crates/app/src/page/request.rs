use jiff::civil::Date;
use oddsbox_table::{Action, Observer};
use serde::{Deserialize, Serialize};

use super::{Fields, InvasionRequest, StudyRequest};
use crate::Failure;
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
        id: Option<String>,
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
    pub seat: usize,
    /// With none, it lets a round close, or hurries the table.
    pub action: Option<Action>,
    /// Sent twice with one `once`, it is made once.
    pub once: String,
    /// The count of events on the screen that it answers.
    pub seen: u32,
    /// Whether the tutor has been answered.
    pub is_sure: bool,
    /// Whether a hint on this choice has been on the screen.
    #[serde(default)]
    pub saw_hint: bool,
    /// Whether the host has asked to move for a guest.
    pub is_for_guest: bool,
}

/// Who is asking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "role", rename_all = "lowercase")]
pub enum Caller {
    Host,
    Guest { id: String, seat: usize },
}

impl Caller {
    pub fn host_only(&self) -> Result<(), Failure> {
        match self {
            Self::Host => Ok(()),
            Self::Guest { .. } => Err(Failure::forbidden("only the host may do that")),
        }
    }

    /// On whose behalf the caller sees this match.
    pub fn observer(&self, wanted: &str) -> Result<Observer, Failure> {
        match self {
            Self::Host => Ok(Observer::Host),
            Self::Guest { id, seat } if id == wanted => Ok(Observer::Seat(*seat)),
            Self::Guest { .. } => Err(Failure::forbidden("this invitation is for another match")),
        }
    }

    /// A guest may ask only about the match of the invitation.
    pub fn check(&self, request: &Request) -> Result<(), Failure> {
        match request {
            Request::Hello | Request::Define { id: None, .. } => Ok(()),
            Request::Define { id: Some(id), .. } => self.observer(id).map(drop),
            Request::Review { id, .. } | Request::Watch { id, .. } | Request::Move { id, .. } => {
                self.observer(id).map(drop)
            }
            Request::Home { .. }
            | Request::Setup { .. }
            | Request::Card { .. }
            | Request::Start { .. }
            | Request::History { .. }
            | Request::Stats { .. }
            | Request::Daily { .. }
            | Request::DailyResult { .. }
            | Request::Study { .. }
            | Request::Export
            | Request::Import { .. }
            | Request::KeepList { .. }
            | Request::Invasion { .. }
            | Request::InvasionTurns { .. }
            | Request::InvasionOdds { .. }
            | Request::Leave { .. }
            | Request::Invite { .. } => self.host_only(),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hello {
    pub caller: Caller,
    pub has_server: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Started {
    pub id: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Invitation {
    /// One for each way to reach the server, the likeliest first.
    pub links: Vec<Link>,
    /// Whether any of them works from another device.
    pub is_reachable: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Link {
    /// Which network it is on.
    pub label: String,
    pub url: String,
    /// Its QR code, as SVG.
    pub qr: String,
}
