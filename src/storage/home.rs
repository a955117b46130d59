//! The data folder, and word lists.

use std::env;
use std::path::Path;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use oddsbox_app::quackey::{MAX_WORD_LIST_BYTES, WORD_LIST};
use oddsbox_chance::Complaint;

use super::{DataFolder, files};
use crate::terminal::exit;

/// `ODDSBOX_HOME`, or the platform's own folder for a program's data.
pub(crate) fn data_folder() -> Result<DataFolder> {
    if let Some(folder) = env::var_os("ODDSBOX_HOME").filter(|folder| !folder.is_empty()) {
        return Ok(DataFolder::new(folder));
    }
    let platform = etcetera::base_strategy::choose_native_strategy();
    Ok(DataFolder::new(
        platform.context("there is no home folder; set ODDSBOX_HOME")?.data_dir().join("oddsbox"),
    ))
}

/// The text of a word list.
pub(crate) fn word_file(path: &Path) -> Result<String> {
    let bytes = files::read(path, "word list", MAX_WORD_LIST_BYTES as u64)?;
    Ok(files::decode(&bytes, &files::label(path))?.into_owned())
}

/// A name by which a resumed match finds the list from any folder.
pub(crate) fn lasting_name(path: &Path) -> Result<String> {
    if path == "-" {
        let cause = Complaint::new("a game reads its answers from standard input, so ");
        return Err(exit::usage(cause.setting(WORD_LIST).text(" needs a file")));
    }
    let absolute =
        std::path::absolute(path).context("cannot find the word list; check the path")?;
    absolute
        .into_os_string()
        .into_string()
        .map_err(|path| exit::usage(format!("the path {path:?} is not Unicode; rename it")))
}
