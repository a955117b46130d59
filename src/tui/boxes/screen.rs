//! Joins the keys, the state and the drawing into a screen.

use std::time::{Duration, Instant};

use oddsbox_app::play::MatchScreen;
use oddsbox_app::text::Section;
use ratatui::layout::Rect;

use super::draw;
use super::state::BoxScene;
use crate::tui::canvas::Canvas;
use crate::tui::input::{Binding, Input};
use crate::tui::messages::Reply;
use crate::tui::screen::{Context, Screen};

const FRAME: Duration = Duration::from_millis(40);

impl Screen for BoxScene {
    fn title(&self) -> String {
        format!("{} · round {}", self.shown.title, self.shown.round)
    }

    fn table(&self) -> Option<&MatchScreen> {
        Some(&self.shown)
    }

    fn bindings(&self) -> Vec<Binding> {
        self.keys()
    }

    fn help(&self) -> Vec<Section> {
        let picking = "Pick tiles by their keys (0, - and = are 10, 11 and 12), by the arrows and \
                       Space, or with the mouse. Cheat lists the moves that fit, and hint ranks \
                       them. The strategy card is a rule of thumb with its exceptions.";
        let mut sections = self.shown.help.clone();
        sections.push(Section::new("Keys", [picking.into()]));
        sections
    }

    fn takes_text(&self) -> bool {
        self.line.is_some()
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        self.press(input, context);
    }

    fn receive(&mut self, reply: &Reply, context: &mut Context) {
        match reply {
            Reply::Table(update) if update.id == self.shown.id => self.update(update, context),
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

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
        draw::draw(self, area, canvas, context);
    }
}
