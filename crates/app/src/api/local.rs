//! Carries the page's requests where there is no server: one host, one thread, and no guests.

use std::collections::BTreeMap;

use oddsbox_table::Observer;
use web_time::Instant;

use super::{Caller, Job, Lobby, NewMatch, Opened, Reply, Request, Started, json};
use crate::play::Session;
use crate::{App, Failure};

pub struct Local {
    lobby: Lobby,
    open: BTreeMap<String, Session>,
    /// The match on the screen. Any other is let go once its clock and its bots have stopped.
    shown: Option<String>,
}

impl Local {
    pub fn new(lobby: Lobby) -> Self {
        Self { lobby, open: BTreeMap::new(), shown: None }
    }

    pub fn app(&self) -> &App {
        &self.lobby.app
    }

    /// A watch does not wait here: with no change, its reply is null at once.
    pub fn answer(&mut self, request: Request, now: Instant) -> Reply {
        self.note_screen(&request);
        self.catch_up(now);

        match Job::of(request, Caller::Host)? {
            Job::InLobby(work) => work(&self.lobby),
            Job::Home { today } => json(&self.lobby.home(today, |_| false)),
            Job::Start { game, fields, once } => {
                let opened = self.lobby.start(NewMatch::asked_for(game, &fields)?, Some(&once))?;
                json(&self.keep(opened))
            }
            Job::Look { id, observer, work } => match self.open.get(&id) {
                Some(session) => work(&self.lobby.app, session.table().sight(observer)),
                None => self.lobby.look_at_saved(&id, observer, &*work),
            },
            Job::Play { id, work, .. } => work(self.session(&id, now)?, now),
            Job::Watch { id, version, work, .. } => {
                let session = self.session(&id, now)?;
                if version == Some(session.version()) { json(&()) } else { work(session, now) }
            }
            Job::Leave { .. } => json(&()),
            Job::Rematch { id, once } => {
                let next = NewMatch::after(self.session(&id, now)?)?;
                let opened = self.lobby.start(next, Some(&once))?;
                json(&self.keep(opened))
            }
            Job::Invite { .. } | Job::Withdraw { .. } => {
                Err(Failure::invalid("invitations need `oddsbox serve`"))
            }
        }
    }

    /// Does all that is due.
    pub fn catch_up(&mut self, now: Instant) {
        for session in self.open.values_mut() {
            session.catch_up(now);
        }
        let shown = self.shown.as_ref();
        self.open.retain(|id, session| Some(id) == shown || session.due(now).is_some());
    }

    /// When [`Local::catch_up`] next has something to do.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        self.open.values().filter_map(|session| session.due(now)).min()
    }

    /// The matches that nothing else may play.
    pub fn open_matches(&self) -> impl Iterator<Item = &str> {
        self.open.keys().map(String::as_str)
    }

    /// A tab shows one screen at a time, so each request tells which match is on it.
    fn note_screen(&mut self, request: &Request) {
        match request {
            // These are shown over a screen, which stays.
            Request::Define { .. } | Request::MakeChallenge { .. } => {}
            Request::Watch { id, .. }
            | Request::Move { id, .. }
            | Request::Hint { id, .. }
            | Request::Review { id, .. }
            | Request::DailyResult { id, .. } => self.shown = Some(id.clone()),
            // A match whose clock is still running must not write over what is imported.
            Request::Import { .. } | Request::KeepWay { .. } => self.open.clear(),
            _ => self.shown = None,
        }
    }

    fn keep(&mut self, opened: Opened) -> Started {
        let id = match opened {
            Opened::Before(id) => id,
            Opened::New(session) => {
                let id = session.opening().id.clone();
                self.open.insert(id.clone(), *session);
                id
            }
        };
        self.shown = Some(id.clone());
        Started { id }
    }

    fn session(&mut self, id: &str, now: Instant) -> Result<&mut Session, Failure> {
        let session = match self.open.remove(id) {
            Some(session) => session,
            None => self.lobby.reopen(id, Observer::Host)?,
        };
        let session = self.open.entry(id.into()).or_insert(session);
        session.catch_up(now);
        Ok(session)
    }
}
