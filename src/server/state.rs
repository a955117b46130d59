//! What all requests share, and what both sets of routes do with it.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use oddsbox_app::api::{Lobby, NewMatch, Opened};
use oddsbox_app::play::Session;
use oddsbox_app::{App, Failure};
use oddsbox_table::{Observer, Sight};
use tokio::sync::{Notify, Semaphore};

use super::addresses::Addresses;
use super::rejection::{Answer, Rejection};
use super::rooms::{Door, Rooms};
use super::tokens::Tokens;

/// Reading every journal and running an invasion take turns, so that moves are never starved.
const HEAVY_AT_ONCE: usize = 2;
/// How long a poll waits for a change. Phones and proxies drop a connection that is silent longer.
pub(super) const POLL_TIME: Duration = Duration::from_secs(20);
/// A room can close between being found and being visited.
const VISIT_ATTEMPTS: usize = 3;

pub(super) struct Server {
    pub lobby: Lobby,
    pub addresses: Addresses,
    tokens: Mutex<Tokens>,
    rooms: Mutex<Rooms>,
    /// The matches that a page has shown. It outlasts their rooms, which close while a phone sleeps.
    on_a_page: Mutex<HashSet<String>>,
    /// Held while a saved match is opened, so that two browsers do not both try.
    opening: Mutex<()>,
    match_taken_up: Notify,
    heavy: Arc<Semaphore>,
}

/// Why a match is visited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// It takes up a match that the host had left.
    Play,
    /// It leaves such a match free for a terminal.
    Watch,
}

impl Purpose {
    /// A host who has no version of the match yet has just come to play it.
    pub fn of_look(observer: Observer, known_version: Option<u64>) -> Self {
        if observer == Observer::Host && known_version.is_none() { Self::Play } else { Self::Watch }
    }
}

impl Server {
    pub fn new(lobby: Lobby, tokens: Tokens, addresses: Addresses) -> Self {
        Self {
            lobby,
            addresses,
            tokens: tokens.into(),
            rooms: Mutex::default(),
            on_a_page: Mutex::default(),
            opening: Mutex::default(),
            match_taken_up: Notify::new(),
            heavy: Semaphore::new(HEAVY_AT_ONCE).into(),
        }
    }

