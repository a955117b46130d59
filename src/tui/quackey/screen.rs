//! Joins the keys, the state and the drawing into a screen.

use std::time::{Duration, Instant};

use oddsbox_app::wording::{Section, matches};
use ratatui::layout::Rect;

use super::draw;
use super::state::QuackeyScreen;
use crate::terminal::art;
use crate::tui::canvas::Canvas;
use crate::tui::input::{Binding, Input};
use crate::tui::messages::Reply;
use crate::tui::screen::{Context, Screen};

const FRAME: Duration = Duration::from_millis(100);

impl Screen for QuackeyScreen {
    fn title(&self) -> String {
        format!("Quackey · round {}", self.board().map_or(1, |board| board.round.max(1)))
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
        let settings = &self.shown.view.settings;
        let mut sections = matches::how_to_play(settings);
        sections.extend(matches::glossary(settings));
        if let Some(path) = &self.shown.sheet {
            sections.push(Section::new("Sheets", [format!("The last play's sheet is in {path}")]));
        }
        sections
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        self.press(input, context);
    }

    fn receive(&mut self, reply: &Reply, context: &mut Context) {
        match reply {
            Reply::Table(update) if update.view.id == self.shown.view.id => {
                self.update(update, context)
            }
            Reply::Refused(message) => self.verdict = Some(Err(message.clone())),
            Reply::Meaning { text } if self.is_playing() => self.meaning = Some(text.clone()),
            Reply::DailyOver(result) => self.share = Some(art::share(&result.share, context.look)),
            _ => {}
        }
    }

    fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.board()?.running.then(|| now + FRAME)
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
