//! Finds a match's word list: the built-in one, a file, or the copy that a page has handed in.

use std::sync::{Arc, Mutex, PoisonError};

use oddsbox_chance::{Key, printable};
use oddsbox_quackey::{Language, WordList};
use oddsbox_table::WordSource;

use crate::{Failure, FailureKind, Platform, Shelf, Storage};

pub const MAX_WORD_LIST_BYTES: usize = 64 << 20;

/// Where settings have a file's path, a copy has this, its id, a slash and the file's name.
const COPY: &str = "copy:";
const ID_DIGITS: usize = 16;
const LONGEST_NAME: usize = 80;

/// A list that is kept in the storage, under an id that comes from its text.
pub struct ListCopy<'a> {
    pub(crate) id: &'a str,
    pub(crate) file_name: &'a str,
}

impl<'a> ListCopy<'a> {
    /// The copy that settings name by this text, if it is not the path of a file.
    pub fn named(name: &'a str) -> Option<Self> {
        let (id, file_name) = name.strip_prefix(COPY)?.split_once('/')?;
        let is_id = id.len() == ID_DIGITS && id.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_id.then_some(Self { id, file_name })
    }

    pub(crate) fn id_of(text: &str) -> String {
        format!("{:0ID_DIGITS$x}", Key::of(text).bits())
    }
}

pub(crate) struct WordLists {
    platform: Arc<dyn Platform>,
    storage: Option<Arc<dyn Storage>>,
    /// The last list of a player's own and its name, as a large one takes a moment to read.
    last: Mutex<Option<(String, Arc<WordList>)>>,
}

impl WordLists {
    pub fn new(platform: Arc<dyn Platform>, storage: Option<Arc<dyn Storage>>) -> Self {
        Self { platform, storage, last: Mutex::default() }
    }

    /// The list as it is now. A file may have been changed since it was last read.
    pub fn open(&self, source: &WordSource) -> Result<Arc<WordList>, Failure> {
        match source.path.as_deref() {
            Some(path) if ListCopy::named(path).is_none() => self.read(path, source.language),
            _ => self.recall(source),
        }
    }

    /// The list as it was last read.
    pub fn recall(&self, source: &WordSource) -> Result<Arc<WordList>, Failure> {
        let Some(name) = &source.path else { return self.platform.built_in_words() };
        let last = self.last.lock().unwrap_or_else(PoisonError::into_inner).clone();
        match last {
            Some((known, list)) if known == *name && list.language() == source.language => Ok(list),
            _ => self.read(name, source.language),
        }
    }

    /// Stores a list that some language can read, and gives the name for settings to know it by.
    pub fn keep(&self, file_name: &str, text: &str) -> Result<String, Failure> {
        let file_name: String = printable(file_name).chars().take(LONGEST_NAME).collect();
        check(&file_name, text)?;

        let id = ListCopy::id_of(text);
        let no_folder = || Failure::unavailable("there is no data folder to keep the list in");
        self.storage.as_ref().ok_or_else(no_folder)?.put(Shelf::Lists, &id, text.as_bytes())?;
        Ok(format!("{COPY}{id}/{file_name}"))
    }

    fn read(&self, name: &str, language: Language) -> Result<Arc<WordList>, Failure> {
        let text = match ListCopy::named(name) {
            Some(copy) => self.text_of(&copy)?,
            None => self.platform.word_file(name)?,
        };
        let built_in = language.is_english().then(|| self.platform.built_in_words()).transpose()?;
        let list = WordList::parse_in(&text, language, built_in.as_deref())
            .map_err(|error| Failure::unavailable(format!("{}: {error}", label(name))))?;

        let list = Arc::new(list);
        *self.last.lock().unwrap_or_else(PoisonError::into_inner) =
            Some((name.into(), list.clone()));
        Ok(list)
    }

    fn text_of(&self, copy: &ListCopy<'_>) -> Result<String, Failure> {
        let bytes = self.storage.as_ref().and_then(|all| all.get(Shelf::Lists, copy.id).ok());
        bytes.and_then(|bytes| String::from_utf8(bytes).ok()).ok_or_else(|| {
            let message = format!(
                "the word list {} is not kept here; choose that file again in the page's set-up of \
                 Quackey",
                printable(copy.file_name)
            );
            Failure::new(FailureKind::Conflict, "needs-list", message)
        })
    }
}

/// A list's name as messages show it.
fn label(name: &str) -> String {
    printable(ListCopy::named(name).map_or(name, |copy| copy.file_name)).into_owned()
}

/// What is doubtful in a list, each with its `FILE:LINE`.
pub(crate) fn warnings(source: &WordSource, list: &WordList) -> Vec<String> {
    let name = label(source.path.as_deref().unwrap_or_default());
    let warnings = list.warnings().iter();
    warnings.map(|warning| format!("{name}:{}: {}", warning.line, warning.message)).collect()
}

fn check(name: &str, text: &str) -> Result<(), Failure> {
    if text.len() > MAX_WORD_LIST_BYTES {
        let limit = MAX_WORD_LIST_BYTES >> 20;
        return Err(Failure::invalid(format!("{name} is past the {limit} MiB of a word list")));
    }

    // A browser puts this character for each byte that it cannot read.
    if let Some(before) = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        let line = before + 1;
        let message = format!("{name}:{line}: this is not UTF-8 text; save the file as UTF-8");
        return Err(Failure::invalid(message));
    }

    let read = |language| WordList::parse_in(text, language, None).map(drop);
    let readable = read(Language::German).or_else(|_| read(Language::French));
    readable.map_err(|error| Failure::invalid(format!("{name}: {error}")))
}
