//! What the screen holds, and how the table's replies change it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use oddsbox_shut_the_box::Move;
use oddsbox_table::{Ask, Board, BoxBoard, Event};

use super::question::Question;
use crate::tui::input::Input;
use crate::tui::messages::{Doubt, MatchUpdate};
use crate::tui::screen::Context;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Panel {
    Moves,
    Hint,
}

pub(super) enum Motion {
    /// What the dice will show is held back until they settle.
    Tumble(Box<MatchUpdate>),
    Flip(Move),
    Celebrate,
}

impl Motion {
    pub fn length(&self) -> Duration {
        Duration::from_millis(match self {
            Self::Tumble(_) => 420,
            Self::Flip(_) => 240,
            Self::Celebrate => 2600,
        })
    }
}

pub(in crate::tui) struct BoxScreen {
    pub(super) shown: MatchUpdate,
    pub(super) motion: Option<(Motion, Instant)>,
    /// The tiles picked or, with real dice, the faces entered.
    pub(super) picked: Vec<u32>,
    pub(super) cursor: u8,
    pub(super) panel: Option<Panel>,
    pub(super) refusal: Option<String>,
    pub(super) doubt: Option<Doubt>,
    pub(super) question: Option<Question>,
    /// Keys that come while the table is answering are for what it says next.
    pub(super) typed_ahead: Option<VecDeque<Input>>,
}

impl BoxScreen {
    pub fn new(update: MatchUpdate) -> Self {
        let mut screen = Self {
            shown: update.clone(),
            motion: None,
            picked: Vec::new(),
            cursor: 1,
            panel: None,
            refusal: None,
            doubt: None,
            question: None,
            typed_ahead: None,
        };
        screen.show(update);
        screen
    }

    pub fn board(&self) -> Option<&BoxBoard> {
        if let Board::Box(board) = &self.shown.view.board { Some(board) } else { None }
    }

    pub fn ask(&self) -> Option<&Ask> {
        self.shown.view.prompt.as_ref().map(|prompt| &prompt.ask)
    }

    fn show(&mut self, update: MatchUpdate) {
        self.shown = update;
        self.refusal = None;
        if matches!(self.shown.event, Some(Event::Joining { .. } | Event::Leaving { .. })) {
            return;
        }

        self.doubt = None;
        self.picked = match self.ask() {
            Some(Ask::Tiles { moves, .. }) if moves.len() == 1 => moves[0].numbers(),
            _ => Vec::new(),
        };
        self.cursor = self.board().and_then(|board| board.open.iter().next_back()).unwrap_or(1);
    }

    /// Ends the present motion.
    pub fn settle(&mut self) {
        if let Some((Motion::Tumble(update), _)) = self.motion.take() {
            self.show(*update);
        }
    }

    pub fn update(&mut self, update: &MatchUpdate, context: &mut Context) {
        let motion = match &update.event {
            Some(Event::Rolled { .. }) if !update.view.settings.real_dice => {
                Some(Motion::Tumble(update.clone().into()))
            }
            Some(Event::Shut { tiles, .. }) => Some(Motion::Flip(*tiles)),
            Some(Event::TurnEnd { score: 0, .. }) => Some(Motion::Celebrate),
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

        if !matches!(self.motion, Some((Motion::Tumble(_), _))) {
            self.show(update.clone());
        }
    }
}
