//! Waiting for a message or a moment, whichever comes first.

use std::sync::mpsc::Receiver;
use std::time::Instant;

/// The next message, unless the moment comes or every sender has gone.
pub(crate) fn receive<T>(messages: &Receiver<T>, until: Option<Instant>) -> Option<T> {
    match until {
        Some(until) => messages.recv_timeout(until.saturating_duration_since(Instant::now())).ok(),
        None => messages.recv().ok(),
    }
}
