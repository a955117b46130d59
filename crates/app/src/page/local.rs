//! Answers the page where there is no server: one host, one thread, and no guests.

use std::collections::BTreeMap;

use oddsbox_table::Observer;
use serde::Serialize;
use web_time::Instant;

use super::{Caller, CardScreen, Hello, Lobby, Opened, Request, Room, Started, StudyScreen};
use crate::{App, Failure};

pub struct Local {
    lobby: Lobby,
    rooms: BTreeMap<String, Room>,
    /// The match on the screen. Any other is let go once its clock and its bots have stopped.
    shown: Option<String>,
}

impl Local {
    pub fn new(lobby: Lobby) -> Self {
        Self { lobby, rooms: BTreeMap::new(), shown: None }
    }

    pub fn app(&self) -> &App {
        self.lobby.app()
    }

    /// The reply as JSON. A watch does not wait here: with no change, its reply is null at once.
    pub fn answer(&mut self, request: Request, now: Instant) -> Result<String, Failure> {
        // A definition is shown over a screen, which stays.
        if !matches!(request, Request::Define { .. }) {
            self.shown = shown_by(&request);
        }
        self.catch_up(now);

        let lobby = &self.lobby;
        match request {
            Request::Hello => json(&Hello { caller: Caller::Host, has_server: false }),
            Request::Home { name, today } => json(&lobby.home(name.as_deref(), today)),
            Request::Setup { game, fields } => json(&lobby.setup(game, &fields)?),
            Request::Card { fields, goal } => json(&CardScreen::of(&fields, goal)?),
            Request::Start { game, fields, once } => {
                let opened = lobby.start(game, &fields, Some(&once))?;
                json(&self.keep(opened))
            }
            Request::History { most, only_unfinished } => {
                json(&lobby.history(most, only_unfinished))
            }
            Request::Stats { today } => json(&lobby.stats(today)),
            Request::Daily { name, date, today } => json(&lobby.daily(&name, date, today)?),
            Request::DailyResult { id, today } => json(&lobby.daily_result(&id, today)?),
            Request::Study { request } => json(&StudyScreen::of(lobby.app(), request)?),
            Request::Export => json(&lobby.app().export()?),
            Request::Import { text } => {
                // A match whose clock is still running must not write over what is imported.
                self.rooms.clear();
                json(&lobby.app().import(&text)?)
            }
            Request::KeepList { file_name, text } => {
                json(&lobby.app().keep_list(&file_name, &text)?)
            }
            Request::Invasion { which } => json(&lobby.invasions().story(which)?),
            Request::InvasionTurns { which, from } => json(&lobby.invasions().turns(which, from)?),
            Request::InvasionOdds { which } => json(&lobby.invasions().odds(which)?),
            Request::Review { id, most } => match self.rooms.get(&id) {
                Some(room) => json(&room.review(Observer::Host, most)),
                None => json(&lobby.review(&id, Observer::Host, most)?),
            },
            Request::Watch { id, version, seen } => {
                let room = self.room(&id, now)?;
                if version == Some(room.version().to_string()) {
                    return json(&());
                }
                json(&room.screen(Observer::Host, seen, now)?)
            }
            Request::Move { id, r#move } => {
                json(&self.room(&id, now)?.make_move(Observer::Host, r#move, now)?)
            }
            Request::Define { word, id } => match self.rooms.get(&id) {
                Some(room) => json(&room.define(Observer::Host, &word)?),
                None => json(&lobby.define(&id, Observer::Host, &word)?),
            },
            Request::Leave { .. } => json(&()),
            Request::Invite { .. } => Err(Failure::invalid("invitations need `oddsbox serve`")),
        }
    }

    /// Does all that is due.
    pub fn catch_up(&mut self, now: Instant) {
        for room in self.rooms.values_mut() {
            room.catch_up(now);
        }
        let shown = self.shown.as_ref();
        self.rooms.retain(|id, room| Some(id) == shown || room.session().due(now).is_some());
    }

    /// When [`Local::catch_up`] next has something to do.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        self.rooms.values().filter_map(|room| room.session().due(now)).min()
    }

    /// The matches that nothing else may play.
    pub fn open_matches(&self) -> impl Iterator<Item = &str> {
        self.rooms.keys().map(String::as_str)
    }

    fn keep(&mut self, opened: Opened) -> Started {
        let id = match opened {
            Opened::Before(id) => id,
            Opened::New(room) => {
                let id = room.session().opening().id.clone();
                self.rooms.insert(id.clone(), *room);
                id
            }
        };
        self.shown = Some(id.clone());
        Started { id }
    }

    fn room(&mut self, id: &str, now: Instant) -> Result<&mut Room, Failure> {
        let room = match self.rooms.remove(id) {
            Some(room) => room,
            None => self.lobby.reopen(id, Observer::Host)?,
        };
        let room = self.rooms.entry(id.into()).or_insert(room);
        room.catch_up(now);
        Ok(room)
    }
}

/// A tab shows one screen at a time, so each request tells which match is on it.
fn shown_by(request: &Request) -> Option<String> {
    match request {
        Request::Watch { id, .. }
        | Request::Move { id, .. }
        | Request::Review { id, .. }
        | Request::DailyResult { id, .. } => Some(id.clone()),
        _ => None,
    }
}

fn json(reply: &impl Serialize) -> Result<String, Failure> {
    serde_json::to_string(reply).map_err(Failure::unavailable)
}
