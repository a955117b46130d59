use std::collections::{BTreeMap, BinaryHeap, HashSet};

use oddsbox_table::WordSource;
use serde::Serialize;

use super::contents::Contents;
use super::format::{ExportLine, MAX_EXPORT_BYTES, VERSION};
use super::journal::SoundJournal;
use crate::quackey::ListCopy;
use crate::quackey::study::progress::Progress;
use crate::text::{count, sentence};
use crate::{App, Failure, Shelf};

/// More than the first and last lines can take.
const ROOM_FOR_ENDS: usize = 256;
/// Hundreds of rounds. Only a match longer than this is left out to make room for the others.
const LONG_MATCH_BYTES: usize = 1 << 20;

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

impl Export {
    /// Refuses to take the place of an earlier export that has anything which this one lacks.
    pub fn check_replaces(&self, earlier: &str) -> Result<(), Failure> {
        let earlier = Contents::read(earlier).map_err(|_| {
            Failure::invalid("it is damaged or newer, so it may hold records that are not here")
        })?;
        match earlier.beyond(&Contents::read(&self.text).map_err(Failure::invalid)?) {
            Some(more) => Err(Failure::invalid(format!("it holds {more} that would be lost"))),
            None => Ok(()),
        }
    }
}

impl App {
    /// All of a player's records as one file.
    pub fn export(&self) -> Result<Export, Failure> {
        export(self)
    }
}

fn export(app: &App) -> Result<Export, Failure> {
    let Progress { entries: answers, warnings, .. } = Progress::read(app.storage()?)?;
    let studied = answers.len();
    let study: String =
        answers.into_iter().map(|answer| ExportLine::Studied(answer).text()).collect();

    let changes = app.changes()?;
    let shared = changes.without_choices().entries;
    let changed: String =
        shared.iter().map(|change| ExportLine::Change(change.clone()).text()).collect();

    let bytes = ROOM_FOR_ENDS + study.len() + changed.len();
    let deleted = changes.deletions().into_keys().map(String::from).collect();
    let mut packing = Packing { bytes, deleted, ..Packing::default() };
    for shelf in [Shelf::Matches, Shelf::Apart] {
        for name in app.storage()?.names(shelf)? {
            packing.add_journal(app, shelf, name);
            packing.make_room()?;
        }
    }
    packing.left_out.extend(warnings.into_iter().chain(changes.warnings));
    let lists = packing.lists_that_fit();

    let Packing { journals, left_out, deletions, .. } = packing;
    let mut journals = journals.into_vec();
    journals.sort_by(|a, b| (a.shelf, &a.name).cmp(&(b.shelf, &b.name)));
    let matches = journals.iter().filter(|journal| journal.shelf == Shelf::Matches).count();
    let end = ExportLine::End {
        journals: journals.len(),
        studied,
        lists: lists.len(),
        changes: shared.len(),
    };

    let mut lines = vec![format!("The export holds {}.", count(matches, "match", "matches"))];
    if studied > 0 {
        lines.push(format!("It also holds {} in study.", count(studied, "answer", "answers")));
    }
    if !lists.is_empty() {
        lines.push(format!("It also holds {}.", count(lists.len(), "word list", "word lists")));
    }
    if deletions > 0 {
        let deleted = count(deletions, "deleted match", "deleted matches");
        lines.push(format!("It leaves out {deleted}, which only this device can bring back."));
    }
    lines.extend(left_out.iter().map(|cause| sentence(&format!("left out: {cause}"))));

    let mut text = ExportLine::OddsboxExport { version: VERSION }.text();
    text.extend(journals.into_iter().map(|journal| journal.line));
    text += &study;
    text += &changed;
    text.extend(lists);
    text += &end.text();
    Ok(Export { name: format!("records-{}.oddsbox", app.today()), text, matches, left_out, lines })
}

/// An export that no import would take is no backup, so all of it must fit the limit.
#[derive(Default)]
struct Packing {
    bytes: usize,
    /// The ids of the matches that have no place in it.
    deleted: HashSet<String>,
    /// How many of those have a journal here.
    deletions: usize,
    journals: BinaryHeap<PackedJournal>,
    /// What the export calls each list, by its name here and the hash of its words.
    list_names: BTreeMap<(Option<String>, String), String>,
    /// By the id of each list's copy, its file's name and its line.
    lists: BTreeMap<String, (String, String)>,
    left_out: Vec<String>,
}

/// The longest sorts last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PackedJournal {
    bytes: usize,
    shelf: Shelf,
    name: String,
    line: String,
}

impl Packing {
    fn add_journal(&mut self, app: &App, shelf: Shelf, name: String) {
        let mut journal = match read_journal(app, shelf, &name) {
            Ok(journal) if self.deleted.contains(&journal.id) => {
                self.deletions += usize::from(shelf == Shelf::Matches);
                return;
            }
            Ok(journal) => journal,
            Err(cause) => return self.left_out.push(cause),
        };
        if let Some(list) = journal.word_list.clone() {
            journal.rename_list(&self.add_list(app, list));
        }

        let line = ExportLine::Journal { shelf, text: journal.text }.text();
        self.bytes += line.len();
        self.journals.push(PackedJournal { bytes: line.len(), shelf, name, line });
    }

    /// Gives the name by which the export knows it, which is no path.
    fn add_list(&mut self, app: &App, list: WordSource) -> String {
        let key = (list.path.clone(), list.hash.clone());
        if let Some(name) = self.list_names.get(&key) {
            return name.clone();
        }

        let file_name = ListCopy::file_name_of(&list);
        let name = match app.lists().text_played_on(&list) {
            Ok(text) => {
                let id = ListCopy::id_of(&text);
                let name = ListCopy { id: &id, file_name: &file_name }.to_string();
                self.lists.insert(id, (file_name, ExportLine::List { text }.text()));
                name
            }
            Err(why) => {
                self.left_out.push(format!("the word list {file_name} {why}"));
                ListCopy::name_without_path(&list)
            }
        };
        self.list_names.insert(key, name.clone());
        name
    }

    fn make_room(&mut self) -> Result<(), Failure> {
        while self.bytes > MAX_EXPORT_BYTES {
            let longest = self.journals.pop().filter(|journal| journal.bytes > LONG_MATCH_BYTES);
            let longest = longest.ok_or_else(|| {
                Failure::invalid(format!(
                    "the records are past an export's limit of {} MiB; copy the data folder instead",
                    MAX_EXPORT_BYTES >> 20
                ))
            })?;
            self.bytes -= longest.bytes;
            self.left_out.push(no_room(&longest.name, longest.bytes));
        }
        Ok(())
    }

    /// No list may crowd the matches out of a backup.
    fn lists_that_fit(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        for (file_name, line) in std::mem::take(&mut self.lists).into_values() {
            if self.bytes + line.len() > MAX_EXPORT_BYTES {
                self.left_out.push(format!("there is no room for the word list {file_name}"));
            } else {
                self.bytes += line.len();
                lines.push(line);
            }
        }
        lines
    }
}

fn read_journal(app: &App, shelf: Shelf, name: &str) -> Result<SoundJournal, String> {
    let bytes = app.storage().and_then(|all| all.get(shelf, name)).map_err(|why| why.message)?;
    if bytes.len() > MAX_EXPORT_BYTES {
        return Err(no_room(name, bytes.len()));
    }
    SoundJournal::read(name, &bytes).map_err(|why| why.to_string())
}

fn no_room(name: &str, bytes: usize) -> String {
    format!("there is no room for the match {name}, which takes {} MiB", bytes >> 20)
}
