//! What an export holds, once it is known to be whole.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::format::{ExportLine, MAX_EXPORT_BYTES, VERSION};
use super::journal::{Kinship, SoundJournal};
use crate::Shelf;
use crate::quackey::study::progress::StudiedWord;
use crate::quackey::{ListCopy, MAX_WORD_LIST_BYTES};
use crate::records::changes::{ChangeKind, Changes};
use crate::text::{count, list};

#[derive(Default)]
pub(super) struct Contents {
    /// None of them names a file.
    pub journals: Vec<(Shelf, SoundJournal)>,
    pub answers: Vec<StudiedWord>,
    pub lists: Vec<String>,
    pub changes: Changes,
}

impl Contents {
    /// The error is the cause, for a sentence of the caller's.
    pub fn read(text: &str) -> Result<Self, String> {
        if text.len() > MAX_EXPORT_BYTES {
            return Err(format!("an export has at most {} MiB", MAX_EXPORT_BYTES >> 20));
        }

        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        let mut lines = lines.filter(|(_, line)| !line.trim().is_empty());
        check_heading(lines.next().map_or("", |(_, line)| line))?;

        let damage = |number: usize| format!("line {number} is damaged; export again");
        let mut contents = Self::default();
        while let Some((number, line)) = lines.next() {
            if line.contains(char::REPLACEMENT_CHARACTER) {
                return Err(format!("line {number} is not UTF-8 text; export again"));
            }
            match serde_json::from_str(line).map_err(|_| damage(number))? {
                ExportLine::Journal { shelf: shelf @ (Shelf::Matches | Shelf::Apart), text } => {
                    contents.journals.push((shelf, read_journal(number, &text)?));
                }
                ExportLine::Studied(answer) => contents.answers.push(answer),
                ExportLine::Change(change) if change.kind.may_be_imported() => {
                    contents.changes.entries.push(change);
                }
                ExportLine::List { text } if text.len() <= MAX_WORD_LIST_BYTES => {
                    contents.lists.push(text);
                }
                ExportLine::End { journals, studied, lists, changes }
                    if journals == contents.journals.len()
                        && studied == contents.answers.len()
                        && lists == contents.lists.len()
                        && changes == contents.changes.entries.len() =>
                {
                    return lines.next().map_or(Ok(contents), |(number, _)| Err(damage(number)));
                }
                _ => return Err(damage(number)),
            }
        }
        Err("the end of the export is missing; copy or export it again".into())
    }

    /// The id and the moment of each record to which a rename may apply.
    pub fn records(&self) -> Vec<(&str, Timestamp)> {
        let matches = self.journals.iter().map(|(_, journal)| (&*journal.id, journal.started));
        let answers = self.answers.iter().map(|answer| (&*answer.id, answer.at));
        let deletions = self.changes.entries.iter().filter_map(|change| match &change.kind {
            ChangeKind::Deleted { r#match, .. } => Some((r#match.as_str(), change.at)),
            _ => None,
        });
        matches.chain(answers).chain(deletions).collect()
    }

    /// What this holds and the other lacks, in words, if there is anything.
    pub fn beyond(&self, other: &Self) -> Option<String> {
        let mut by_id: HashMap<&str, Vec<&SoundJournal>> = HashMap::new();
        for (_, journal) in &other.journals {
            by_id.entry(&journal.id).or_default().push(journal);
        }
        let deletions = other.changes.deletions();
        let is_held = |own: &SoundJournal| {
            let mut others = by_id.get(own.id.as_str()).into_iter().flatten();
            deletions.contains_key(own.id.as_str())
                || others.any(|other| own.kinship_to(other) == Kinship::Within)
        };
        let matches = self.journals.iter().filter(|(_, own)| !is_held(own)).count();

        let answered: HashSet<_> = other.answers.iter().map(|answer| &answer.id).collect();
        let answers = self.answers.iter().filter(|own| !answered.contains(&own.id)).count();
        let lists = self.lists.iter().filter(|own| !other.lists.contains(own)).count();
        let changes = other.changes.lacked(self.changes.entries.clone()).len();

        let kinds = [
            (matches, "match", "matches"),
            (answers, "answer in study", "answers in study"),
            (lists, "word list", "word lists"),
            (changes, "change to names or History", "changes to names or History"),
        ];
        let lacking = kinds.iter().filter(|(number, ..)| *number > 0);
        let lacking: Vec<_> =
            lacking.map(|&(number, one, many)| count(number, one, many)).collect();
        (!lacking.is_empty()).then(|| list(&lacking))
    }
}

fn check_heading(line: &str) -> Result<(), String> {
    match serde_json::from_str(line) {
        Ok(ExportLine::OddsboxExport { version: 1..=VERSION }) => Ok(()),
        Ok(ExportLine::OddsboxExport { version: version @ 1.. }) => Err(format!(
            "this export is in format {version}, newer than format {VERSION} that this program \
             reads; update Oddsbox"
        )),
        _ => Err("this is not a file that Export or `oddsbox export` wrote".into()),
    }
}

/// An export may come from anybody, so a path in it becomes the name of a copy that is not here.
fn read_journal(line: usize, text: &str) -> Result<SoundJournal, String> {
    let name = format!("the match on line {line}");
    let mut journal = SoundJournal::read(&name, text.as_bytes()).map_err(|why| why.to_string())?;
    if let Some(name) = journal.word_list.as_ref().map(ListCopy::name_without_path) {
        journal.rename_list(&name);
    }
    Ok(journal)
}
