//! A file of dated entries, one a line, to which lines are only ever added.

use std::collections::HashSet;

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Failure, FileWrite, Shelf, Storage};

const UTF_16_MARKS: [[u8; 2]; 2] = [[0xff, 0xfe], [0xfe, 0xff]];

pub(crate) trait Logged: Serialize + DeserializeOwned {
    /// Its name is also the `type` of the file's first line.
    const SHELF: Shelf;
    const FILE: &str;
    const VERSION: u64;
    /// The `type` of every other line.
    const TYPE: &str;

    /// An entry that is sent or imported twice counts once.
    fn id(&self) -> &str;

    fn at(&self) -> Timestamp;
}

#[derive(Serialize, Deserialize)]
struct LogbookLine<T> {
    r#type: String,
    #[serde(flatten)]
    rest: T,
}

#[derive(Serialize, Deserialize)]
struct LogbookHeading {
    version: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Logbook<T> {
    /// Oldest first.
    pub entries: Vec<T>,
    /// What is left out.
    pub warnings: Vec<String>,
    /// The file, if there is one.
    bytes: Option<Vec<u8>>,
}

impl<T> Default for Logbook<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), warnings: Vec::new(), bytes: None }
    }
}

impl<T: Logged> Logbook<T> {
    pub fn read(storage: &dyn Storage) -> Result<Self, Failure> {
        let mut logbook = Self::default();
        if !storage.names(T::SHELF)?.iter().any(|name| name == T::FILE) {
            return Ok(logbook);
        }

        let path = format!("{}/{}.jsonl", T::SHELF.as_ref(), T::FILE);
        let bytes = storage.get(T::SHELF, T::FILE)?;
        if UTF_16_MARKS.iter().any(|mark| bytes.starts_with(mark)) {
            let message = format!("{path} has been saved as UTF-16; save it as UTF-8");
            return Err(Failure::unavailable(message));
        }

        let text = String::from_utf8_lossy(&bytes);
        let mut entries = Vec::new();
        let mut damaged = Vec::new();
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
            if let Some(entry) = read_line(line, T::TYPE) {
                entries.push(entry);
                continue;
            }
            match read_line(line, T::SHELF.as_ref()) {
                Some(LogbookHeading { version }) if version == T::VERSION => {}
                Some(LogbookHeading { version }) => return Err(newer(&path, version, T::VERSION)),
                None => damaged.push(number),
            }
        }

        logbook.entries = logbook.lacked(entries);
        logbook.entries.sort_by_key(T::at);
        logbook.warnings.extend(damage(&path, &damaged));
        logbook.bytes = Some(bytes);
        Ok(logbook)
    }

    /// Those of the entries that it does not have.
    pub fn lacked(&self, mut entries: Vec<T>) -> Vec<T> {
        let mut seen: HashSet<String> = self.entries.iter().map(|own| own.id().into()).collect();
        entries.retain(|entry| seen.insert(entry.id().into()));
        entries
    }

    /// Adds the entry unless it has it already, and says whether it did.
    pub fn add(&mut self, storage: &dyn Storage, entry: T) -> Result<bool, Failure> {
        let entries = self.lacked(vec![entry]);
        if entries.is_empty() {
            return Ok(false);
        }

        let text = self.text_to_add(&entries);
        storage.append(T::SHELF, T::FILE, text.as_bytes())?;
        self.note(entries, &text);
        Ok(true)
    }

    /// Takes in those that it lacks. The write is for the caller to make, together with others.
    pub fn plan_adding(&mut self, entries: Vec<T>) -> Option<FileWrite> {
        let entries = self.lacked(entries);
        if entries.is_empty() {
            return None;
        }

        let was = self.bytes.clone();
        let text = self.text_to_add(&entries);
        self.note(entries, &text);
        Some(FileWrite { shelf: T::SHELF, name: T::FILE.into(), bytes: self.bytes.clone()?, was })
    }

    fn text_to_add(&self, entries: &[T]) -> String {
        let mut text = match self.bytes.as_ref().and_then(|bytes| bytes.last()) {
            None => line(T::SHELF.as_ref(), LogbookHeading { version: T::VERSION }),
            Some(b'\n') => String::new(),
            Some(_) => "\n".into(),
        };
        text.extend(entries.iter().map(|entry| line(T::TYPE, entry)));
        text
    }

    fn note(&mut self, entries: Vec<T>, text: &str) {
        self.bytes.get_or_insert_default().extend(text.as_bytes());
        self.entries.extend(entries);
        self.entries.sort_by_key(T::at);
    }
}

fn read_line<T: DeserializeOwned>(line: &str, of_type: &str) -> Option<T> {
    let line: LogbookLine<T> = serde_json::from_str(line).ok()?;
    (line.r#type == of_type).then_some(line.rest)
}

fn line(of_type: &str, rest: impl Serialize) -> String {
    let line = LogbookLine { r#type: of_type.into(), rest };
    serde_json::to_string(&line).expect("a line has only text keys") + "\n"
}

fn damage(path: &str, lines: &[usize]) -> Option<String> {
    let which = match lines.len() {
        1 => "this line is".into(),
        count => format!("{count} lines, from this one, are"),
    };
    Some(format!("{path}:{}: {which} damaged, and left out", lines.first()?))
}

fn newer(path: &str, version: u64, known: u64) -> Failure {
    Failure::unavailable(format!(
        "{path} is in format {version}, and this program reads format {known}; update Oddsbox"
    ))
}
