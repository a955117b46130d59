//! The record of every answer given in study. Lines are only ever added to it.

use std::collections::HashSet;

use jiff::Timestamp;
use oddsbox_quackey::{Language, Word};
use serde::{Deserialize, Serialize};

use crate::{Failure, Shelf, Storage};

const NAME: &str = "progress";
const VERSION: u64 = 1;
const UTF_16_MARKS: [[u8; 2]; 2] = [[0xff, 0xfe], [0xfe, 0xff]];

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Line {
    Study { version: u64 },
    Studied(Answer),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Answer {
    /// An answer that is sent or imported twice counts once.
    pub id: String,
    pub at: Timestamp,
    pub player: String,
    pub word: Word,
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
    /// What the word was worth when it was missed.
    pub points: i32,
    pub correct: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Progress {
    /// Oldest first.
    pub answers: Vec<Answer>,
    /// What is left out.
    pub warnings: Vec<String>,
    exists: bool,
    lacks_line_end: bool,
}

impl Progress {
    pub fn read(storage: &dyn Storage) -> Result<Self, Failure> {
        if !storage.names(Shelf::Study)?.iter().any(|name| name == NAME) {
            return Ok(Self::default());
        }

        let bytes = storage.get(Shelf::Study, NAME)?;
        if UTF_16_MARKS.iter().any(|mark| bytes.starts_with(mark)) {
            let message = format!("study/{NAME}.jsonl has been saved as UTF-16; save it as UTF-8");
            return Err(Failure::unavailable(message));
        }

        let text = String::from_utf8_lossy(&bytes);
        let lacks_line_end = !text.is_empty() && !text.ends_with('\n');
        let mut progress = Self { exists: !text.is_empty(), lacks_line_end, ..Self::default() };

        let mut damaged = Vec::new();
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
            match serde_json::from_str(line) {
                Ok(Line::Study { version: VERSION }) => {}
                Ok(Line::Study { version }) => return Err(newer(version)),
                Ok(Line::Studied(answer)) => progress.answers.push(answer),
                Err(_) => damaged.push(number),
            }
        }
        progress.warnings.extend(damage(&damaged));

        let mut seen = HashSet::new();
        progress.answers.retain(|answer| seen.insert(answer.id.clone()));
        progress.answers.sort_by_key(|answer| answer.at);
        Ok(progress)
    }

    /// Adds those of the answers that it lacks, and says how many they were.
    pub fn add(
        &mut self,
        storage: &dyn Storage,
        mut answers: Vec<Answer>,
    ) -> Result<usize, Failure> {
        let mut seen: HashSet<_> = self.answers.iter().map(|answer| answer.id.clone()).collect();
        answers.retain(|answer| seen.insert(answer.id.clone()));
        if answers.is_empty() {
            return Ok(0);
        }

        let mut text = String::from(if self.lacks_line_end { "\n" } else { "" });
        if !self.exists {
            text += &Line::Study { version: VERSION }.text();
        }
        text.extend(answers.iter().map(|answer| Line::Studied(answer.clone()).text()));
        storage.append(Shelf::Study, NAME, text.as_bytes())?;

        self.exists = true;
        self.lacks_line_end = false;
        self.answers.extend_from_slice(&answers);
        Ok(answers.len())
    }
}

impl Line {
    fn text(&self) -> String {
        serde_json::to_string(self).expect("a line has only text keys") + "\n"
    }
}

fn damage(lines: &[usize]) -> Option<String> {
    let which = match lines.len() {
        1 => "this line is".into(),
        count => format!("{count} lines, from this one, are"),
    };
    Some(format!("study/{NAME}.jsonl:{}: {which} damaged, and left out", lines.first()?))
}

fn newer(version: u64) -> Failure {
    Failure::unavailable(format!(
        "study/{NAME}.jsonl is in format {version}, and this program reads format {VERSION}; update Oddsbox"
    ))
}
