//! What the keys do.

use oddsbox_table::{Action, Ask, Game};
use ratatui::crossterm::event::KeyCode;

use super::state::QuackeyScreen;
use crate::terminal::answer::{self, Answer};
use crate::tui::input::{Binding, ENTER, Input, bind, edit, explain, key};
use crate::tui::messages::Request;
use crate::tui::screen::Context;

impl QuackeyScreen {
    pub(super) fn keys(&self) -> Vec<Binding> {
        let review = bind("r", "review", key('r'));
        let mut bindings = match self.ask() {
            _ if self.shown.view.winners.is_some() => {
                vec![bind("Enter", "play again", ENTER), review]
            }
            Some(Ask::Ready) => vec![bind("Enter", "start", ENTER), review],
            Some(Ask::Again) => {
                vec![bind("Enter", "another rack", ENTER), bind("n", "end", key('n')), review]
            }
            Some(Ask::Rack { .. }) => vec![explain("a-z", "type"), bind("Enter", "start", ENTER)],
            Some(_) => {
                let always = [
                    bind("Enter", "play", ENTER),
                    bind("Space", "shuffle", key(' ')),
                    bind(".", "finish", key('.')),
                ];
                let drop = self.allows_drop().then_some(bind("-", "take back", key('-')));
                always
                    .into_iter()
                    .chain(drop)
                    .chain([bind("Del", "clear", Input::Key(KeyCode::Delete))])
                    .collect()
            }
            None => vec![bind("Space", "hurry up", key(' '))],
        };
        if self.shown.view.last_entry.is_some() {
            bindings.insert(1, bind("<", "undo", key('<')));
        }
        bindings
    }

    pub(super) fn press(&mut self, input: Input, context: &mut Context) {
        match self.shown.view.prompt.clone() {
            _ if context.now < self.deaf_until => {}
            _ if input == key('r')
                && !matches!(self.ask(), Some(Ask::Word { .. } | Ask::Rack { .. })) =>
            {
                context.requests.push(Request::Review)
            }
            Some(prompt) => {
                if let Some(action) = self.choose(input, &prompt.ask) {
                    context.act(prompt.seat, action, true);
                }
            }
            None => context.hurry_or_rematch(&self.shown, input),
        }
    }

    fn allows_drop(&self) -> bool {
        matches!(&self.shown.view.settings.game, Game::Quackey(game) if game.rules.allows_drop())
    }

    fn choose(&mut self, input: Input, ask: &Ask) -> Option<Action> {
        let go = input == ENTER || input == key(' ');
        match (ask, input) {
            _ if input == key('<') => Some(Action::Undo),
            (Ask::Word { .. }, _) if self.typed.starts_with('/') || input == key('/') => {
                self.type_command(input, ask)
            }
            (Ask::Ready, _) if go => Some(Action::Ready),
            (Ask::Again, _) if go || input == key('y') || input == key('n') => {
                Some(Action::Again { yes: input != key('n') })
            }
            (Ask::Rack { .. }, ENTER) => Some(Action::Rack { letters: self.typed.clone() }),
            (Ask::Word { .. }, ENTER) => {
                Some(Action::Word { word: std::mem::take(&mut self.typed) })
            }
            (Ask::Word { .. }, Input::Key(KeyCode::Char(' ') | KeyCode::Tab)) => {
                Some(Action::Shuffle)
            }
            (Ask::Word { .. }, Input::Key(KeyCode::Char('.'))) => Some(Action::Done),
            (Ask::Word { .. }, Input::Key(KeyCode::Char('-'))) if self.typed.is_empty() => {
                Some(Action::Drop { word: self.board()?.play.as_ref()?.words.last()?.to_string() })
            }
            (Ask::Word { .. }, Input::Key(KeyCode::Char('-'))) => {
                Some(Action::Drop { word: std::mem::take(&mut self.typed) })
            }
            (Ask::Word { letters, .. }, Input::Pick(place)) => {
                self.choose(key(letters.chars().nth(place)?), ask)
            }
            (_, Input::Key(KeyCode::Char(typed))) if !typed.is_alphabetic() => None,
            (Ask::Word { .. } | Ask::Rack { .. }, _) => {
                edit(&mut self.typed, input);
                None
            }
            _ => None,
        }
    }

    /// Line mode's commands work here too, so that `/done` is never played as a word.
    fn type_command(&mut self, input: Input, ask: &Ask) -> Option<Action> {
        if input != ENTER {
            edit(&mut self.typed, input);
            return None;
        }
        match answer::read(&std::mem::take(&mut self.typed), ask, false) {
            Ok(Answer::Act(action)) => return Some(action),
            _ => self.verdict = Some(Err("the bar below has the keys, and ? the help".into())),
        }
        None
    }
}
