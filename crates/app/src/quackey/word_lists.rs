//! Finds a match's word list: the built-in one, a file, or the copy that a page has handed in.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use oddsbox_chance::{Complaint, Key, is_unprintable, printable};
use oddsbox_quackey::{Language, ListError, WordList};
use oddsbox_table::WordSource;

use super::LANGUAGE;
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
        Self::is_id(id).then_some(Self { id, file_name })
    }

    pub(crate) fn is_id(text: &str) -> bool {
        text.len() == ID_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit())
    }

    pub(crate) fn id_of(text: &str) -> String {
        format!("{:0ID_DIGITS$x}", Key::of(text).bits())
    }

    /// Without the folders of any system.
    pub(crate) fn file_name_of(list: &WordSource) -> String {
        let name = list.path.as_deref().unwrap_or_default();
        tidy_file_name(ListCopy::named(name).map_or(name, |copy| copy.file_name))
    }

    /// A name for this list that leads to no file. A copy with its words will answer to it.
    pub(crate) fn name_without_path(list: &WordSource) -> String {
        let copy = list.path.as_deref().and_then(ListCopy::named);
        let id = copy.map_or_else(|| Self::id_of(&list.hash), |copy| copy.id.into());
        ListCopy { id: &id, file_name: &Self::file_name_of(list) }.to_string()
    }
}

impl fmt::Display for ListCopy<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{COPY}{}/{}", self.id, self.file_name)
    }
}

fn tidy_file_name(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.chars().filter(|&c| !is_unprintable(c)).take(LONGEST_NAME).collect()
}

pub(crate) struct WordLists {
    platform: Arc<dyn Platform>,
    storage: Option<Arc<dyn Storage>>,
    /// The last list of a player's own and its source, as a large one takes a moment to read.
    last: Mutex<Option<(WordSource, Arc<WordList>)>>,
}

impl WordLists {
    pub fn new(platform: Arc<dyn Platform>, storage: Option<Arc<dyn Storage>>) -> Self {
        Self { platform, storage, last: Mutex::default() }
    }

    /// The list as it is now. A file may have been changed since it was last read.
    pub fn open(&self, source: &WordSource) -> Result<Arc<WordList>, Failure> {
        match source.path.as_deref() {
            Some(path) if ListCopy::named(path).is_none() => self.read(path, source),
            _ => self.recall(source),
        }
    }

    /// The list as it was last read.
    pub fn recall(&self, source: &WordSource) -> Result<Arc<WordList>, Failure> {
        let Some(name) = &source.path else { return self.platform.built_in_words() };
        let last = self.last.lock().unwrap_or_else(PoisonError::into_inner).clone();
        match last {
            Some((known, list)) if is_same_reading(&known, &list, source) => Ok(list),
            _ => self.read(name, source),
        }
    }

    /// Stores a list that some language can read, and gives the name for settings to know it by.
    pub fn keep(&self, file_name: &str, text: &str) -> Result<String, Failure> {
        let file_name = tidy_file_name(file_name);
        check(&file_name, text)?;

        let id = ListCopy::id_of(text);
        let no_folder = || Failure::unavailable("there is no data folder to keep the list in");
        self.storage.as_ref().ok_or_else(no_folder)?.put(Shelf::Lists, &id, text.as_bytes())?;
        Ok(ListCopy { id: &id, file_name: &file_name }.to_string())
    }

    /// The text of a saved match's own list. The error goes on from the list's name.
    pub fn text_played_on(&self, source: &WordSource) -> Result<String, &'static str> {
        let name = source.path.as_deref().unwrap_or_default();
        if let Some(copy) = ListCopy::named(name) {
            return self.text_of(&copy, source).map_err(|_| "is not kept here");
        }