    pub fn tokens(&self) -> MutexGuard<'_, Tokens> {
        locked(&self.tokens)
    }

    pub fn note_on_a_page(&self, session: &Session) {
        locked(&self.on_a_page).insert(session.opening().id.clone());
    }

    pub fn is_on_a_page(&self, session: &Session) -> bool {
        locked(&self.on_a_page).contains(&session.opening().id)
    }

    /// Runs work that may take a while, off the threads that answer requests.
    pub async fn heavy<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Self) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let server = self.clone();
        in_turn(&self.heavy, move || work(&server)).await?
    }

    /// Gives the new match's id.
    pub async fn start(
        self: &Arc<Self>,
        new: NewMatch,
        once: Option<String>,
        waits_to_close: bool,
    ) -> Answer<String> {
        self.heavy(move |server| {
            locked(&server.rooms).check_space()?;
            let mut session = match server.lobby.start(new, once.as_deref())? {
                Opened::New(session) => session,
                Opened::Before(id) => return Ok(id),
            };
            session.set_waits_to_close(waits_to_close);

            let id = session.opening().id.clone();
            locked(&server.rooms).add(*session)?;
            Ok(id)
        })
        .await
    }

    /// Does something in a match's room, which is opened from its journal if need be.
    pub async fn visit<T: Send + 'static>(
        self: &Arc<Self>,
        id: &str,
        observer: Observer,
        purpose: Purpose,
        work: impl FnOnce(&mut Session) -> Result<T, Failure> + Clone + Send + 'static,
    ) -> Answer<T> {
        if purpose == Purpose::Play {
            locked(&self.rooms).set_left(id, false);
            self.match_taken_up.notify_waiters();
        }

        for _ in 0..VISIT_ATTEMPTS {
            let mut door = self.door(id, observer).await?;
            let is_left = locked(&self.rooms).is_left(id);
            let work = work.clone();
            let visited = door.visit(move |open| {
                open.is_left = is_left;
                open.session.check_seated(observer)?;
                Ok(work(&mut open.session)?)
            });
            match visited.await {
                Some(answer) => return answer,
                None => door.closed().await,
            }
        }
        Err(Rejection::busy("the match was just being put away; try again"))
    }

    /// Returns once the match may differ from this version, which can be never.
    pub async fn wait_for_change(&self, id: &str, version: u64) {
        loop {
            let taken_up = self.match_taken_up.notified();
            let door = locked(&self.rooms).find(id);
            if let Some(mut door) = door
                && door.changed_from(version).await
            {
                return;
            }
            if !locked(&self.rooms).is_left(id) {
                return;
            }
            taken_up.await;
        }
    }

    /// Tells an open room that somebody is still looking.
    pub async fn keep_open(&self, id: &str) {
        let Some(door) = locked(&self.rooms).find(id) else { return };
        door.visit(|_| Ok(())).await;
    }

    /// Reads a match without opening it. An open one is there even where it cannot be saved.
    pub async fn look<T: Send + 'static>(
        self: &Arc<Self>,
        id: String,
        observer: Observer,
        work: impl FnOnce(&App, Sight<'_>) -> Result<T, Failure> + Clone + Send + 'static,
    ) -> Answer<T> {
        let door = locked(&self.rooms).find(&id);
        if let Some(door) = door {
            let (app, work) = (self.lobby.app.clone(), work.clone());
            let visited =
                door.visit(move |room| Ok(work(&app, room.session.table().sight(observer))?));
            if let Some(answer) = visited.await {
                return answer;
            }
        }
        self.heavy(move |server| Ok(server.lobby.look_at_saved(&id, observer, work)?)).await
    }

    /// Lets a saved match go, at once unless a clock is running or a bot is playing.
    pub async fn leave(&self, id: &str) {
        locked(&self.rooms).set_left(id, true);
        let Some(mut door) = locked(&self.rooms).find(id) else { return };
        let visited = door.visit(|open| {
            open.is_left = true;
            Ok(open.is_closing())
        });
        if let Some(Ok(true)) = visited.await {
            door.closed().await;
        }
    }

    async fn door(self: &Arc<Self>, id: &str, observer: Observer) -> Answer<Door> {
        if let Some(door) = locked(&self.rooms).find(id) {
            return Ok(door);
        }
        let id = id.to_owned();
        self.heavy(move |server| server.reopen(&id, observer)).await
    }

    fn reopen(&self, id: &str, observer: Observer) -> Answer<Door> {
        let _opening = locked(&self.opening);
        if let Some(door) = locked(&self.rooms).find(id) {
            return Ok(door);
        }

        locked(&self.rooms).check_space()?;
        let mut session = self.lobby.reopen(id, observer)?;
        for seat in self.tokens().invited(id) {
            session.give_to_guest(seat);
        }

        locked(&self.rooms).add(session)
    }
}

/// The turn goes with the work, so a request that is abandoned does not give it back early.
async fn in_turn<T: Send + 'static>(
    turns: &Arc<Semaphore>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Answer<T> {
    let turn = turns.clone().acquire_owned().await.map_err(Rejection::internal)?;
    let worker = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        work()
    });
    worker.await.map_err(Rejection::internal)
}

/// What these locks guard is whole between any two statements, so a poisoned one is still good.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn an_abandoned_request_keeps_its_turn_until_its_work_ends() {
        let runtime = tokio::runtime::Builder::new_multi_thread().build().unwrap();
        let turns = Arc::new(Semaphore::new(1));
        let (began, has_begun) = mpsc::channel();
        let (finish, may_finish) = mpsc::channel::<()>();

        let shared = turns.clone();
        let work = move || began.send(()).map(|()| may_finish.recv());
        let request = runtime.spawn(async move { in_turn(&shared, work).await.is_ok() });
        has_begun.recv().unwrap();
        request.abort();
        assert!(runtime.block_on(request).unwrap_err().is_cancelled());
        assert_eq!(turns.available_permits(), 0);

        finish.send(()).unwrap();
        assert!(runtime.block_on(turns.acquire()).is_ok());
    }
}
