//! What the keys do.

use std::mem::take;

use oddsbox_shut_the_box::Tiles;
use oddsbox_table::{Action, Ask};
use ratatui::crossterm::event::KeyCode;

use super::state::{BoxScreen, Motion, Panel};
use crate::tui::input::{Binding, ENTER, ESCAPE, Input, bind, edit, explain, key};
use crate::tui::messages::Request;
use crate::tui::screen::Context;

/// The keys of tiles 1 to 12: the top row of a keyboard.
pub(super) const TILE_KEYS: &str = "1234567890-=";

impl BoxScreen {
    pub(super) fn keys(&self) -> Vec<Binding> {
        let review = bind("r", "review", key('r'));
        let hint = bind("h", "hint", key('h'));
        let cheat = bind("c", "cheat", key('c'));
        let mut bindings = match self.ask() {
            _ if self.ante.is_some() => return vec![bind("Enter", "set the ante", ENTER)],
            _ if self.doubt.is_some() => {
                return vec![
                    bind("y", "do it anyway", key('y')),
                    bind("n", "think again", key('n')),
                ];
            }
            _ if self.shown.view.winners.is_some() => vec![bind("Enter", "rematch", ENTER), review],
            Some(Ask::Roll { .. }) if self.shown.view.settings.real_dice => {
                vec![explain("1-6", "enter a face"), bind("Enter", "done", ENTER), hint]
            }
            Some(Ask::Roll { dice_allowed: [_, _], .. }) => {
                vec![bind("Enter", "roll two dice", ENTER), bind("1", "roll one", key('1')), hint]
            }
            Some(Ask::Roll { .. }) => vec![bind("Enter", "roll", ENTER), hint, cheat],
            Some(Ask::Tiles { .. }) => {
                let past_nine = self.board().is_some_and(|board| board.tiles.contains(10));
                vec![
                    explain(if past_nine { "1-9 0 - =" } else { "1-9" }, "pick"),
                    bind("Enter", "shut", ENTER),
                    hint,
                    cheat,
                ]
            }
            Some(Ask::Again) => vec![
                bind("Enter", "next round", ENTER),
                bind("n", "end", key('n')),
                bind("a", "ante", key('a')),
                review,
            ],
            _ => vec![bind("Space", "hurry up", key(' '))],
        };

        if self.shown.view.last_entry.is_some() {
            bindings.push(bind("u", "undo", key('u')));
        }
        if matches!(self.ask(), Some(Ask::Tiles { .. })) {
            bindings.push(explain("←→ Space", "pick"));
        }
        bindings
    }

    pub(super) fn press(&mut self, input: Input, context: &mut Context) {
        if let Some(queue) = &mut self.typed_ahead {
            return queue.push_back(input);
        }

        // Enter on a moving picture only skips it, so that nothing is confirmed unseen.
        let skips_only =
            matches!(self.motion, Some((Motion::Tumble(_) | Motion::Celebrate, _))) && is_go(input);
        self.settle();
        self.refusal = None;
        if let Some(typed) = self.ante.take() {
            return self.type_ante(typed, input, context);
        }

        match (self.doubt.take(), input) {
            _ if skips_only => {}
            (Some(doubt), _) if input == key('y') => self.act(doubt.action, true, context),
            (_, Input::Key(KeyCode::Char('h'))) => self.toggle_panel(Panel::Hint),
            (Some(_), _) => {}
            (_, Input::Key(KeyCode::Char('c'))) => self.toggle_panel(Panel::Moves),
            (_, Input::Key(KeyCode::Char('r'))) => context.requests.push(Request::Review),
            (_, Input::Key(KeyCode::Char('u'))) => self.act(Action::Undo, true, context),
            _ if self.ask().is_none() => context.hurry_or_rematch(&self.shown, input),
            _ => {
                if let Some(action) = self.choose(input) {
                    self.act(action, false, context);
                }
            }
        }
    }

    fn act(&mut self, action: Action, sure: bool, context: &mut Context) {
        let view = &self.shown.view;
        let seat = match &view.prompt {
            Some(prompt) => prompt.seat,
            None => view.settings.players.first_person().unwrap_or(0),
        };
        context.act(seat, action, sure);
        self.typed_ahead.get_or_insert_default();
    }

    /// The action that a key asks for, once it has done any picking.
    fn choose(&mut self, input: Input) -> Option<Action> {
        if input == Input::Key(KeyCode::Backspace) {
            self.picked.pop();
            return None;
        }
        match *self.ask()? {
            Ask::Roll { .. } if self.shown.view.settings.real_dice => self.enter_faces(input),
            Ask::Roll { .. } => match typed_number(input) {
                dice @ Some(1 | 2) => Some(Action::Roll { dice }),
                _ => is_go(input).then_some(Action::Roll { dice: None }),
            },
            Ask::Tiles { .. } if input == ENTER => {
                Some(Action::Shut { tiles: self.picked.clone() })
            }
            Ask::Tiles { open, .. } => {
                self.pick(input, open);
                None
            }
            Ask::Again if is_go(input) || input == key('y') => Some(Action::Again { yes: true }),
            Ask::Again if input == key('n') => Some(Action::Again { yes: false }),
            Ask::Again if input == key('a') => {
                self.ante = Some(String::new());
                None
            }
            _ => None,
        }
    }

    fn enter_faces(&mut self, input: Input) -> Option<Action> {
        if is_go(input) {
            return Some(Action::Faces { faces: take(&mut self.picked) });
        }
        if let Some(face @ 1..=6) = typed_number(input)
            && self.picked.len() < 2
        {
            self.picked.push(face);
        }
        None
    }

    fn pick(&mut self, input: Input, open: Tiles) {
        let tile = match input {
            Input::Key(KeyCode::Left) => {
                self.cursor = open.iter().rfind(|&tile| tile < self.cursor).unwrap_or(self.cursor);
                None
            }
            Input::Key(KeyCode::Right) => {
                self.cursor = open.iter().find(|&tile| tile > self.cursor).unwrap_or(self.cursor);
                None
            }
            Input::Key(KeyCode::Char(' ')) => Some(self.cursor.into()),
            Input::Pick(tile) => Some(tile as u32),
            Input::Key(_) => typed_number(input),
        };
        if let Some(tile) = tile
            && open.contains(tile as u8)
        {
            self.toggle(tile);
        }
    }

    fn toggle(&mut self, tile: u32) {
        self.cursor = tile as u8;
        match self.picked.iter().position(|&picked| picked == tile) {
            Some(place) => drop(self.picked.remove(place)),
            None => self.picked.push(tile),
        }
    }

    fn type_ante(&mut self, mut typed: String, input: Input, context: &mut Context) {
        match input {
            ESCAPE => {}
            ENTER => self.act(Action::Ante { amount: typed }, true, context),
            _ => {
                edit(&mut typed, input);
                self.ante = Some(typed);
            }
        }
    }

    fn toggle_panel(&mut self, panel: Panel) {
        self.panel = (self.panel != Some(panel)).then_some(panel);
    }
}

fn is_go(input: Input) -> bool {
    input == ENTER || input == key(' ')
}

fn typed_number(input: Input) -> Option<u32> {
    let Input::Key(KeyCode::Char(typed)) = input else { return None };
    TILE_KEYS.find(typed).map(|place| place as u32 + 1)
}
