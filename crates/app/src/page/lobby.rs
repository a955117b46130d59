//! Answers the requests that need no open match.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use jiff::civil::Date;
use oddsbox_table::{Observer, Sight};

use super::caller::told_to;
use super::home::HomeScreen;
use super::invasion::Invasions;
use super::records::{HistoryScreen, StatsScreen};
use super::setup::{SetupScreen, filled};
use super::{Fields, Room, Started};
use crate::daily::{self, DailyResult};
use crate::settings::{GameName, Plan, TableGame, in_form_words};
use crate::wording::Review;
use crate::{App, Failure, FailureKind};

const STARTS_REMEMBERED: usize = 64;

pub struct Lobby {
    app: App,
    paced: bool,
    invasions: Invasions,
    /// The `once` of each of the latest starts, and the id of its match.
    starts: Mutex<VecDeque<(String, String)>>,
}

pub enum Opened {
    New(Box<Room>),
    /// The id of the match that the same request has started already.
    Before(String),
}

impl Lobby {
    /// With `paced`, bots take the time that people need to follow them.
    pub fn new(app: App, paced: bool) -> Self {
        Self { invasions: Invasions::new(app.clone()), app, paced, starts: Mutex::default() }
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn home(&self, name: Option<&str>, today: Option<Date>) -> HomeScreen {
        HomeScreen::of(&self.app, name, self.today(today))
    }

    pub fn setup(&self, game: GameName, fields: &Fields) -> Result<SetupScreen, Failure> {
        SetupScreen::of(&self.app, &filled(game, fields)?)
    }

    pub fn history(&self, most: usize, only_unfinished: bool) -> HistoryScreen {
        HistoryScreen::of(&self.app, most, only_unfinished)
    }

    pub fn stats(&self, today: Option<Date>) -> StatsScreen {
        StatsScreen::of(self.app.records(), self.today(today))
    }

    pub fn daily(
        &self,
        name: &str,
        date: Option<Date>,
        today: Option<Date>,
    ) -> Result<Started, Failure> {
        // One at a time, so that a second request finds the match of the first.
        let _starting = self.starts.lock().unwrap_or_else(PoisonError::into_inner);
        let today = self.today(today);
        if let Some(id) = daily::unfinished(&self.app.records(), name, date.unwrap_or(today)) {
            return Ok(Started { id: id.into() });
        }

        let mut session = daily::start(&self.app, name, date, today)?;
        session.save();
        match session.take_warning() {
            Some(cause) if !session.is_saved() => Err(Failure::unavailable(cause)),
            _ => Ok(Started { id: session.opening().id.clone() }),
        }
    }

    pub fn daily_result(
        &self,
        id: &str,
        today: Option<Date>,
    ) -> Result<Option<DailyResult>, Failure> {
        Ok(daily::result(&self.app, &self.app.read(id)?, self.today(today)))
    }

    /// A browser may be in another time zone than its server, but no zone is further off than this.
    fn today(&self, browsers: Option<Date>) -> Date {
        let own = self.app.today();
        browsers.filter(|&date| (date - own).get_days().abs() <= 2).unwrap_or(own)
    }

    pub fn invasions(&self) -> &Invasions {
        &self.invasions
    }

    /// Of a match that has no room open.
    pub fn review(&self, id: &str, observer: Observer, most: usize) -> Result<Review, Failure> {
        let record = self.app.read(id).map_err(|failure| told_to(observer, failure))?;
        Ok(self.app.review_saved(&record, observer, most))
    }

    /// Of a word in a match that has no room open.
    pub fn define(
        &self,
        id: &str,
        observer: Observer,
        typed: &str,
    ) -> Result<Option<String>, Failure> {
        let record = self.app.read(id).map_err(|failure| told_to(observer, failure))?;
        let definition = self.app.define(Sight::of_saved(&record, observer), typed);
        definition.map_err(|failure| told_to(observer, failure))
    }

    /// A match is saved at once, so that Back, a reload or a restart finds it.
    pub fn start(
        &self,
        game: TableGame,
        fields: &Fields,
        once: Option<&str>,
    ) -> Result<Opened, Failure> {
        let mut starts = self.starts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, id)) = starts.iter().find(|(known, _)| Some(known.as_str()) == once) {
            return Ok(Opened::Before(id.clone()));
        }

        let form = filled(game.into(), fields)?;
        let Plan::Match { settings, seed, .. } = form.plan()? else {
            return Err(Failure::invalid("that is not a match"));
        };
        let mut session = self.app.start(*settings, &seed).map_err(|failure| {
            if failure.field.is_some() {
                return form.with_label(failure);
            }
            let is_forms_fault = failure.kind == FailureKind::Invalid;
            if is_forms_fault { in_form_words(game.into(), failure) } else { failure }
        })?;
        session.set_paced(self.paced);
        session.save();

        if let Some(once) = once {
            starts.push_front((once.into(), session.opening().id.clone()));
            starts.truncate(STARTS_REMEMBERED);
        }
        Ok(Opened::New(Room::new(self.app.clone(), session).into()))
    }

    /// The room of a saved match, finished or not.
    pub fn reopen(&self, id: &str, observer: Observer) -> Result<Room, Failure> {
        let mut session = self.app.reopen(id).map_err(|failure| told_to(observer, failure))?;
        if session.opening().id != id {
            return Err(Failure::invalid("give the match's whole id"));
        }
        session.set_paced(self.paced);
        Ok(Room::new(self.app.clone(), session))
    }
}
