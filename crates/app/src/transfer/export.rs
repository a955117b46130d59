use std::collections::BTreeMap;

use jiff::civil::Date;
use oddsbox_chance::printable;
use serde::Serialize;

use super::format::{Line, MAX_EXPORT_BYTES, VERSION};
use super::journal::SoundJournal;
use crate::study::progress::Progress;
use crate::wording::{count, sentence};
use crate::{Failure, ListCopy, Shelf, Storage};

/// More than the last line can take.
const ROOM_FOR_END: usize = 128;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Export {
    /// A name for its file.
    pub name: String,
    pub text: String,
    pub matches: usize,
    /// Why each journal or word list that is missing from it was left out.
    pub left_out: Vec<String>,
    /// All that in words.
    pub lines: Vec<String>,
}

pub(crate) fn export(storage: &dyn Storage, today: Date) -> Result<Export, Failure> {
    let mut text = Line::OddsboxExport { version: VERSION }.text();
    let mut shelves = Vec::new();
    let mut word_lists = Vec::new();
    let mut left_out = Vec::new();
    for shelf in [Shelf::Matches, Shelf::Apart] {
        for name in storage.names(shelf)? {
            let bytes = storage.get(shelf, &name).map_err(|failure| failure.message);
            match bytes.and_then(|bytes| SoundJournal::read(&name, &bytes)) {
                Ok(journal) => {
                    text += &Line::Journal { shelf, text: journal.text }.text();
                    shelves.push(shelf);
                    word_lists.extend(journal.word_list);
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

    let lists = add_lists(storage, &word_lists, &mut text, &mut left_out);
    text += &Line::End { journals: shelves.len(), studied, lists }.text();
    check_size(&text)?;

    let matches = shelves.iter().filter(|&&shelf| shelf == Shelf::Matches).count();
    let mut lines = vec![format!("The export holds {}.", count(matches, "match", "matches"))];
    if studied > 0 {
        lines.push(format!("It also holds {} in study.", count(studied, "answer", "answers")));
    }
    if lists > 0 {
        lines.push(format!("It also holds {}.", count(lists, "word list", "word lists")));
    }
    lines.extend(left_out.iter().map(|cause| sentence(&format!("left out: {cause}"))));
    Ok(Export { name: format!("records-{today}.oddsbox"), text, matches, left_out, lines })
}

/// Adds the copies among these lists, and counts them. None may crowd the matches out of a backup.
fn add_lists(
    storage: &dyn Storage,
    names: &[String],
    export: &mut String,
    left_out: &mut Vec<String>,
) -> usize {
    let copies = names.iter().filter_map(|name| ListCopy::named(name));
    let file_names: BTreeMap<_, _> = copies.map(|copy| (copy.id, copy.file_name)).collect();

    let mut added = 0;
    for (id, file_name) in file_names {
        let file_name = printable(file_name);
        let Ok(Ok(text)) = storage.get(Shelf::Lists, id).map(String::from_utf8) else {
            left_out.push(format!("the word list {file_name} is not kept here"));
            continue;
        };

        let line = Line::List { text }.text();
        if export.len() + line.len() + ROOM_FOR_END > MAX_EXPORT_BYTES {
            left_out.push(format!("there is no room for the word list {file_name}"));
            continue;
        }
        *export += &line;
        added += 1;
    }
    added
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
