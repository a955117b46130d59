use std::fmt::Display;

use oddsbox_chance::Complaint;
use oddsbox_table::{Refusal, SettingsError, StoreError};
use serde::Serialize;

/// Why a request changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
pub struct Failure {
    #[serde(skip)]
    pub kind: FailureKind,
    /// A fixed name for programs, such as `wrong-sum`.
    pub reason: &'static str,
    /// The cause and the fix, for people.
    pub message: String,
    /// The key of the form's field that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub field: Option<&'static str>,
    /// The line of a file that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub excerpt: Option<Box<Excerpt>>,
    /// What the message was made from, for a front end that has other names for the settings.
    #[serde(skip)]
    pub complaint: Option<Complaint>,
}

/// A line of text, with the part that is at fault set apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Excerpt {
    pub before: String,
    pub marked: String,
    pub after: String,
}

/// Whose fault it is, from which a carrier takes its status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    Invalid,
    Forbidden,
    NotFound,
    /// The request is sound, but the match or the storage does not allow it now.
    Conflict,
}

impl Failure {
    pub fn new(kind: FailureKind, reason: &'static str, message: impl Display) -> Self {
        let message = format!("{message:#}");
        Self { kind, reason, message, field: None, excerpt: None, complaint: None }
    }

    pub fn invalid(message: impl Display) -> Self {
        Self::new(FailureKind::Invalid, "invalid", message)
    }

    pub fn forbidden(message: impl Display) -> Self {
        Self::new(FailureKind::Forbidden, "forbidden", message)
    }

    pub fn unavailable(message: impl Display) -> Self {
        Self::new(FailureKind::Conflict, "unavailable", message)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::new(FailureKind::Conflict, refusal.reason, refusal.message)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::NotFound(_) | StoreError::Misspelt { .. } => {
                Self::new(FailureKind::NotFound, "not-found", error)
            }
            _ => Self::unavailable(error),
        }
    }
}

impl From<SettingsError> for Failure {
    fn from(error: SettingsError) -> Self {
        match error {
            SettingsError::Invalid(complaint) => complaint.into(),
            SettingsError::WordListChanged(_) | SettingsError::NoWordList => {
                Self::unavailable(error)
            }
        }
    }
}
