//! Where a plot may be saved.

use std::path::Path;

use anyhow::Result;

use crate::storage::destination::Destination;

pub(crate) fn destination(path: &Path) -> Result<Destination> {
    Destination::check(path, "an SVG picture", |opening| {
        // An editor may have put a declaration and comments before the picture.
        let is_prologue = |tag: &&str| tag.trim().is_empty() || tag.starts_with(['?', '!']);
        opening.split('<').find(|tag| !is_prologue(tag)).is_some_and(|tag| tag.starts_with("svg"))
            && opening.trim_start().starts_with('<')
    })
}
