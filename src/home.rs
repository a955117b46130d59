//! The data folder, and the tables that are opened on it.

use std::env;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use etcetera::BaseStrategy;
use oddsbox_chance::Seed;
use oddsbox_quackey::WordList;
use oddsbox_table::{Game, Match, Settings, Store, Table};

use crate::files;
use crate::terminal::{exit, output};

const MAX_WORD_LIST_BYTES: u64 = 64 << 20;

/// `ODDSBOX_HOME`, or the platform's own folder for a program's data.
pub(crate) fn store() -> Result<Store> {
    if let Some(folder) = env::var_os("ODDSBOX_HOME").filter(|folder| !folder.is_empty()) {
        return Ok(Store::new(folder));
    }
    let platform = etcetera::base_strategy::choose_native_strategy();
    Ok(Store::new(
        platform.context("there is no home folder; set ODDSBOX_HOME")?.data_dir().join("oddsbox"),
    ))
}

/// Every saved match, oldest first, with a warning for each journal that cannot be read.
pub(crate) fn matches(store: &Store) -> Vec<Match> {
    let (matches, errors) = store.matches();
    errors.iter().for_each(output::warn);
    matches
}

/// The list in a file, with its warnings on standard error, or the built-in one.
pub(crate) fn word_list(path: Option<&Path>) -> Result<WordList> {
    let list = read_word_list(path)?;
    let name = path.map(files::label).unwrap_or_default();
    for warning in list.warnings() {
        output::warn(format_args!("{name}:{}: {}", warning.line, warning.message));
    }
    Ok(list)
}

fn read_word_list(path: Option<&Path>) -> Result<WordList> {
    let Some(path) = path else { return Ok(WordList::built_in()) };
    let (name, bytes) = (files::label(path), files::read(path, "word list", MAX_WORD_LIST_BYTES)?);
    WordList::parse(&files::decode(&bytes, &name)?).with_context(|| name.clone())
}

pub(crate) fn start(settings: Settings, seed: Seed, store: Option<&Store>) -> Result<Table> {
    let words = words_of(&settings, word_list)?;
    Table::start(settings, seed, words, store).map_err(exit::usage)
}

pub(crate) fn resume(store: &Store, id: &str) -> Result<Table> {
    let record = store.read(id)?;
    if record.winners().is_some() {
        bail!("the match {0} is finished; `oddsbox review {0}` shows it", record.opening().id);
    }
    reopen(store, id)
}

/// The table of a saved match, finished or not.
pub(crate) fn reopen(store: &Store, id: &str) -> Result<Table> {
    let claim = store.claim(id)?;
    // The list was warned of when the match began, and a full screen may be up by now.
    let words = words_of(&claim.record().opening().settings, read_word_list)?;
    Ok(Table::resume(claim, words)?)
}

fn words_of(
    settings: &Settings,
    read: fn(Option<&Path>) -> Result<WordList>,
) -> Result<Option<Arc<WordList>>> {
    let Game::Quackey(game) = &settings.game else { return Ok(None) };
    Ok(Some(read(game.word_list.path.as_deref().map(Path::new))?.into()))
}

/// A name by which a resumed match finds the list from any folder.
pub(crate) fn lasting_name(path: &Path) -> Result<String> {
    if path == "-" {
        return Err(exit::usage(
            "a game reads its answers from standard input, so --word-list needs a file",
        ));
    }
    let absolute =
        std::path::absolute(path).context("cannot find the word list; check the path")?;
    absolute
        .into_os_string()
        .into_string()
        .map_err(|path| exit::usage(format!("the path {path:?} is not Unicode; rename it")))
}
