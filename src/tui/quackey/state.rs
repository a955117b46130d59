//! What the screen holds, and how the table's replies change it.

use std::time::{Duration, Instant};

use oddsbox_chance::printable;
use oddsbox_quackey::Language;
use oddsbox_table::{Ask, Board, Event, Game, QuackeyBoard};

use crate::tui::messages::MatchUpdate;
use crate::tui::screen::Context;

/// What a click picks is a letter of the rack, or from this number on a word of the sheet.
pub(super) const FIRST_WORD_PICK: usize = 100;
/// Keys meant for a play that has just run out must not answer the next question.
const DEAF_AFTER_TIME_UP: Duration = Duration::from_millis(1200);

pub(in crate::tui) struct QuackeyScreen {
    pub(super) shown: MatchUpdate,
    /// When that was true, for the clock.
    pub(super) since: Instant,
    pub(super) typed: String,
    /// The verdict on the last entry.
    pub(super) verdict: Option<Result<String, String>>,
    /// Of the word on the sheet that was last asked about.
    pub(super) meaning: Option<String>,
    /// Of a daily, once it is over.
    pub(super) share: Option<String>,
    pub(super) deaf_until: Instant,
}

impl QuackeyScreen {
    pub fn new(shown: MatchUpdate, now: Instant) -> Self {
        Self {
            shown,
            since: now,
            typed: String::new(),
            verdict: None,
            meaning: None,
            share: None,
            deaf_until: now,
        }
    }

    pub fn board(&self) -> Option<&QuackeyBoard> {
        if let Board::Quackey(board) = &self.shown.view.board { Some(board) } else { None }
    }

    pub fn language(&self) -> Language {
        match &self.shown.view.settings.game {
            Game::Quackey(game) => game.word_list.language(),
            _ => Language::default(),
        }
    }

    pub fn ask(&self) -> Option<&Ask> {
        self.shown.view.prompt.as_ref().map(|prompt| &prompt.ask)
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.ask(), Some(Ask::Word { .. }))
    }

    /// Whether somebody is asked to begin, and so must not take the last rack for their own.
    pub fn awaits_start(&self) -> bool {
        matches!(self.ask(), Some(Ask::Ready | Ask::Rack { .. }))
    }

    pub fn update(&mut self, update: &MatchUpdate, context: &mut Context) {
        if let Some(event) = &update.event {
            self.note(event, context);
        }
        self.shown = update.clone();
        self.since = context.now;
    }

    fn note(&mut self, event: &Event, context: &mut Context) {
        self.meaning = None;
        let gain = |score: i32| score - self.board().map_or(0, |board| board.score);
        self.verdict = match event {
            Event::Accepted { word, score, .. } => Some(Ok(format!("{word} {:+}", gain(*score)))),
            Event::Dropped { word, .. } => Some(Ok(format!("{word} is taken back"))),
            Event::Rejected { word, message, .. } => {
                Some(Err(format!("{}: {message}", printable(word))))
            }
            Event::Shuffled { .. } => return,
            _ => {
                self.typed.clear();
                None
            }
        };
        if matches!(event, Event::PlayEnd { result, .. } if result.timed_out) {
            context.should_ring = true;
            self.deaf_until = context.now + DEAF_AFTER_TIME_UP;
        }
    }
}
