//! The app on this machine: the system's clock and entropy, and the data folder.

use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use oddsbox_app::{App, Failure, Platform, Storage};
use oddsbox_quackey::{Dictionary, WordList};

use crate::storage::{DataFolder, home};

/// Without a data folder, matches are played unsaved.
pub(crate) fn app(folder: Option<DataFolder>) -> App {
    let storage = folder.map(|folder| Arc::new(folder) as Arc<dyn Storage>);
    App::new(Arc::new(System), storage)
}

pub(crate) struct System;

impl Platform for System {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn local(&self, moment: Timestamp) -> DateTime {
        TimeZone::system().to_datetime(moment)
    }

    fn entropy(&self) -> Result<u64, Failure> {
        getrandom::u64().map_err(|error| {
            Failure::unavailable(format!("the system gave no randomness ({error})"))
        })
    }

    fn built_in_words(&self) -> Result<Arc<WordList>, Failure> {
        Ok(WordList::built_in().into())
    }

    fn word_file(&self, path: &str) -> Result<String, Failure> {
        home::word_file(Path::new(path)).map_err(Failure::unavailable)
    }

    fn dictionary(&self) -> Result<Arc<Dictionary>, Failure> {
        Ok(Dictionary::built_in().into())
    }
}
