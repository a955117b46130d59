//! Who is asking, and what a guest may ask and be told.

use oddsbox_table::{Observer, Seat};
use serde::{Deserialize, Serialize};

use crate::{Failure, FailureKind};

/// Who is asking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "role", rename_all = "lowercase")]
pub enum Caller {
    Host,
    Guest {
        id: String,
        #[cfg_attr(test, ts(type = "number"))]
        seat: Seat,
    },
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
}

/// Only the host is told why a match cannot be opened, as that names the host's files.
pub fn told_to(observer: Observer, failure: Failure) -> Failure {
    if observer == Observer::Host || failure.kind == FailureKind::Invalid {
        return failure;
    }
    Failure { message: "this match cannot be opened now; ask the host".into(), ..failure }
}
