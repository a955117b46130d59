//! The screen of study.

use jiff::Timestamp;
use oddsbox_quackey::Language;
use serde::{Deserialize, Serialize};

use super::{Question, Sitting, Studied};
use crate::{App, Failure};

const MAX_ONCE_BYTES: usize = 64;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StudyRequest {
    name: String,
    /// As the last screen gave it, unless the sitting is new.
    #[cfg_attr(test, ts(type = "string | null"))]
    began: Option<Timestamp>,
    answer: Option<StudyAnswer>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StudyAnswer {
    letters: String,
    #[serde(default)]
    #[cfg_attr(test, ts(type = "string"))]
    language: Language,
    typed: String,
    /// Sent twice with one `once`, it is recorded once.
    once: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StudyScreen {
    #[cfg_attr(test, ts(type = "string"))]
    began: Timestamp,
    studied: Option<Studied>,
    question: Option<Question>,
    /// For when there is no question.
    all_done: &'static str,
    warnings: Vec<String>,
}

impl StudyScreen {
    pub fn of(app: &App, request: StudyRequest) -> Result<Self, Failure> {
        let mut sitting = Sitting::open(app, &app.records(), &request.name, request.began)?;
        let studied = match request.answer {
            Some(StudyAnswer { once, .. }) if once.len() > MAX_ONCE_BYTES => {
                return Err(Failure::invalid(format!("`once` has at most {MAX_ONCE_BYTES} bytes")));
            }
            Some(StudyAnswer { letters, language, typed, once }) => {
                Some(sitting.answer(&letters, language, &typed, Some(once))?)
            }
            None => None,
        };
        Ok(Self {
            began: sitting.began(),
            studied,
            question: sitting.question(),
            all_done: Sitting::ALL_DONE,
            warnings: sitting.warnings().to_vec(),
        })
    }
}
