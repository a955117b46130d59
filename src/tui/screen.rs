//! What every screen does, and what it may ask of the app.

use std::time::Instant;

use oddsbox_table::{Action, Command, Match};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::backstage::{Job, News, Update};
use super::canvas::Canvas;
use crate::cli::shared::fresh_seed;
use crate::terminal::output::Look;

/// A key, or a click on something that a screen drew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(KeyCode),
    /// The numbered row or tile.
    Pick(usize),
}

pub(super) const ENTER: Input = Input::Key(KeyCode::Enter);
pub(super) const ESCAPE: Input = Input::Key(KeyCode::Esc);

pub(super) const fn key(character: char) -> Input {
    Input::Key(KeyCode::Char(character))
}

/// One entry of the list that feeds both the key bar and the help.
#[derive(Clone, Copy, Debug)]
pub(super) struct Binding {
    pub keys: &'static str,
    pub does: &'static str,
    /// What a click on it in the key bar sends.
    pub click: Option<Input>,
}

pub(super) const fn bind(keys: &'static str, does: &'static str, click: Input) -> Binding {
    Binding { keys, does, click: Some(click) }
}

pub(super) const fn explain(keys: &'static str, does: &'static str) -> Binding {
    Binding { keys, does, click: None }
}

pub(super) trait Screen {
    fn title(&self) -> String;

    /// What to show at the right of the title.
    fn subtitle(&self) -> String {
        String::new()
    }

    /// The keys that work now, the most useful first.
    fn bindings(&self) -> Vec<Binding>;

    /// Paragraphs for the help, above the keys.
    fn about(&self) -> Vec<String>;

    /// Escape and `?` are the app's, unless the screen is taking text.
    fn takes_text(&self) -> bool {
        false
    }

    fn input(&mut self, input: Input, shared: &mut Shared);

    fn hear(&mut self, _news: &News, _shared: &mut Shared) {}

    /// Moves on whatever goes by the clock.
    fn animate(&mut self, _shared: &mut Shared) {}

    /// When it next needs drawing, if something on it is moving.
    fn next_frame(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// Whether it holds the table or the invasion that is backstage.
    fn is_game(&self) -> bool {
        false
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, shared: &Shared);
}

/// What the screens share, and their requests to the app.
pub(super) struct Shared {
    pub look: Look,
    pub now: Instant,
    /// Oldest first, once they have been read.
    pub matches: Option<Vec<Match>>,
    pub jobs: Vec<Job>,
    pub open: Option<Box<dyn Screen>>,
    pub leave: bool,
    pub bell: bool,
    pub trouble: Option<String>,
}

impl Shared {
    pub fn matches(&self) -> &[Match] {
        self.matches.as_deref().unwrap_or_default()
    }

    pub fn show(&mut self, screen: impl Screen + 'static) {
        self.open = Some(Box::new(screen));
    }

    pub fn act(&mut self, seat: usize, action: Action, sure: bool) {
        self.jobs.push(Job::Act { command: Command::new(seat, action), sure });
    }

    /// A key while nobody is asked anything: it hurries the table, or starts a rematch.
    pub fn without_prompt(&mut self, table: &Update, input: Input) {
        if table.view.winners.is_none() {
            self.jobs.push(Job::Hurry);
        } else if input == ENTER {
            self.order(
                fresh_seed().map(|seed| Job::Start(table.view.settings.clone().into(), seed)),
            );
        }
    }

    /// Queues a job, or shows why there is none.
    pub fn order(&mut self, job: anyhow::Result<Job>) {
        match job {
            Ok(job) => self.jobs.push(job),
            Err(error) => self.trouble = Some(format!("{error:#}")),
        }
    }
}

/// Where the usual keys move a cursor among `count` rows, if they do.
pub(super) fn moved(cursor: usize, count: usize, page: usize, input: Input) -> Option<usize> {
    let place = match input {
        Input::Key(KeyCode::Up) => cursor.saturating_sub(1),
        Input::Key(KeyCode::Down) => cursor + 1,
        Input::Key(KeyCode::PageUp) => cursor.saturating_sub(page),
        Input::Key(KeyCode::PageDown) => cursor + page,
        Input::Key(KeyCode::Home) => 0,
        Input::Key(KeyCode::End) => count,
        Input::Pick(row) => row,
        Input::Key(_) => return None,
    };
    Some(place.min(count.saturating_sub(1)))
}

/// Types into a line of text, and says whether the input was typing.
pub(super) fn edit(text: &mut String, input: Input) -> bool {
    const MAX_BYTES: usize = 4096;
    match input {
        Input::Key(KeyCode::Char(typed)) if text.len() < MAX_BYTES && !typed.is_control() => {
            text.push(typed)
        }
        Input::Key(KeyCode::Backspace) => drop(text.pop()),
        Input::Key(KeyCode::Delete) => text.clear(),
        _ => return false,
    }
    true
}
