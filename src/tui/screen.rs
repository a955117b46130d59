//! What every screen does, and what it may ask of the window.

use std::sync::Arc;
use std::time::Instant;

use oddsbox_app::App;
use oddsbox_app::Failure;
use oddsbox_app::forms::{MatchDraft, SeedChoice};
use oddsbox_app::play::{MatchScreen, Order, Question};
use oddsbox_app::players::Roster;
use oddsbox_app::quackey::Practice;
use oddsbox_app::records::Records;
use oddsbox_app::records::transfer::TwoWays;
use oddsbox_app::text::Section;
use oddsbox_table::{Action, Seat, Summary};
use ratatui::crossterm::event::MouseEvent;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::input::{Binding, ENTER, Input};
use super::messages::{RecordsEdit, Reply, Request};
use crate::terminal::output::Look;

pub(super) trait Screen {
    fn title(&self) -> String;

    /// The match that it shows, if it is a table.
    fn table(&self) -> Option<&MatchScreen> {
        None
    }

    /// What to show at the right of the title.
    fn subtitle(&self) -> String {
        self.table().map(|table| table.rules.clone()).unwrap_or_default()
    }

    /// What to show after that if there is room for all of both. The help always has it.
    fn aside(&self) -> Option<String> {
        Some(format!("seed {}", self.table()?.host.as_ref()?.seed))
    }

    /// The keys that work now, the most useful first.
    fn bindings(&self) -> Vec<Binding>;

    /// The help, above the keys.
    fn help(&self) -> Vec<Section>;

    /// Escape and `?` are the window's, unless the screen is taking text.
    fn takes_text(&self) -> bool {
        false
    }

    /// What a drag or the wheel means here, where that is not the usual thing.
    fn gesture(&self, _mouse: MouseEvent) -> Option<Input> {
        None
    }

    fn input(&mut self, input: Input, context: &mut Context);

    fn receive(&mut self, _reply: &Reply, _context: &mut Context) {}

    /// Moves on whatever goes by the clock.
    fn animate(&mut self, _context: &mut Context) {}

    /// When it next needs drawing, if something on it is moving.
    fn next_frame(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// Whether it shows the worker's match or invasion.
    fn is_game(&self) -> bool {
        self.table().is_some()
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, context: &Context);
}

/// What the screens share, and what they have asked of the window.
pub(super) struct Context {
    /// For seeds and dates alone. Anything slower is a request.
    pub app: App,
    pub look: Look,
    pub now: Instant,
    /// Once they have been read.
    pub records: Option<Arc<Records>>,
    pub practice: Option<Practice>,
    pub roster: Roster,
    pub two_ways: Vec<TwoWays>,
    /// Whether a change has been asked for that the records here do not show yet.
    pub is_changing: bool,
    pub requests: Vec<Request>,
    pub screen_to_open: Option<Box<dyn Screen>>,
    pub should_leave: bool,
    pub should_ring: bool,
    pub failure: Option<String>,
}

impl Context {
    pub fn new(app: App, look: Look) -> Self {
        Self {
            app,
            look,
            now: Instant::now(),
            records: None,
            practice: None,
            roster: Roster::default(),
            two_ways: Vec::new(),
            is_changing: false,
            requests: Vec::new(),
            screen_to_open: None,
            should_leave: false,
            should_ring: false,
            failure: None,
        }
    }

    /// What to open a match by, which is not its id if its file has been renamed.
    pub fn journal_name(&self, summary: &Summary) -> String {
        let name = self.records.as_ref().map(|records| records.journal_name(summary));
        name.unwrap_or(&summary.opening.id).into()
    }

    pub fn change(&mut self, change: RecordsEdit) {
        self.is_changing = true;
        self.requests.push(Request::Change(change));
    }

    pub fn show(&mut self, screen: impl Screen + 'static) {
        self.screen_to_open = Some(Box::new(screen));
    }

    pub fn fail(&mut self, message: impl ToString) {
        self.failure = Some(message.to_string());
    }

    pub fn start(&mut self, draft: &MatchDraft, seed: SeedChoice) {
        match draft.settings() {
            Ok(settings) => self.requests.push(Request::Start(settings.into(), seed)),
            Err(complaint) => self.fail(Failure::from(complaint)),
        }
    }

    /// Unless `is_sure`, the tutor may question it first.
    pub fn act(&mut self, seat: Seat, action: Action, is_sure: bool) {
        self.requests.push(Request::Act(Order { is_sure, ..Order::new(seat, action) }));
    }

    /// A key while nobody is asked anything.
    pub fn hurry_or_rematch(&mut self, question: &Question, input: Input) {
        if *question != Question::Over {
            self.requests.push(Request::Hurry);
        } else if input == ENTER {
            self.requests.push(Request::Rematch);
        }
    }
}
