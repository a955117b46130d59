//! What the scene holds besides the match's screen, and how a new screen changes it.

use std::time::Instant;

use oddsbox_app::play::{BoardScreen, Cue, MatchScreen, Question};
use oddsbox_app::quackey::{PlayPicture, QuackeyScreen};

use crate::tui::ending;
use crate::tui::screen::Context;
use crate::wait::DEAF_AFTER_TIME_UP;

/// What a click picks is a letter of the rack, or from this number on a word of the sheet.
pub(super) const FIRST_WORD_PICK: usize = 100;

pub(in crate::tui) struct QuackeyScene {
    pub(super) shown: MatchScreen,
    pub(super) board: QuackeyScreen,
    /// When that was true, for the clock.
    pub(super) since: Instant,
    pub(super) typed: String,
    pub(super) refusal: Option<String>,
    /// Of the word on the sheet that was last asked about.
    pub(super) meaning: Option<String>,
    /// Of a daily, once it is over.
    pub(super) share: Option<String>,
    pub(super) deaf_until: Instant,
}

impl QuackeyScene {
    pub fn new(shown: MatchScreen, board: QuackeyScreen, now: Instant) -> Self {
        Self {
            shown,
            board,
            since: now,
            typed: String::new(),
            refusal: None,
            meaning: None,
            share: None,
            deaf_until: now,
        }
    }

    pub(super) fn question(&self) -> &Question {
        &self.shown.asked.question
    }

    pub(super) fn is_playing(&self) -> bool {
        *self.question() == Question::Word
    }

    /// Whether somebody is asked to begin, and so must not take the last rack for their own.
    pub(super) fn awaits_start(&self) -> bool {
        matches!(self.question(), Question::Ready | Question::Rack { .. })
    }

    pub(super) fn play(&self) -> Option<&PlayPicture> {
        self.board.play.as_ref()
    }

    pub(super) fn is_clock_running(&self) -> bool {
        self.play().and_then(|play| play.clock.as_ref()).is_some_and(|clock| clock.is_running)
    }

    pub(super) fn update(&mut self, next: &MatchScreen, context: &mut Context) {
        let BoardScreen::Quackey(board) = &next.board else { return };
        if next.seen != self.shown.seen {
            self.meaning = None;
            let is_waiting =
                *self.question() == Question::Wait && next.asked.question == Question::Wait;
            let said = self.refusal.take().filter(|_| is_waiting);
            self.refusal = ending::warning_renewed(said, &self.shown, next);
        }
        if next.asked.question != *self.question() {
            self.typed.clear();
            if self.is_playing() && next.cues.contains(&Cue::Bad) {
                context.should_ring = true;
                self.deaf_until = context.now + DEAF_AFTER_TIME_UP;
            }
        }

        self.board = (**board).clone();
        self.shown = next.clone();
        self.since = context.now;
    }
}