        let text = self.platform.word_file(name).map_err(|_| "cannot be read")?;
        if self.has_words_of(&text, source) { Ok(text) } else { Err("has changed since its match") }
    }

    fn parse(&self, name: &str, text: &str, source: &WordSource) -> Result<WordList, Failure> {
        let language = source.language();
        let built_in = language.is_english().then(|| self.platform.built_in_words()).transpose()?;
        // Only a match that has begun knows the hash of its words.
        let list = match source.hash.as_str() {
            "" => WordList::parse_in(text, source.chosen_language, built_in.as_deref()),
            hash => WordList::parse_again(text, language, built_in.as_deref(), hash),
        };
        list.map_err(|error| list_failure(&label(name), &error))
    }

    fn has_words_of(&self, text: &str, source: &WordSource) -> bool {
        self.parse("", text, source).is_ok_and(|list| source.check(&list).is_ok())
    }

    fn read(&self, name: &str, source: &WordSource) -> Result<Arc<WordList>, Failure> {
        let text = match ListCopy::named(name) {
            Some(copy) => self.text_of(&copy, source)?,
            None => self.platform.word_file(name)?,
        };
        let list = self.parse(name, &text, source)?;

        let list = Arc::new(list);
        *self.last.lock().unwrap_or_else(PoisonError::into_inner) =
            Some((source.clone(), list.clone()));
        Ok(list)
    }

    fn text_of(&self, copy: &ListCopy<'_>, source: &WordSource) -> Result<String, Failure> {
        if let Some(text) = self.kept(copy.id) {
            return Ok(text);
        }
        // No English copy can be recognised without the built-in words, which may be yet to come.
        if source.language().is_english() {
            self.platform.built_in_words()?;
        }
        self.adopt(copy.id, source).ok_or_else(|| {
            let message = format!(
                "the word list {} is not kept here; choose that file in the page's set-up of \
                 Quackey, or give it to `oddsbox resume --word-list`",
                printable(copy.file_name)
            );
            Failure::new(FailureKind::Conflict, "needs-list", message)
        })
    }

    fn kept(&self, id: &str) -> Option<String> {
        String::from_utf8(self.storage.as_ref()?.get(Shelf::Lists, id).ok()?).ok()
    }

    /// Finds a copy with the words of a match that came without its list, and keeps it under `id`.
    fn adopt(&self, id: &str, source: &WordSource) -> Option<String> {
        let storage = self.storage.as_ref().filter(|_| !source.hash.is_empty())?;
        let mut texts =
            storage.names(Shelf::Lists).ok()?.into_iter().filter_map(|id| self.kept(&id));
        let text = texts.find(|text| self.has_words_of(text, source))?;

        // If this fails, the same search will find it again.
        let _ = storage.put(Shelf::Lists, id, text.as_bytes());
        Some(text)
    }
}

/// Whether a list that was read for one source is the one that another asks for.
fn is_same_reading(known: &WordSource, list: &WordList, wanted: &WordSource) -> bool {
    let is_same_file = known.path == wanted.path && known.language() == wanted.language();
    known == wanted || (is_same_file && list.hash() == wanted.hash)
}

/// Why the list of this name is refused, with the setting that would settle it.
pub fn list_failure(name: &str, error: &ListError) -> Failure {
    match error {
        ListError::NeedsLanguage { line, .. } => {
            Complaint::about(LANGUAGE).text(format!(": {name}:{line}: {error}")).into()
        }
        ListError::NoWords { .. } | ListError::OtherScript(_) => {
            Failure::unavailable(format!("{name}: {error}"))
        }
    }
}

/// A list's name as messages show it.
fn label(name: &str) -> String {
    printable(ListCopy::named(name).map_or(name, |copy| copy.file_name)).into_owned()
}

/// What is doubtful in a list, each with its `FILE:LINE`.
pub fn list_warnings(name: &str, list: &WordList) -> Vec<String> {
    let name = label(name);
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

    let read = |language| WordList::parse_in(text, Some(language), None).map(drop);
    let readable = read(Language::German).or_else(|_| read(Language::French));
    readable.map_err(|error| Failure::invalid(format!("{name}: {error}")))
}
