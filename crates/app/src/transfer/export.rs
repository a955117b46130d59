use jiff::civil::Date;
use serde::Serialize;

use super::format::{Line, MAX_EXPORT_BYTES, VERSION};
use super::journal::SoundJournal;
use crate::study::progress::Progress;
use crate::wording::{count, sentence};
use crate::{Failure, Shelf, Storage};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Export {
    /// A name for its file.
    pub name: String,
    pub text: String,
    pub matches: usize,
    /// Why each journal that could not be read is not in it.
    pub left_out: Vec<String>,
    /// All that in words.
    pub lines: Vec<String>,
}

pub(crate) fn export(storage: &dyn Storage, today: Date) -> Result<Export, Failure> {
    let mut text = Line::OddsboxExport { version: VERSION }.text();
    let mut shelves = Vec::new();
    let mut left_out = Vec::new();
    for shelf in [Shelf::Matches, Shelf::Apart] {
        for name in storage.names(shelf)? {
            let bytes = storage.get(shelf, &name).map_err(|failure| failure.message);
            match bytes.and_then(|bytes| SoundJournal::read(&name, &bytes)) {
                Ok(journal) => {
                    text += &Line::Journal { shelf, text: journal.text }.text();
                    shelves.push(shelf);
                }
                Err(cause) => left_out.push(cause),
            }
            check_size(&text)?;
        }
    }

    let Progress { answers, warnings, .. } = Progress::read(storage)?;
    let studied = answers.len();
    text.extend(answers.into_iter().map(|answer| Line::Studied(answer).text()));
    left_out.extend(warnings);
    text += &Line::End { journals: shelves.len(), studied }.text();
    check_size(&text)?;

    let matches = shelves.iter().filter(|&&shelf| shelf == Shelf::Matches).count();
    let mut lines = vec![format!("The export holds {}.", count(matches, "match", "matches"))];
    if studied > 0 {
        lines.push(format!("It also holds {} in study.", count(studied, "answer", "answers")));
    }
    lines.extend(left_out.iter().map(|cause| sentence(&format!("left out: {cause}"))));
    Ok(Export { name: format!("records-{today}.oddsbox"), text, matches, left_out, lines })
}

/// An export that no import would take is no backup.
fn check_size(text: &str) -> Result<(), Failure> {
    if text.len() <= MAX_EXPORT_BYTES {
        return Ok(());
    }
    Err(Failure::invalid(format!(
        "the records are past an export's limit of {} MiB; copy the data folder instead",
        MAX_EXPORT_BYTES >> 20
    )))
}
