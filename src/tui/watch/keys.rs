//! What the keys do.

use oddsbox_app::invasion::Reach;
use ratatui::crossterm::event::KeyCode;

use super::state::{SPEEDS, WatchScreen};
use crate::tui::input::{Binding, Input, bind, explain, key};
use crate::tui::screen::Context;

impl WatchScreen {
    pub(super) fn keys(&self) -> Vec<Binding> {
        let again = bind("r", "new seed", key('r'));
        let looking =
            [explain("z x", "zoom"), explain("←↑↓→", "pan"), bind("0", "whole map", key('0'))];
        if self.is_over() {
            return [&[again], &looking[..]].concat();
        }
        let playing = [
            bind("Space", if self.paused { "play" } else { "pause" }, key(' ')),
            bind("n", "step", key('n')),
            bind("f", "next fight", key('f')),
            explain("+ -", "speed"),
        ];
        [&playing[..], &looking, &[again]].concat()
    }

    pub(super) fn press(&mut self, input: Input, context: &mut Context) {
        let Input::Key(code) = input else { return };
        let Some(view) = &mut self.view else { return };

        view.blasts.clear();
        view.origins.clear();
        self.seeking &= !matches!(code, KeyCode::Char(' ' | 'n'));
        match code {
            KeyCode::Char(' ') => self.paused = !self.paused,
            KeyCode::Char('n' | '.') => {
                self.paused = true;
                self.ask(Reach::Turns(1), context);
            }
            KeyCode::Char('f') => self.seeking = true,
            KeyCode::Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            KeyCode::Char('-') => self.speed = self.speed.saturating_sub(1),
            KeyCode::Char('r') => self.restart(context),
            code => view.camera.steer(code),
        }
    }
}
