//! Each open match has a thread of its own, so that none waits for another, or for any browser.

use std::collections::{HashMap, VecDeque};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::time::{Duration, Instant};

use oddsbox_table::{Event, Table};
use tokio::sync::{oneshot, watch};

use super::failure::{Answer, Failure};
use super::locked;
use crate::terminal::output;
use crate::wait::receive;

const MAX_ROOMS: usize = 200;
const MAX_WAITING: usize = 64;
const EVENTS_KEPT: usize = 2000;
/// A saved match that nobody is looking at is let go, so that a terminal can resume it.
const SAVED_IDLE: Duration = Duration::from_secs(60);
const UNSAVED_IDLE: Duration = Duration::from_secs(2 * 3600);

type Visit = Box<dyn FnOnce(&mut Desk) + Send>;

/// A table and its latest events, on the room's thread.
pub(super) struct Desk {
    pub table: Table,
    events: VecDeque<Event>,
    pub warning: Option<String>,
    /// Differs after every change, and between any two openings of the match.
    version: watch::Sender<u64>,
    /// Set to let the match go as soon as that loses nothing.
    pub left: bool,
}

impl Desk {
    /// Tells the browsers that the table has changed.
    pub fn publish(&mut self, event: Option<Event>) {
        self.events.extend(event);
        self.events.drain(..self.events.len().saturating_sub(EVENTS_KEPT));
        if let Some(warning) = self.table.take_warning() {
            output::warn(&warning);
            self.warning = Some(warning.to_string());
        }
        self.version.send_modify(|version| *version += 1);
    }

    /// Does all that is due, so that a command is never refused for coming a moment early.
    pub fn catch_up(&mut self) {
        for _ in 0..EVENTS_KEPT / 4 {
            let Some(event) = self.table.tick(Instant::now()) else { break };
            self.publish(Some(event));
        }
    }

    pub fn version(&self) -> u64 {
        *self.version.borrow()
    }

    /// The events that are still kept, of those after the first `seen`.
    pub fn events_after(&self, seen: u64) -> impl Iterator<Item = &Event> {
        let unseen =
            self.table.record().events().saturating_sub(seen).min(self.events.len() as u64);
        self.events.iter().skip(self.events.len() - unseen as usize)
    }

    fn serve(mut self, visits: &Receiver<Visit>) {
        loop {
            self.catch_up();
            let due = self.table.due(Instant::now());
            if self.left && due.is_none() {
                return;
            }
            let idle = if self.table.is_saved() { SAVED_IDLE } else { UNSAVED_IDLE };
            match receive(visits, due.or(Some(Instant::now() + idle))) {
                Some(visit) => {
                    self.catch_up();
                    visit(&mut self);
                }
                None if due.is_none() => return,
                None => {}
            }
        }
    }
}

#[derive(Clone)]
pub(super) struct Room {
    visits: SyncSender<Visit>,
    pub changes: watch::Receiver<u64>,
}

impl Room {
    pub async fn visit<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Desk) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let (reply, answer) = oneshot::channel();
        // A browser that has gone no longer wants its answer.
        let sent = self.visits.try_send(Box::new(move |desk| drop(reply.send(work(desk)))));
        if let Err(TrySendError::Full(_)) = sent {
            return Err(Failure::busy(format!(
                "{MAX_WAITING} requests are waiting for this match; try again"
            )));
        }
        drop(sent);
        answer
            .await
            .unwrap_or_else(|_| Err(Failure::busy("the match was just being put away; try again")))
    }

    fn is_open(&self) -> bool {
        self.changes.has_changed().is_ok()
    }
}

pub(super) struct Rooms {
    open: Mutex<HashMap<String, Room>>,
    /// Held while a saved match is opened, so that two browsers do not both try.
    pub opening: tokio::sync::Mutex<()>,
    paced: bool,
}

impl Rooms {
    pub fn new(paced: bool) -> Self {
        Self { open: Mutex::default(), opening: tokio::sync::Mutex::default(), paced }
    }

    pub fn find(&self, id: &str) -> Option<Room> {
        locked(&self.open).get(id).filter(|room| room.is_open()).cloned()
    }

    pub fn add(&self, mut table: Table) -> Answer<Room> {
        let mut open = locked(&self.open);
        open.retain(|_, room| room.is_open());
        if open.len() >= MAX_ROOMS {
            return Err(Failure::busy(format!(
                "{MAX_ROOMS} matches are open, which is the limit; leave some"
            )));
        }
        table.set_paced(self.paced);
        let id = table.record().opening().id.clone();
        let (version, changes) =
            watch::channel(jiff::Timestamp::now().as_microsecond().unsigned_abs());
        let (visits, queue) = mpsc::sync_channel(MAX_WAITING);
        let desk = Desk { table, events: VecDeque::new(), warning: None, version, left: false };
        std::thread::Builder::new().spawn(move || desk.serve(&queue)).map_err(Failure::internal)?;
        let room = Room { visits, changes };
        open.insert(id, room.clone());
        Ok(room)
    }
}
