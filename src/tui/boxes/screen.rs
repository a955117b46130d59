//! Joins the keys, the state and the drawing into a screen.

use std::time::{Duration, Instant};

use oddsbox_app::wording::{Section, matches};
use ratatui::layout::Rect;

use super::draw;
use super::state::BoxScreen;
use crate::tui::canvas::Canvas;
use crate::tui::input::{Binding, Input};
use crate::tui::messages::Reply;
use crate::tui::screen::{Context, Screen};

const FRAME: Duration = Duration::from_millis(40);

impl Screen for BoxScreen {
    fn title(&self) -> String {
        format!("Shut the Box · round {}", self.board().map_or(1, |board| board.round.round.max(1)))
    }

    fn subtitle(&self) -> String {
        matches::rules(&self.shown.view.settings)
    }

    fn aside(&self) -> Option<String> {
        self.shown.seed()
    }

    fn bindings(&self) -> Vec<Binding> {
        self.keys()
    }

    fn help(&self) -> Vec<Section> {
        let picking = "Pick tiles by their keys (0, - and = are 10, 11 and 12), by the arrows and \
                       Space, or with the mouse. Cheat lists the moves that fit, and hint ranks \
                       them. The strategy card is a rule of thumb with its exceptions.";
        let settings = &self.shown.view.settings;
        let mut sections = matches::how_to_play(settings);
        sections.extend(matches::glossary(settings));
        sections.push(Section::new("Keys", [picking.into()]));
        sections
    }

    fn takes_text(&self) -> bool {
        self.question.is_some()
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        self.press(input, context);
    }

    fn receive(&mut self, reply: &Reply, context: &mut Context) {
        match reply {
            Reply::Table(update) if update.view.id == self.shown.view.id => {
                self.update(update, context)
            }
            Reply::Refused(message) => self.refusal = Some(message.clone()),
            Reply::Doubt(doubt) => self.doubt = Some(doubt.clone()),
            _ => return,
        }
        for input in self.typed_ahead.take().unwrap_or_default() {
            self.press(input, context);
        }
    }

    fn animate(&mut self, context: &mut Context) {
        if let Some((motion, began)) = &self.motion
            && context.now >= *began + motion.length()
        {
            self.settle();
        }
    }

    fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.motion.as_ref().map(|_| now + FRAME)
    }

    fn is_game(&self) -> bool {
        true
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
        if let Some(board) = self.board() {
            draw::draw(self, board, area, canvas, context);
        }
    }
}
