//! Each open match has a thread of its own, so that none waits for another, or for any browser.

use std::collections::{HashMap, HashSet};
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::time::{Duration, Instant};

use oddsbox_app::play::Session;
use tokio::sync::{oneshot, watch};

use super::rejection::{Answer, Rejection};
use crate::terminal::output;
use crate::wait::receive_or_idle;

const MAX_ROOMS: usize = 200;
const MAX_WAITING: usize = 64;
/// A saved match that nobody is looking at is let go, so that a terminal can resume it.
const SAVED_IDLE: Duration = Duration::from_secs(60);
const UNSAVED_IDLE: Duration = Duration::from_secs(2 * 3600);

type Errand = Box<dyn FnOnce(&mut Room) + Send>;

/// A match on its thread. It is let go before anybody hears that it has closed.
pub(super) struct Room {
    pub session: Session,
    /// Set to let the match go as soon as that loses nothing.
    pub is_left: bool,
    version: watch::Sender<u64>,
}

impl Room {
    pub fn is_closing(&self) -> bool {
        self.is_left
            && self.session.table().is_saved()
            && self.session.due(Instant::now()).is_none()
    }

    fn run(mut self, visits: &Receiver<Errand>) {
        loop {
            self.catch_up();
            if self.is_closing() {
                return;
            }

            let due = self.session.due(Instant::now());
            let idle = if self.session.table().is_saved() { SAVED_IDLE } else { UNSAVED_IDLE };
            let until = due.unwrap_or(Instant::now() + idle);
            match receive_or_idle(visits, Some(until), || self.session.sync()) {
                Some(visit) => {
                    self.catch_up();
                    visit(&mut self);
                }
                None if due.is_none() => return,
                None => {}
            }
        }
    }

    fn catch_up(&mut self) {
        self.session.catch_up(Instant::now());
        self.session.new_warnings().iter().for_each(output::warn);

        let latest = self.session.version();
        self.version.send_if_modified(|version| std::mem::replace(version, latest) != latest);
    }
}

/// The way to a room from any other thread.
#[derive(Clone)]
pub(super) struct Door {
    visits: SyncSender<Errand>,
    version: watch::Receiver<u64>,
}

impl Door {
    /// Gives nothing if the room closed first.
    pub async fn visit<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Room) -> Answer<T> + Send + 'static,
    ) -> Option<Answer<T>> {
        let (reply, answer) = oneshot::channel();
        // A browser that has gone no longer wants its answer.
        let visit: Errand = Box::new(move |room| drop(reply.send(work(room))));
        if let Err(TrySendError::Full(_)) = self.visits.try_send(visit) {
            let message = format!("{MAX_WAITING} requests are waiting for this match; try again");
            return Some(Err(Rejection::busy(message)));
        }
        answer.await.ok()
    }

    /// Waits for a version other than this, and says whether the room is still open.
    pub async fn changed_from(&mut self, known: u64) -> bool {
        self.version.wait_for(|&version| version != known).await.is_ok()
    }

    pub async fn closed(&mut self) {
        while self.version.changed().await.is_ok() {}
    }

    fn is_open(&self) -> bool {
        self.version.has_changed().is_ok()
    }
}

#[derive(Default)]
pub(super) struct Rooms {
    doors: HashMap<String, Door>,
    /// The matches that their host has left. Merely watching one does not take it up again.
    left: HashSet<String>,
}

impl Rooms {
    pub fn find(&self, id: &str) -> Option<Door> {
        self.doors.get(id).filter(|door| door.is_open()).cloned()
    }

    pub fn is_left(&self, id: &str) -> bool {
        self.left.contains(id)
    }

    pub fn set_left(&mut self, id: &str, is_left: bool) {
        if is_left && self.doors.contains_key(id) {
            self.left.insert(id.into());
        } else if !is_left {
            self.left.remove(id);
        }
    }

    pub fn check_space(&mut self) -> Answer<()> {
        self.doors.retain(|_, door| door.is_open());
        if self.doors.len() >= MAX_ROOMS {
            let message = format!("{MAX_ROOMS} matches are open, which is the limit; leave some");
            return Err(Rejection::busy(message));
        }
        Ok(())
    }

    pub fn add(&mut self, session: Session) -> Answer<Door> {
        let id = session.opening().id.clone();
        let (version, versions) = watch::channel(session.version());
        let (visits, queue) = mpsc::sync_channel(MAX_WAITING);
        let open = Room { session, is_left: false, version };
        std::thread::Builder::new().spawn(move || open.run(&queue)).map_err(Rejection::internal)?;

        let door = Door { visits, version: versions };
        self.doors.insert(id, door.clone());
        Ok(door)
    }
}
