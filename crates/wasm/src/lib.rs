//! The app in a browser's worker: the bindings, and nothing else. Values cross as JSON.
//!
//! On any other target it is empty.

#![cfg(target_arch = "wasm32")]

mod browser;
mod columns;

use std::sync::Arc;

use oddsbox_app::api::{Carrier, Lobby, Local};
use oddsbox_app::{App, Failure, MemoryStorage};
use wasm_bindgen::prelude::*;
use web_time::Instant;

use self::browser::Browser;

/// All three games, on storage that the worker loads and keeps.
#[wasm_bindgen]
pub struct Oddsbox {
    local: Local,
    browser: Arc<Browser>,
    storage: MemoryStorage,
}

#[wasm_bindgen]
impl Oddsbox {
    /// With `paced`, bots take the time that people need to follow them.
    #[wasm_bindgen(constructor)]
    pub fn new(paced: bool) -> Self {
        let browser = Arc::new(Browser::default());
        let storage = MemoryStorage::default();
        let app = App::new(browser.clone(), Some(Arc::new(storage.clone())));
        Self { local: Local::new(Lobby::new(app, Carrier::Worker, paced)), browser, storage }
    }

    /// Gives `{"reply": …}` or `{"failure": …}`.
    pub fn answer(&mut self, request: &str) -> Result<String, JsError> {
        let request = serde_json::from_str(request).map_err(Failure::invalid);
        Ok(match request.and_then(|request| self.local.answer(request, Instant::now())) {
            Ok(reply) => format!(r#"{{"reply":{reply}}}"#),
            Err(failure) => format!(r#"{{"failure":{}}}"#, serde_json::to_string(&failure)?),
        })
    }

    /// Does all that is due.
    pub fn catch_up(&mut self) {
        self.local.catch_up(Instant::now());
    }

    /// The milliseconds until something is due, if anything will be.
    pub fn due_in(&self) -> Option<f64> {
        let now = Instant::now();
        self.local.due(now).map(|due| 1000.0 * due.saturating_duration_since(now).as_secs_f64())
    }

    /// The ids of the matches that no other tab may play.
    pub fn open_matches(&self) -> Vec<String> {
        self.local.open_matches().map(String::from).collect()
    }

    /// Says which matches other tabs are playing.
    pub fn set_in_use(&self, ids: Vec<String>) {
        self.storage.set_in_use(ids);
    }

    /// Of the word lists with these ids, forgets and names those that no match uses.
    pub fn drop_unused_lists(
        &self,
        ids: Vec<String>,
        chosen: Option<String>,
    ) -> Result<Vec<String>, JsError> {
        Ok(self.local.app().drop_unused_among(ids, chosen.as_deref())?)
    }

    /// Takes in a stored file.
    pub fn load(&self, file: &str) -> Result<(), JsError> {
        self.storage.load(serde_json::from_str(file)?);
        Ok(())
    }

    /// The files that have changed since this was last asked.
    pub fn take_changes(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.storage.take_changes())?)
    }

    /// Takes in the built-in word list, which a failure with the reason `needs-words` asks for.
    pub fn load_words(&self, packed: &[u8]) -> Result<(), JsError> {
        let mut index = vec![0; packed.len()];
        for (place, &byte) in columns::places(packed.len()).zip(packed) {
            index[place] = byte;
        }
        Ok(self.browser.load_words(&index)?)
    }

    /// Takes in the built-in definitions, which the reason `needs-definitions` asks for.
    pub fn load_definitions(&self, bytes: Vec<u8>) -> Result<(), JsError> {
        Ok(self.browser.load_definitions(bytes)?)
    }
}
