//! What must hold of any text at all, for each parser that is ours.
//!
//! The tests try a little seeded text on each, and `scripts/fuzz` a great deal.

mod challenges;
mod maps;
mod matches;
mod records;
#[cfg(test)]
mod tests;
mod values;
mod word_lists;

use std::sync::Arc;

use oddsbox_app::invasion::MapFormat;
use oddsbox_app::{App, MemoryStorage};
use oddsbox_chance::is_unprintable;
use strum::EnumString;

use crate::platform::System;

/// A kind of text that Oddsbox reads. Its name is that of its folder in `fuzz/seeds`.
#[derive(Clone, Copy, Debug, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Parser {
    Map,
    Edges,
    Graphml,
    WordList,
    Answers,
    Journal,
    Export,
    Study,
    Sweep,
    Challenge,
    Form,
    Value,
}

impl Parser {
    /// Panics unless the text is either refused in safe words or read soundly.
    pub fn check(self, text: &str) {
        match self {
            Self::Map => maps::check(MapFormat::Plain, text),
            Self::Edges => maps::check(MapFormat::Edges, text),
            Self::Graphml => maps::check(MapFormat::Graphml, text),
            Self::WordList => word_lists::check(text),
            Self::Answers => matches::check_answers(text),
            Self::Journal => matches::check_journal(text),
            Self::Export => records::check_export(text),
            Self::Study => records::check_study(text),
            Self::Sweep => records::check_sweep(text),
            Self::Challenge => challenges::check(text),
            Self::Form => values::check_form(text),
            Self::Value => values::check_value(text),
        }
    }
}

fn app_on(storage: MemoryStorage) -> App {
    App::new(Arc::new(System), Some(Arc::new(storage)))
}

#[track_caller]
fn assert_safe_to_print(text: &str) {
    assert!(!text.contains(|c| is_unprintable(c) && c != '\n'), "{text:?}");
}
