//! Keeps the work of the latest few invasions, so that each request goes on from the one before.

use std::sync::{Mutex, PoisonError};

const MOST_KEPT: usize = 4;

pub(super) struct Recent<K, T>(Mutex<Vec<(K, T)>>);

impl<K: PartialEq, T> Recent<K, T> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    pub fn take(&self, wanted: &K) -> Option<T> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let place = kept.iter().position(|(key, _)| key == wanted)?;
        Some(kept.remove(place).1)
    }

    pub fn keep(&self, key: K, work: T) {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.insert(0, (key, work));
        kept.truncate(MOST_KEPT);
    }
}
