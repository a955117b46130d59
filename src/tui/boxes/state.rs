//! What the scene holds besides the match's screen, and how a new screen changes it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use oddsbox_app::boxes::BoxScreen;
use oddsbox_app::play::{BoardScreen, Cue, MatchScreen, Question};

use super::entry::TypedLine;
use crate::tui::ending;
use crate::tui::input::Input;
use crate::tui::messages::Doubt;
use crate::tui::screen::Context;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Panel {
    Moves,
    Hint,
}

pub(super) enum Motion {
    /// What the dice will show is held back until they settle.
    Tumble(Box<MatchScreen>, usize),
    Flip(Vec<u8>),
    Celebrate,
}

impl Motion {
    pub fn length(&self) -> Duration {
        Duration::from_millis(match self {
            Self::Tumble(..) => 420,
            Self::Flip(_) => 240,
            Self::Celebrate => 2600,
        })
    }
}

pub(in crate::tui) struct BoxScene {
    pub(super) shown: MatchScreen,
    pub(super) board: BoxScreen,
    pub(super) motion: Option<(Motion, Instant)>,
    /// The tiles picked or, with real dice, the faces entered.
    pub(super) picked: Vec<u32>,
    pub(super) cursor: u8,
    pub(super) panel: Option<Panel>,
    pub(super) refusal: Option<String>,
    pub(super) doubt: Option<Doubt>,
    pub(super) line: Option<TypedLine>,
    /// Keys that come while the table is answering are for what it says next.
    pub(super) typed_ahead: Option<VecDeque<Input>>,
}

impl BoxScene {
    pub fn new(shown: MatchScreen, board: BoxScreen) -> Self {
        Self {
            cursor: board.open.last().copied().unwrap_or(1),
            shown,
            board,
            motion: None,
            picked: Vec::new(),
            panel: None,
            refusal: None,
            doubt: None,
            line: None,
            typed_ahead: None,
        }
    }

    pub(super) fn question(&self) -> &Question {
        &self.shown.asked.question
    }

    /// The tiles that Enter would shut. A roll's only move needs no picking.
    pub(super) fn tiles_to_shut(&self) -> &[u32] {
        self.question().only_move().unwrap_or(&self.picked)
    }

    pub(super) fn is_tumbling(&self) -> bool {
        matches!(self.motion, Some((Motion::Tumble(..), _)))
    }

    fn show(&mut self, next: MatchScreen) {
        let BoardScreen::Box(board) = &next.board else { return };
        if next.asked.question != *self.question() || board.open != self.board.open {
            self.doubt = None;
            self.picked.clear();
            self.cursor = board.open.last().copied().unwrap_or(1);
            self.panel.take_if(|panel| *panel == Panel::Hint);
        }

        self.refusal = ending::warning_renewed(self.refusal.take(), &self.shown, &next);
        self.board = (**board).clone();
        self.shown = next;
    }

    /// Ends the present motion.
    pub(super) fn settle(&mut self) {
        if let Some((Motion::Tumble(next, _), _)) = self.motion.take() {
            self.show(*next);
        }
    }

    pub(super) fn update(&mut self, next: &MatchScreen, context: &mut Context) {
        let BoardScreen::Box(board) = &next.board else { return };
        let motion = match next.cues.iter().rfind(|&&cue| cue != Cue::MatchWon) {
            Some(Cue::Roll) if !board.has_real_dice => {
                Some(Motion::Tumble(next.clone().into(), board.dice.len()))
            }
            Some(Cue::Shut) => {
                let shut = self.board.open.iter().filter(|tile| !board.open.contains(tile));
                Some(Motion::Flip(shut.copied().collect()))
            }
            Some(Cue::Win) => Some(Motion::Celebrate),
            _ => None,
        };
        context.should_ring |= matches!(motion, Some(Motion::Celebrate));

        // Only another motion cuts a celebration short.
        if motion.is_some() || !matches!(self.motion, Some((Motion::Celebrate, _))) {
            self.settle();
            if context.look.animation {
                self.motion = motion.map(|motion| (motion, context.now));
            }
        }

        if !self.is_tumbling() {
            self.show(next.clone());
        }
    }
}
