//! What the keys do.

use std::mem::take;

use oddsbox_app::play::Question;
use oddsbox_app::play::typed::{self, Answer};
use oddsbox_table::Action;
use ratatui::crossterm::event::KeyCode;

use super::state::{FIRST_WORD_PICK, QuackeyScene};
use crate::tui::ending::{self, CHALLENGE_KEY, END_KEY};
use crate::tui::input::{Binding, ENTER, Input, bind, edit, explain, key};
use crate::tui::messages::Request;
use crate::tui::review::ReviewScreen;
use crate::tui::screen::Context;

impl QuackeyScene {
    pub(super) fn keys(&self) -> Vec<Binding> {
        let mut bindings = match self.question() {
            Question::Over => vec![bind("Enter", "play again", ENTER)],
            Question::Ready => vec![bind("Enter", "start", ENTER)],
            Question::Again => {
                vec![bind("Enter", "another rack", ENTER), bind("n", "end", key('n'))]
            }
            Question::Rack { .. } => vec![explain("a-z", "type"), bind("Enter", "start", ENTER)],
            Question::Word => self.keys_in_play(),
            Question::Wait | Question::Close | Question::Finish => {
                vec![bind("Space", "hurry up", key(' '))]
            }
            Question::Roll { .. } | Question::Faces { .. } | Question::Tiles { .. } => Vec::new(),
        };
        if !self.is_typing() {
            if self.board.result.is_some() {
                bindings.push(bind("w", "words", key('w')));
            }
            bindings.push(bind("r", "review", key('r')));
        }
        bindings.extend(ending::challenge_key(&self.shown));
        if self.shown.undo.is_some() {
            bindings.insert(1, bind("<", "undo", key('<')));
        }
        if *self.question() != Question::Over {
            bindings.push(bind("!", "end the match", END_KEY));
        }
        bindings
    }

