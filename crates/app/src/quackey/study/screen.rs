//! The screen of study.

use std::collections::BTreeMap;

use jiff::Timestamp;
use oddsbox_quackey::Language;
use serde::{Deserialize, Serialize};

use super::{DueWord, Sitting, Studied};
use crate::quackey::sheet::spellings;
use crate::{App, Failure};

const MAX_ONCE_BYTES: usize = 64;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StudyRequest {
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
    question: Option<DueWord>,
    /// The letters that stand for each one with an accent, in the question's language.
    spellings: BTreeMap<char, String>,
    /// The question in words, or that there is none.
    prompt: String,
    warnings: Vec<String>,
}

impl StudyScreen {
    pub fn of(app: &App, request: StudyRequest) -> Result<Self, Failure> {
        let records = app.records();
        let mut sitting = Sitting::open(app, &records, records.player_or_guess(), request.began)?;
        let studied = match request.answer {
            Some(StudyAnswer { once, .. }) if once.len() > MAX_ONCE_BYTES => {
                return Err(Failure::invalid(format!("`once` has at most {MAX_ONCE_BYTES} bytes")));
            }
            Some(StudyAnswer { letters, language, typed, once }) => {
                Some(sitting.answer(&letters, language, &typed, Some(once))?)
            }
            None => None,
        };

        let question = sitting.question();
        let prompt = match &question {
            Some(asked) => format!(
                "{} Spell it with all the letters. Words due: {}.",
                asked.message, asked.due
            ),
            None => Sitting::ALL_DONE.into(),
        };
        Ok(Self {
            began: sitting.began(),
            studied,
            spellings: question.as_ref().map(|asked| spellings(asked.language)).unwrap_or_default(),
            question,
            prompt,
            warnings: sitting.warnings().to_vec(),
        })
    }
}
