//! The browser's calendar and entropy, and the words and definitions once they are downloaded.

use std::sync::{Arc, OnceLock};

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use js_sys::{BigUint64Array, Date};
use oddsbox_app::{Failure, FailureKind, Platform};
use oddsbox_quackey::{Dictionary, WordList};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(values: &BigUint64Array);
}

#[derive(Default)]
pub(crate) struct Browser {
    words: OnceLock<Arc<WordList>>,
    dictionary: OnceLock<Arc<Dictionary>>,
}

impl Browser {
    pub fn load_words(&self, index: &[u8]) -> Result<(), Failure> {
        let list =
            WordList::from_index(index).ok_or(Failure::invalid("the word list is damaged"))?;
        self.words.get_or_init(|| list.into());
        Ok(())
    }

    pub fn load_definitions(&self, bytes: Vec<u8>) -> Result<(), Failure> {
        let dictionary =
            Dictionary::from_bytes(bytes).ok_or(Failure::invalid("the definitions are damaged"))?;
        self.dictionary.get_or_init(|| dictionary.into());
        Ok(())
    }
}

impl Platform for Browser {
    fn now(&self) -> Timestamp {
        Timestamp::from_millisecond(Date::now() as i64).unwrap_or_default()
    }

    fn local(&self, moment: Timestamp) -> DateTime {
        let date = Date::new(&(moment.as_millisecond() as f64).into());
        let seconds_ahead = -60.0 * date.get_timezone_offset();
        Offset::from_seconds(seconds_ahead as i32).unwrap_or(Offset::UTC).to_datetime(moment)
    }

    fn entropy(&self) -> Result<u64, Failure> {
        let values = BigUint64Array::new_with_length(1);
        fill_at_random(&values);
        Ok(values.get_index(0))
    }

    fn word_file(&self, _path: &str) -> Result<String, Failure> {
        Err(Failure::unavailable(
            "this match's word list is a file, so only the program can go on with it",
        ))
    }

    fn built_in_words(&self) -> Result<Arc<WordList>, Failure> {
        let not_yet = "the word list has not been downloaded; go online and try again";
        self.words.get().cloned().ok_or(Failure::new(FailureKind::Conflict, "needs-words", not_yet))
    }

    fn dictionary(&self) -> Result<Arc<Dictionary>, Failure> {
        let not_yet = "the definitions have not been downloaded; go online and try again";
        let failure = Failure::new(FailureKind::Conflict, "needs-definitions", not_yet);
        self.dictionary.get().cloned().ok_or(failure)
    }
}
