//! Joins the keys, the state and the drawing into a screen.

use std::time::{Duration, Instant};

use oddsbox_app::play::MatchScreen;
use oddsbox_app::text::Section;
use ratatui::layout::Rect;

use super::draw;
use super::state::QuackeyScene;
use crate::terminal::art;
use crate::tui::canvas::Canvas;
use crate::tui::input::{Binding, Input};
use crate::tui::messages::Reply;
use crate::tui::screen::{Context, Screen};

const FRAME: Duration = Duration::from_millis(100);

impl Screen for QuackeyScene {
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
        self.shown.help.clone()
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        self.press(input, context);
    }

    fn receive(&mut self, reply: &Reply, context: &mut Context) {
        match reply {
            Reply::Table(update) if update.id == self.shown.id => self.update(update, context),
            Reply::Refused(message) => self.refusal = Some(message.clone()),
            Reply::Meaning { text } if self.is_playing() => self.meaning = Some(text.clone()),
            Reply::DailyOver { result, .. } => {
                self.share = Some(art::share(&result.share, context.look))
            }
            _ => {}
        }
    }

    fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.is_clock_running().then(|| now + FRAME)
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
        draw::draw(self, area, canvas, context);
    }
}
