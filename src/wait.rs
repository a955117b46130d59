//! Waiting for a message or a moment, whichever comes first.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

/// Keys meant for a play that has just run out must not answer the next question.
pub(crate) const DEAF_AFTER_TIME_UP: Duration = Duration::from_millis(1200);

/// Long enough for another thread to hand over input that it has read already.
const HANDOVER: Duration = Duration::from_millis(1);

/// The next message, unless the moment comes or every sender has gone.
pub(crate) fn receive<T>(messages: &Receiver<T>, until: Option<Instant>) -> Option<T> {
    match until {
        Some(until) => messages.recv_timeout(until.saturating_duration_since(Instant::now())).ok(),
        None => messages.recv().ok(),
    }
}

/// The same, but `idle` is done first if there is really something to wait for.
pub(crate) fn receive_or_idle<T>(
    messages: &Receiver<T>,
    until: Option<Instant>,
    idle: impl FnOnce(),
) -> Option<T> {
    let soon = Instant::now() + HANDOVER;
    if until.is_some_and(|until| until <= soon) {
        return receive(messages, until);
    }

    receive(messages, Some(soon)).or_else(|| {
        idle();
        receive(messages, until)
    })
}

#[test]
fn idle_work_is_done_only_when_no_message_has_come() {
    let (sender, messages) = std::sync::mpsc::channel();
    sender.send("typed ahead").unwrap();

    let next = || receive_or_idle(&messages, None, || sender.send("after idling").unwrap());
    assert_eq!([next(), next()], [Some("typed ahead"), Some("after idling")]);
    assert!(messages.try_recv().is_err());
}
