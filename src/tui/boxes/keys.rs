//! What the keys do.

use std::mem::take;

use oddsbox_app::play::Question;
use oddsbox_table::Action;
use ratatui::crossterm::event::KeyCode;

use super::entry::{Topic, TypedLine};
use super::scores::ScoresScreen;
use super::state::{BoxScene, Motion, Panel};
use crate::tui::ending::{self, CHALLENGE_KEY, END_KEY};
use crate::tui::input::{Binding, ENTER, ESCAPE, Input, bind, edit, explain, key};
use crate::tui::messages::Request;
use crate::tui::screen::Context;

/// The keys of tiles 1 to 12: the top row of a keyboard.
pub(super) const TILE_KEYS: &str = "1234567890-=";

impl BoxScene {
    pub(super) fn keys(&self) -> Vec<Binding> {
        if let Some(line) = &self.line {
            let mut bindings = vec![bind("Enter", line.verb(), ENTER)];
            if line.topic != Topic::Ante {
                bindings.push(bind("Tab", "suggest a name or a bot", Input::Key(KeyCode::Tab)));
            }
            return bindings;
        }

        let review = bind("r", "review", key('r'));
        let seating = [bind("j", "join", key('j')), bind("l", "leave", key('l'))];
        let hint = bind("h", "hint", key('h'));
        let cheat = bind("c", "cheat", key('c'));
        let mut bindings = match self.question() {
            _ if self.doubt.is_some() => {
                return vec![
                    bind("y", "do it anyway", key('y')),
                    bind("n", "think again", key('n')),
                ];
            }
            Question::Over => vec![bind("Enter", "rematch", ENTER), review],
            Question::Faces { .. } => {
                vec![explain("1-6", "enter a face"), bind("Enter", "done", ENTER), hint]
            }
            Question::Roll { dice } if dice.len() > 1 => {
                vec![bind("Enter", "roll two dice", ENTER), bind("1", "roll one", key('1')), hint]
            }
            Question::Roll { .. } => vec![bind("Enter", "roll", ENTER), hint, cheat],
            Question::Tiles { .. } => {
                let past_nine = self.board.tiles.contains(&10);
                vec![
                    explain(if past_nine { "1-9 0 - =" } else { "1-9" }, "pick"),
                    bind("Enter", "shut", ENTER),
                    hint,
                    cheat,
                ]
            }
            Question::Again => vec![
                bind("Enter", "next round", ENTER),
                bind("n", "end", key('n')),
                review,
                seating[0],
                seating[1],
                bind("a", "ante", key('a')),
            ],
            Question::Wait | Question::Close => vec![bind("Space", "hurry up", key(' '))],
            Question::Ready | Question::Rack { .. } | Question::Word | Question::Finish => {
                Vec::new()
            }
        };

        if self.shown.undo.is_some() {
            bindings.push(bind("u", "undo", key('u')));
        }
        if matches!(self.question(), Question::Tiles { .. }) {
            bindings.push(explain("←→ Space", "pick"));
        }
        if let Some(challenge) = ending::challenge_key(&self.shown) {
            // At the end, it would not fit on a narrow terminal.
            bindings.insert(1, challenge);
        }
        if !matches!(self.question(), Question::Over | Question::Again) {
            bindings.extend(seating);
        }
        bindings.extend([bind("s", "scores", key('s')), bind("k", "strategy card", key('k'))]);
        if *self.question() != Question::Over {
            bindings.push(bind("!", "end the match", END_KEY));
        }
        bindings
    }