    fn keys_in_play(&self) -> Vec<Binding> {
        let mut bindings = vec![bind("Enter", "play", ENTER)];
        if !self.board.disputes.is_empty() {
            bindings.push(bind("+", "allow", key('+')));
        }
        bindings.extend([bind("Space", "shuffle", key(' ')), bind(".", "finish", key('.'))]);
        if self.play().is_some_and(|play| play.can_take_back) {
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
        let typed_before = self.typed.clone();
        if let Some(request) = self.request_for(input) {
            self.tell_typing(&typed_before, context);
            return context.requests.push(request);
        }

        if input == END_KEY {
            return self.end(context);
        }
        if input == ENTER && self.is_playing() && self.typed.starts_with('/') {
            return self.enter_command(context);
        }
        if input == key('.') && self.is_playing() {
            return self.finish(context);
        }

        let picks_word = matches!(input, Input::Pick(number) if number >= FIRST_WORD_PICK);
        if let Some(result) = &self.board.result
            && (picks_word || input == key('w') && !self.is_typing())
        {
            let sections = result.found.iter().chain(&result.lessons).cloned().collect();
            return context.show(ReviewScreen::new("The words", sections, self.shown.help.clone()));
        }
        if matches!(self.question(), Question::Wait | Question::Over) {
            return context.hurry_or_rematch(self.question(), input);
        }

        match self.choose(input) {
            Some(action) => context.act(self.shown.asked.seat, action, true),
            None => self.tell_typing(&typed_before, context),
        }
    }

    /// The table enters what is on the line when time runs out, so it hears of each change.
    fn tell_typing(&self, before: &str, context: &mut Context) {
        if self.typed != before && self.is_clock_running() {
            context.act(self.shown.asked.seat, Action::Typing { word: self.typed.clone() }, true);
        }
    }

    /// Line mode's commands work here too, so that `/done` is never played as a word.
    fn enter_command(&mut self, context: &mut Context) {
        match typed::read(&take(&mut self.typed), &Question::Word) {
            Ok(Answer::Act(Action::End)) => self.end(context),
            Ok(Answer::Act(Action::Done)) => self.finish(context),
            Ok(Answer::Act(action)) => context.act(self.shown.asked.seat, action, true),
            _ => self.refusal = Some("the bar below has the keys, and ? the help".into()),
        }
    }

    fn end(&mut self, context: &mut Context) {
        self.act_if_repeated(ending::warning(&self.shown), Action::End, context);
    }

    /// A word that is still being typed is entered first.
    fn finish(&mut self, context: &mut Context) {
        let seat = self.shown.asked.seat;
        let Some(play) = self.play() else { return };
        let warning = format!("{} Press . again to finish.", play.to_finish.consequence);
        let is_short = play.is_short;

        let word = take(&mut self.typed);
        let has_word = !word.is_empty();
        if has_word {
            context.act(seat, Action::Word { word }, true);
        }

        // Whether that word has reached the minimum is not known yet.
        if !is_short {
            context.act(seat, Action::Done, true);
        } else if !has_word {
            self.act_if_repeated(Some(warning), Action::Done, context);
        }
    }

    fn act_if_repeated(&mut self, warning: Option<String>, action: Action, context: &mut Context) {
        if warning.is_some() && self.refusal == warning {
            context.act(self.shown.asked.seat, action, true);
        } else {
            self.refusal = warning;
        }
    }

    /// What the input asks to see, if it makes no move.
    fn request_for(&mut self, input: Input) -> Option<Request> {
        if input == CHALLENGE_KEY && ending::challenge_key(&self.shown).is_some() {
            return Some(Request::Challenge);
        }
        if !self.is_playing() {
            return (input == key('r') && !self.is_typing()).then_some(Request::Review);
        }

        let word = match input {
            Input::Pick(number) => {
                let mut words = self.play()?.columns.iter().flat_map(|column| &column.words);
                words.nth(number.checked_sub(FIRST_WORD_PICK)?).cloned()
            }
            _ if input == key('=') => self.typed_or_last_word(),
            _ => None,
        };
        word.map(Request::Define)
    }

    fn typed_or_last_word(&mut self) -> Option<String> {
        if self.typed.is_empty() {
            self.play()?.last_word.clone()
        } else {
            Some(take(&mut self.typed))
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.question(), Question::Word | Question::Rack { .. })
    }

    fn choose(&mut self, input: Input) -> Option<Action> {
        let go = input == ENTER || input == key(' ');
        match self.question() {
            _ if input == key('<') => Some(Action::Undo),
            Question::Word => self.choose_in_play(input),
            Question::Ready => go.then_some(Action::Ready),
            Question::Again if input == key('n') => Some(Action::Again { yes: false }),
            Question::Again => (go || input == key('y')).then_some(Action::Again { yes: true }),
            Question::Rack { .. } if input == ENTER => {
                Some(Action::Rack { letters: self.typed.clone() })
            }
            Question::Rack { .. } => self.type_letter(input),
            Question::Wait | Question::Close | Question::Finish | Question::Over => None,
            Question::Roll { .. } | Question::Faces { .. } | Question::Tiles { .. } => None,
        }
    }

    fn choose_in_play(&mut self, input: Input) -> Option<Action> {
        match input {
            _ if self.typed.starts_with('/') || input == key('/') => {
                edit(&mut self.typed, input);
                None
            }
            ENTER => Some(Action::Word { word: take(&mut self.typed) }),
            Input::Key(KeyCode::Char(' ') | KeyCode::Tab) => Some(Action::Shuffle),
            Input::Key(KeyCode::Char('+')) => Some(Action::Accept),
            Input::Key(KeyCode::Char('-')) => {
                Some(Action::Drop { word: self.typed_or_last_word()? })
            }
            Input::Pick(place) => {
                let letter = self.play()?.letters.as_str().chars().nth(place)?;
                self.type_letter(key(letter))
            }
            Input::Key(_) => self.type_letter(input),
        }
    }

    fn type_letter(&mut self, input: Input) -> Option<Action> {
        if !matches!(input, Input::Key(KeyCode::Char(typed)) if !typed.is_alphabetic()) {
            edit(&mut self.typed, input);
        }
        None
    }
}
