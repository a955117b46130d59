//! What the keys do.

use oddsbox_quackey::Word;
use oddsbox_table::{Action, Ask, Game};
use ratatui::crossterm::event::KeyCode;

use super::state::{FIRST_WORD_PICK, QuackeyScreen};
use crate::terminal::answer::{self, Answer};
use crate::tui::input::{Binding, ENTER, Input, bind, edit, explain, key};
use crate::tui::messages::Request;
use crate::tui::screen::Context;

impl QuackeyScreen {
    pub(super) fn keys(&self) -> Vec<Binding> {
        let mut bindings = match self.ask() {
            _ if self.shown.view.winners.is_some() => vec![bind("Enter", "play again", ENTER)],
            Some(Ask::Ready) => vec![bind("Enter", "start", ENTER)],
            Some(Ask::Again) => {
                vec![bind("Enter", "another rack", ENTER), bind("n", "end", key('n'))]
            }
            Some(Ask::Rack { .. }) => vec![explain("a-z", "type"), bind("Enter", "start", ENTER)],
            Some(_) => self.keys_in_play(),
            None => vec![bind("Space", "hurry up", key(' '))],
        };
        if !self.is_typing() {
            if self.has_lesson() {
                bindings.push(bind("w", "words", key('w')));
            }
            bindings.push(bind("r", "review", key('r')));
        }
        if self.shown.view.last_entry.is_some() {
            bindings.insert(1, bind("<", "undo", key('<')));
        }
        bindings
    }

    fn keys_in_play(&self) -> Vec<Binding> {
        let mut bindings = vec![bind("Enter", "play", ENTER)];
        if self.board().is_some_and(|board| board.disputed.is_some()) {
            bindings.push(bind("+", "allow", key('+')));
        }
        bindings.extend([bind("Space", "shuffle", key(' ')), bind(".", "finish", key('.'))]);
        if self.allows_drop() {
            bindings.push(bind("-", "take back", key('-')));
        }
        bindings.push(bind("=", "meaning", key('=')));
        bindings.push(bind("Del", "clear", Input::Key(KeyCode::Delete)));
        bindings
    }

    pub(super) fn press(&mut self, input: Input, context: &mut Context) {
        if context.now < self.deaf_until {
            return;
        }
        if let Some(request) = self.request_for(input) {
            return context.requests.push(request);
        }
        let Some(prompt) = self.shown.view.prompt.clone() else {
            return context.hurry_or_rematch(&self.shown, input);
        };

        let typed_before = self.typed.clone();
        if let Some(action) = self.choose(input, &prompt.ask) {
            context.act(prompt.seat, action, true);
        } else if self.typed != typed_before && self.board().is_some_and(|board| board.running) {
            context.act(prompt.seat, Action::Typing { word: self.typed.clone() }, true);
        }
    }

    /// What the input asks to see, if it makes no move.
    fn request_for(&mut self, input: Input) -> Option<Request> {
        let words = self.board()?.play.as_ref().map_or(&[][..], |play| &play.words);
        let define = |word: Option<&Word>| Some(Request::Define(word?.to_string()));
        match input {
            Input::Pick(number) if number >= FIRST_WORD_PICK && self.is_playing() => {
                define(words.get(number - FIRST_WORD_PICK))
            }
            Input::Pick(number) if number >= FIRST_WORD_PICK && self.has_lesson() => {
                Some(Request::Lessons)
            }
            _ if input == key('=') && self.is_playing() && self.typed.is_empty() => {
                define(words.last())
            }
            _ if input == key('=') && self.is_playing() => {
                Some(Request::Define(std::mem::take(&mut self.typed)))
            }
            _ if self.is_typing() => None,
            _ if input == key('r') => Some(Request::Review),
            _ if input == key('w') && self.has_lesson() => Some(Request::Lessons),
            _ => None,
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.ask(), Some(Ask::Word { .. } | Ask::Rack { .. }))
    }

    fn has_lesson(&self) -> bool {
        self.board().is_some_and(|board| board.review.is_some())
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
            (Ask::Word { .. }, Input::Key(KeyCode::Char('+'))) => Some(Action::Accept),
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
