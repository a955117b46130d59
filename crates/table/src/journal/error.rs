use std::io;
use std::path::{Path, PathBuf};

use oddsbox_chance::printable;

use super::format::VERSION;

/// Why a saved match cannot be read, or a match cannot be saved.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// The file or folder, and the cause.
    #[error("cannot read {path}: {1}", path = shown(.0))]
    Unreadable(PathBuf, io::Error),
    /// The data folder, and the cause.
    #[error(
        "cannot save in {path}: {1}; the match goes on, and is saved as soon as it can be \
         (ODDSBOX_HOME chooses the folder)",
        path = shown(.0)
    )]
    Unwritable(PathBuf, io::Error),
    /// The folder of Quackey's sheets, and the cause.
    #[error(
        "cannot save a sheet in {path}: {1}; the match itself is still being saved",
        path = shown(.0)
    )]
    SheetUnwritable(PathBuf, io::Error),
    /// The journal, the line, and what is wrong with it.
    #[error(
        "{path}:{1}: the journal is damaged ({2}) and is left as it is; cut it before that \
         line, or move it away",
        path = shown(.0)
    )]
    Damaged(PathBuf, usize, String),
    /// The journal, and its format version.
    #[error(
        "{path} is in format {1}, newer than format {VERSION} that this program reads; \
         update Oddsbox",
        path = shown(.0)
    )]
    Newer(PathBuf, u64),
    /// The journal, and the rule's key.
    #[error(
        "{path} has the rule {1:?}, which this program does not know; update Oddsbox",
        path = shown(.0)
    )]
    UnknownRule(PathBuf, String),
    /// A second journal of a match, such as a tool that syncs folders leaves.
    #[error(
        "{path} is a copy of another journal, and is not counted; move one of them away",
        path = shown(.0)
    )]
    Copy(PathBuf),
    #[error("no saved match is called {0:?}; `oddsbox history` lists them")]
    NotFound(String),
    #[error("no saved match is called {typed:?}; the nearest is {}", printable(nearest))]
    Misspelt { typed: String, nearest: String },
    /// The start of an id that several have.
    #[error("several matches start with {0:?}; give more of the id")]
    Ambiguous(String),
    #[error("the match {0:?} is open in another program; quit it there first")]
    InUse(String),
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}
