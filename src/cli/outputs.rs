//! Keeps a command's outputs out of each other's way.

use std::path::Path;

use anyhow::Result;

use crate::storage::files;
use crate::terminal::exit::usage;
use crate::terminal::output::Look;

/// With `--json`, standard output holds nothing else.
pub(super) fn check_room_for(file: Option<&Path>, look: Look) -> Result<()> {
    check_room_beside(look.json.then_some("--json"), file)
}

/// `flag` is the one that has taken standard output, if any has.
pub(super) fn check_room_beside(flag: Option<&str>, file: Option<&Path>) -> Result<()> {
    match flag.filter(|_| file.is_some_and(|file| file == "-")) {
        Some(flag) => Err(usage(format!(
            "{flag} leaves no room on standard output; name a file in place of -"
        ))),
        None => Ok(()),
    }
}

/// A plot must not take the place of another of the command's files.
pub(super) fn check_apart<'a>(
    plot: Option<&Path>,
    others: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    match plot.and_then(|plot| others.into_iter().find(|&other| is_same_file(other, plot))) {
        Some(other) => Err(usage(format!(
            "the plot would replace {}; give --plot a file of its own",
            files::label(other)
        ))),
        None => Ok(()),
    }
}

/// Whether two paths lead to one file.
pub(super) fn is_same_file(one: &Path, other: &Path) -> bool {
    let resolved = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    resolved(one) == resolved(other)
}
