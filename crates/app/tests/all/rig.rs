//! A device with a calendar that the test turns.

use std::sync::{Arc, Mutex};

use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use oddsbox_app::forms::SeedChoice;
use oddsbox_app::play::{Order, Session};
use oddsbox_app::quackey::daily;
use oddsbox_app::quackey::daily::DailyResult;
use oddsbox_app::quackey::study::Sitting;
use oddsbox_app::{App, Failure, MemoryStorage, Platform};
use oddsbox_chance::Seat;
use oddsbox_quackey::{Dictionary, WordList};
use oddsbox_table::{Action, Ask, Game, Observer, QuackeySettings, Settings};
use web_time::Instant;

struct Calendar {
    now: Mutex<Timestamp>,
    hours_ahead: i8,
    words: Arc<WordList>,
}

impl Platform for Calendar {
    /// No two moments are the same.
    fn now(&self) -> Timestamp {
        let mut now = self.now.lock().unwrap();
        *now += SignedDuration::from_millis(1);
        *now
    }

    fn local(&self, moment: Timestamp) -> DateTime {
        Offset::constant(self.hours_ahead).to_datetime(moment)
    }

    fn entropy(&self) -> Result<u64, Failure> {
        Ok(self.now().as_millisecond().unsigned_abs())
    }

    fn word_file(&self, path: &str) -> Result<String, Failure> {
        Err(Failure::unavailable(format!("there is no file {path}")))
    }

    fn built_in_words(&self) -> Result<Arc<WordList>, Failure> {
        Ok(self.words.clone())
    }

    fn dictionary(&self) -> Result<Arc<Dictionary>, Failure> {
        Ok(Dictionary::built_in().into())
    }
}

pub struct Player {
    pub app: App,
    calendar: Arc<Calendar>,
}

impl Player {
    pub fn at(moment: &str, hours_ahead: i8) -> Self {
        let now = Mutex::new(moment.parse().unwrap());
        let calendar = Arc::new(Calendar { now, hours_ahead, words: WordList::built_in().into() });
        Self { app: App::new(calendar.clone(), Some(Arc::new(MemoryStorage::default()))), calendar }
    }

    pub fn wait(&self, hours: i64) {
        *self.calendar.now.lock().unwrap() += SignedDuration::from_hours(hours);
    }

    pub fn open_daily(&self, date: Option<Date>) -> Result<Session, Failure> {
        daily::open(&self.app, &self.app.records(), "Ann", date, self.app.today())
    }

    pub fn begin(&self, date: Option<&str>) -> Session {
        let date = date.map(|date| date.parse().unwrap());
        let mut session = self.open_daily(date).unwrap();
        act(&mut session, Action::Ready).unwrap();
        session
    }

    pub fn finish(&self, mut session: Session) -> DailyResult {
        act(&mut session, Action::Done).unwrap();
        daily::result(&self.app, session.record(), self.app.today()).unwrap()
    }

    pub fn play(&self, date: Option<&str>) -> (bool, usize) {
        let result = self.finish(self.begin(date));
        (result.first, result.streak)
    }

    pub fn miss_all_of(&self, letters: &str) {
        let game = QuackeySettings {
            letters: Some(letters.parse().unwrap()),
            ..QuackeySettings::default()
        };
        let settings = Settings::new("Ann".parse().unwrap(), Game::Quackey(game));
        let mut session = self.app.start(settings, &SeedChoice::Fresh).unwrap();
        act(&mut session, Action::Ready).unwrap();
        act(&mut session, Action::Done).unwrap();
    }

    pub fn study(&self) -> Sitting {
        self.study_as("ann")
    }

    pub fn study_as(&self, name: &str) -> Sitting {
        Sitting::open(&self.app, &self.app.records(), name, None).unwrap()
    }

    pub fn due(&self) -> usize {
        self.study().question().map_or(0, |question| question.due)
    }
}

pub fn act(session: &mut Session, action: Action) -> Result<(), Failure> {
    let now = Instant::now();
    while session.tick(now).is_some() {}
    session.carry_out(Observer::Host, Order::new(Seat::FIRST, action), now)?;
    while session.tick(now).is_some() {}
    Ok(())
}

/// Plays Shut the Box by the first move that fits, until it ends or offers another round.
pub fn play_out(session: &mut Session) {
    let now = Instant::now();
    loop {
        while session.tick(now).is_some() {}
        let Some(prompt) = session.table().prompt() else { return };
        let action = match prompt.ask {
            Ask::Again => return,
            Ask::Tiles { moves, .. } => Action::Shut { tiles: moves[0].numbers() },
            _ => Action::Roll { dice: None },
        };
        session.carry_out(Observer::Host, Order::new(prompt.seat, action), now).unwrap();
    }
}
