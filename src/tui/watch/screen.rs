//! Joins the keys, the state and the drawing into a screen.

use std::time::Instant;

use oddsbox_app::invasion::wording;
use oddsbox_app::text::Section;
use ratatui::crossterm::event::MouseEvent;
use ratatui::layout::Rect;

use super::state::{FRAME, WatchScreen};
use super::{aliens, draw};
use crate::tui::canvas::Canvas;
use crate::tui::input::{Binding, Input};
use crate::tui::messages::Reply;
use crate::tui::screen::{Context, Screen};

impl Screen for WatchScreen {
    fn title(&self) -> String {
        "Invasion".into()
    }

    fn subtitle(&self) -> String {
        format!(
            "seed {} · {}",
            self.plan.seed,
            self.view.as_ref().map_or("", |view| &view.world.name)
        )
    }

    fn bindings(&self) -> Vec<Binding> {
        self.keys()
    }

    fn help(&self) -> Vec<Section> {
        let legend = "A ruin is a cross. An arrow marks a one-way road, and a stub one that leads \
                      far off. Zoomed out, specks are cities, shading is ruins, and dots are aliens. \
                      The line under the map marks the fights so far, and a click or a drag on it \
                      goes there. The wheel zooms.";
        vec![
            Section::new("The invasion", [wording::HOW_IT_GOES.into()]),
            Section::new("The map", [aliens::LEGEND.into(), legend.into()]),
        ]
    }

    fn gesture(&self, mouse: MouseEvent) -> Option<Input> {
        self.input_of_gesture(mouse)
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        self.press(input, context);
    }

    fn receive(&mut self, reply: &Reply, context: &mut Context) {
        self.update(reply, context);
    }

    fn animate(&mut self, context: &mut Context) {
        self.pass_time(context);
    }

    fn next_frame(&self, now: Instant) -> Option<Instant> {
        let is_moving = self.view.as_ref()?.is_moving();
        is_moving.then(|| now + FRAME).into_iter().chain(self.due()).min()
    }

    fn is_game(&self) -> bool {
        true
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
        draw::draw(self, area, canvas, context.now);
    }
}