    pub(super) fn press(&mut self, input: Input, context: &mut Context) {
        if let Some(queue) = &mut self.typed_ahead {
            return queue.push_back(input);
        }

        // Enter on a moving picture only skips it, so that nothing is confirmed unseen.
        let skips_only = matches!(self.motion, Some((Motion::Tumble(..) | Motion::Celebrate, _)))
            && is_go(input);
        self.settle();
        let last_said = self.refusal.take();
        if let Some(line) = self.line.take() {
            return self.type_answer(line, input, context);
        }
        if input == END_KEY {
            match ending::warning(&self.shown) {
                Some(warning) if last_said.as_ref() == Some(&warning) => {
                    self.act(Action::End, true, context)
                }
                warning => self.refusal = warning,
            }
            return;
        }

        match (self.doubt.take(), input) {
            _ if skips_only => {}
            (Some(doubt), _) if input == key('y') => self.act(doubt.action, true, context),
            (_, Input::Key(KeyCode::Char('h'))) => self.toggle_panel(Panel::Hint, context),
            (Some(_), _) => {}
            (_, Input::Key(KeyCode::Char('c'))) => self.toggle_panel(Panel::Moves, context),
            (_, Input::Key(KeyCode::Char('r'))) => context.requests.push(Request::Review),
            (_, Input::Key(KeyCode::Char('u'))) => self.act(Action::Undo, true, context),
            (_, Input::Key(KeyCode::Char('s'))) => {
                context.show(ScoresScreen::new(self.shown.clone()));
            }
            (_, Input::Key(KeyCode::Char('k'))) => context.requests.push(Request::Card),
            (_, CHALLENGE_KEY) if ending::challenge_key(&self.shown).is_some() => {
                context.requests.push(Request::Challenge);
            }
            (_, Input::Key(KeyCode::Char('j'))) => self.open_line(Topic::Join),
            (_, Input::Key(KeyCode::Char('l'))) => self.open_line(Topic::Leave),
            _ if matches!(self.question(), Question::Wait | Question::Over) => {
                context.hurry_or_rematch(self.question(), input)
            }
            _ => {
                if let Some(action) = self.choose(input) {
                    self.act(action, false, context);
                }
            }
        }
    }

    fn act(&mut self, action: Action, sure: bool, context: &mut Context) {
        context.act(self.shown.asked.seat, action, sure);
        self.typed_ahead.get_or_insert_default();
    }

    /// The action that a key asks for, once it has done any picking.
    fn choose(&mut self, input: Input) -> Option<Action> {
        if input == Input::Key(KeyCode::Backspace) {
            self.picked.pop();
            return None;
        }
        match self.question() {
            Question::Faces { .. } => self.enter_faces(input),
            Question::Roll { .. } => match typed_number(input) {
                dice @ Some(1 | 2) => Some(Action::Roll { dice }),
                _ => is_go(input).then_some(Action::Roll { dice: None }),
            },
            Question::Tiles { .. } if input == ENTER => {
                Some(Action::Shut { tiles: self.tiles_to_shut().into() })
            }
            Question::Tiles { .. } => {
                self.pick(input);
                None
            }
            Question::Again if is_go(input) || input == key('y') => {
                Some(Action::Again { yes: true })
            }
            Question::Again if input == key('n') => Some(Action::Again { yes: false }),
            Question::Again if input == key('a') => {
                self.open_line(Topic::Ante);
                None
            }
            Question::Again | Question::Wait | Question::Close | Question::Over => None,
            Question::Ready | Question::Rack { .. } | Question::Word | Question::Finish => None,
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

    fn pick(&mut self, input: Input) {
        let mut open = self.board.open.iter().copied();
        let tile = match input {
            Input::Key(KeyCode::Left) => {
                self.cursor = open.rfind(|&tile| tile < self.cursor).unwrap_or(self.cursor);
                None
            }
            Input::Key(KeyCode::Right) => {
                self.cursor = open.find(|&tile| tile > self.cursor).unwrap_or(self.cursor);
                None
            }
            Input::Key(KeyCode::Char(' ')) => Some(self.cursor.into()),
            Input::Pick(tile) => Some(tile as u32),
            Input::Key(_) => typed_number(input),
        };
        if let Some(tile) = tile
            && self.board.open.contains(&(tile as u8))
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

    fn open_line(&mut self, topic: Topic) {
        if self.board.lineup.is_some() {
            self.line = Some(TypedLine::about(topic));
        }
    }

    fn type_answer(&mut self, mut line: TypedLine, input: Input, context: &mut Context) {
        match (input, &self.board.lineup) {
            (ESCAPE, _) => return,
            (ENTER, _) => return self.act(line.action(), true, context),
            (Input::Key(KeyCode::Tab), Some(lineup)) => line.suggest(lineup),
            _ => {
                edit(&mut line.typed, input);
            }
        }
        self.line = Some(line);
    }

    fn toggle_panel(&mut self, panel: Panel, context: &mut Context) {
        self.panel = (self.panel != Some(panel)).then_some(panel);
        if self.panel == Some(Panel::Hint) && self.board.can_hint {
            context.requests.push(Request::Hint);
        }
    }
}

fn is_go(input: Input) -> bool {
    input == ENTER || input == key(' ')
}

fn typed_number(input: Input) -> Option<u32> {
    let Input::Key(KeyCode::Char(typed)) = input else { return None };
    TILE_KEYS.find(typed).map(|place| place as u32 + 1)
}
