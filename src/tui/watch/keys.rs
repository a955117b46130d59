//! What the keys and the mouse do.

use oddsbox_app::invasion::Reach;
use ratatui::crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};

use super::state::{SPEEDS, WatchScreen};
use crate::tui::input::{Binding, Input, bind, explain, key};
use crate::tui::screen::Context;

impl WatchScreen {
    pub(super) fn keys(&self) -> Vec<Binding> {
        let again = bind("r", "new seed", key('r'));
        let looking =
            [explain("z x", "zoom"), explain("←↑↓→", "pan"), bind("0", "whole map", key('0'))];
        let back = [bind("b", "back", key('b')), bind("Home", "replay", Input::Key(KeyCode::Home))];
        if self.is_over() {
            return [&[back[1], again, back[0]], &looking[..]].concat();
        }
        let playing = [
            bind("Space", if self.paused { "play" } else { "pause" }, key(' ')),
            bind("n", "step", key('n')),
            bind("f", "next fight", key('f')),
            explain("+ -", "speed"),
        ];
        [&playing[..], &back, &looking, &[again]].concat()
    }

    pub(super) fn input_of_gesture(&self, mouse: MouseEvent) -> Option<Input> {
        match mouse.kind {
            MouseEventKind::ScrollUp => Some(key('z')),
            MouseEventKind::ScrollDown => Some(key('x')),
            MouseEventKind::Drag(MouseButton::Left) => {
                self.view.as_ref()?.timeline.drag_to(mouse.column, mouse.row)
            }
            _ => None,
        }
    }

    pub(super) fn press(&mut self, input: Input, context: &mut Context) {
        let code = match input {
            Input::Key(code) => code,
            Input::Pick(turn) => return self.go_to(turn as u32, context),
        };
        let turn = self.frame().map_or(0, |frame| frame.turn);
        let Some(view) = &mut self.view else { return };

        view.show_fights(context.now, false);
        view.blasts.clear();
        view.origins.clear();
        if matches!(code, KeyCode::Char(' ' | 'n' | '.')) {
            self.seeking = false;
            self.wanted = None;
        }
        match code {
            KeyCode::Char(' ') => self.paused = !self.paused,
            KeyCode::Char('n' | '.') => {
                self.paused = true;
                self.ask(Reach::Turns(1), context);
            }
            KeyCode::Char('b' | ',') => self.go_to(turn.saturating_sub(1), context),
            KeyCode::Home => {
                self.go_to(0, context);
                self.paused = false;
            }
            KeyCode::Char('f') => self.seeking = true,
            KeyCode::Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            KeyCode::Char('-') => self.speed = self.speed.saturating_sub(1),
            KeyCode::Char('r') => self.restart(context),
            code => view.camera.steer(code),
        }
    }
}
