//! The lines of an export.

use serde::{Deserialize, Serialize};

use crate::Shelf;
use crate::quackey::study::progress::StudiedWord;
use crate::records::changes::Change;

pub const MAX_EXPORT_BYTES: usize = 128 << 20;
/// Format 2 adds the lines of `change`, and has no match that they delete.
pub(super) const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum ExportLine {
    OddsboxExport {
        version: u64,
    },
    /// It has no name of its own, so none can lead anywhere.
    Journal {
        shelf: Shelf,
        text: String,
    },
    Studied(StudiedWord),
    Change(Change),
    /// A word list that was chosen on the page. Its text gives it its name.
    List {
        text: String,
    },
    /// Shows that nothing was cut off or taken out.
    End {
        journals: usize,
        #[serde(default)]
        studied: usize,
        #[serde(default)]
        lists: usize,
        #[serde(default)]
        changes: usize,
    },
}

impl ExportLine {
    /// A bare U+FFFD is left to mean that a browser has met bytes which were not text.
    pub(super) fn text(&self) -> String {
        let json = serde_json::to_string(self).expect("a line has only text keys");
        json.replace(char::REPLACEMENT_CHARACTER, r"\ufffd") + "\n"
    }
}

/// Whether a file that opens with this text is an export, of any version.
pub fn is_export(opening: &str) -> bool {
    let first = opening.trim_start_matches('\u{feff}').lines().next().unwrap_or_default();
    matches!(serde_json::from_str(first), Ok(ExportLine::OddsboxExport { .. }))
}
