//! Where matches are started and opened, and what the requests share that need no match.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use jiff::civil::Date;
use oddsbox_table::{Game, Observer, Settings, Sight};

use super::home::HomeScreen;
use super::{Started, told_to};
use crate::challenge::{Accepted, Welcome};
use crate::forms::{Fields, Plan, SeedChoice, TableGame, filled};
use crate::invasion::screen::Invasions;
use crate::play::Session;
use crate::quackey::daily::{self, DailyResult};
use crate::{App, Failure};

const STARTS_REMEMBERED: usize = 64;

/// What carries the requests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Carrier {
    Server,
    /// The browser's own worker, which loads only some of its storage at a time.
    Worker,
}

pub struct Lobby {
    pub app: App,
    pub invasions: Invasions,
    pub(super) carrier: Carrier,
    paced: bool,
    /// The `once` of each of the latest starts, and the id of its match.
    starts: Mutex<VecDeque<(String, String)>>,
}

pub struct NewMatch {
    pub settings: Settings,
    seed: SeedChoice,
}

impl NewMatch {
    /// As a request gives it, which can name no file.
    pub fn asked_for(game: TableGame, fields: &Fields) -> Result<Self, Failure> {
        match filled(game.into(), fields)?.plan()? {
            Plan::Match { settings, seed, .. } => Ok(Self { settings: *settings, seed }),
            Plan::Invasion { .. } => Err(Failure::invalid("that is not a match")),
        }
    }

    /// Another like this one, with its word list even where that is a file.
    pub fn after(session: &Session) -> Result<Self, Failure> {
        Ok(Self { settings: session.rematch()?, seed: SeedChoice::Fresh })
    }
}

pub enum Opened {
    New(Box<Session>),
    /// The id of the match that the same request has started already.
    Before(String),
}

impl Lobby {
    /// With `paced`, bots take the time that people need to follow them.
    pub fn new(app: App, carrier: Carrier, paced: bool) -> Self {
        Self {
            invasions: Invasions::new(app.clone()),
            app,
            carrier,
            paced,
            starts: Mutex::default(),
        }
    }

    pub fn home(&self, today: Option<Date>, has_guests: impl Fn(&str) -> bool) -> HomeScreen {
        HomeScreen::of(&self.app, self.app.today_at(today), has_guests)
    }

    pub fn daily(&self, date: Option<Date>, today: Option<Date>) -> Result<Started, Failure> {
        // One at a time, so that a second request finds the match of the first.
        let _starting = self.starts.lock().unwrap_or_else(PoisonError::into_inner);
        let today = self.app.today_at(today);
        let records = self.app.records();
        let name = records.player_or_guess();
        if let Some(id) = daily::unfinished(&records, name, date.unwrap_or(today)) {
            return Ok(Started { id: id.into() });
        }

        Ok(Started { id: daily::start(&self.app, name, date, today)?.save_or_fail()? })
    }

    pub fn welcome(&self, link: &str, today: Option<Date>) -> Result<Welcome, Failure> {
        self.app.welcome(link, self.app.records().chosen_player(), self.app.today_at(today))
    }

    pub fn accept(&self, link: &str, today: Option<Date>) -> Result<Accepted, Failure> {
        // As for a daily.
        let _starting = self.starts.lock().unwrap_or_else(PoisonError::into_inner);
        self.app.accept(link, self.app.records().player_or_guess(), self.app.today_at(today))
    }

    pub fn daily_result(
        &self,
        id: &str,
        today: Option<Date>,
    ) -> Result<Option<DailyResult>, Failure> {
        Ok(daily::result(&self.app, &self.app.read(id)?, self.app.today_at(today)))
    }

    /// Reads a match that is not open.
    pub fn look_at_saved<T>(
        &self,
        id: &str,
        observer: Observer,
        look: impl FnOnce(&App, Sight<'_>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let record = self.app.read(id).map_err(|failure| told_to(observer, failure))?;
        look(&self.app, Sight::of_saved(&record, observer))
    }

    pub(super) fn keep_list(&self, file_name: &str, text: &str) -> Result<String, Failure> {
        let name = self.app.keep_list(file_name, text)?;
        self.drop_unused_lists(Some(&name));
        Ok(name)
    }

    /// A worker does this for itself, once it has loaded every match.
    fn drop_unused_lists(&self, chosen: Option<&str>) {
        if self.carrier == Carrier::Server {
            self.app.drop_unused_lists(chosen);
        }
    }

    /// A match is saved at once, so that Back, a reload or a restart finds it.
    pub fn start(
        &self,
        NewMatch { settings, seed }: NewMatch,
        once: Option<&str>,
    ) -> Result<Opened, Failure> {
        let mut starts = self.starts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, id)) = starts.iter().find(|(known, _)| Some(known.as_str()) == once) {
            return Ok(Opened::Before(id.clone()));
        }

        let mut session = self.app.start(settings, &seed)?;
        self.prepare(&mut session);
        session.save();
        self.drop_unused_lists(match &session.opening().settings.game {
            Game::Quackey(game) => game.word_list.path.as_deref(),
            Game::Box(_) => None,
        });

        if let Some(once) = once {
            starts.push_front((once.into(), session.opening().id.clone()));
            starts.truncate(STARTS_REMEMBERED);
        }
        Ok(Opened::New(session.into()))
    }

    /// A saved match, finished or not.
    pub fn reopen(&self, id: &str, observer: Observer) -> Result<Session, Failure> {
        let mut session = self.app.reopen(id).map_err(|failure| told_to(observer, failure))?;
        if session.opening().id != id {
            return Err(Failure::invalid("give the match's whole id"));
        }
        self.prepare(&mut session);
        Ok(session)
    }

    fn prepare(&self, session: &mut Session) {
        session.set_paced(self.paced);
        session.set_waits_to_close(true);
    }
}
