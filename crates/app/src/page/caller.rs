//! Who is asking, and what a guest may ask and be told.

use oddsbox_table::Observer;
use serde::{Deserialize, Serialize};

use super::Request;
use crate::{Failure, FailureKind};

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
            Request::Hello => Ok(()),
            Request::Review { id, .. }
            | Request::Watch { id, .. }
            | Request::Move { id, .. }
            | Request::Define { id, .. } => self.observer(id).map(drop),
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

/// Only the host is told why a match cannot be opened, as that names the host's files.
pub(super) fn told_to(observer: Observer, failure: Failure) -> Failure {
    if observer == Observer::Host || failure.kind == FailureKind::Invalid {
        return failure;
    }
    Failure { message: "this match cannot be opened now; ask the host".into(), ..failure }
}
