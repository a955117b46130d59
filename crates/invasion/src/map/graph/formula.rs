//! Keeps a spreadsheet from running a name as a formula, in a way that can be undone.

use std::borrow::Cow;

pub(super) fn guarded(name: &str) -> Cow<'_, str> {
    if needs_guard(name) { format!("'{name}").into() } else { name.into() }
}

pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|name| needs_guard(name)).unwrap_or(cell)
}

/// A name that looks guarded already is guarded again, so that it keeps its own apostrophe.
fn needs_guard(name: &str) -> bool {
    name.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}
