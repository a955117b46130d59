//! What the keys do.

use std::mem::take;

use oddsbox_app::wording::boxes::{CardGoal, card};
use oddsbox_shut_the_box::Tiles;
use oddsbox_table::{Action, Ask, Game};
use ratatui::crossterm::event::KeyCode;

use super::question::{Question, Topic};
use super::scores::ScoresScreen;
use super::state::{BoxScreen, Motion, Panel};
use crate::tui::input::{Binding, ENTER, ESCAPE, Input, bind, edit, explain, key};
use crate::tui::messages::Request;
use crate::tui::review::ReviewScreen;
use crate::tui::screen::Context;

/// The keys of tiles 1 to 12: the top row of a keyboard.
pub(super) const TILE_KEYS: &str = "1234567890-=";

impl BoxScreen {
    pub(super) fn keys(&self) -> Vec<Binding> {
        if let Some(question) = &self.question {
            let mut bindings = vec![bind("Enter", question.verb(), ENTER)];
            if question.topic != Topic::Ante {
                bindings.push(bind("Tab", "suggest a name or a bot", Input::Key(KeyCode::Tab)));
            }
            return bindings;
        }

        let review = bind("r", "review", key('r'));
        let seating = [bind("j", "join", key('j')), bind("l", "leave", key('l'))];
        let hint = bind("h", "hint", key('h'));
        let cheat = bind("c", "cheat", key('c'));
        let mut bindings = match self.ask() {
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
                seating[0],
                seating[1],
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
        if self.shown.view.winners.is_none() && self.ask() != Some(&Ask::Again) {
            bindings.extend(seating);
        }
        bindings.extend([bind("s", "scores", key('s')), bind("k", "strategy card", key('k'))]);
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
        if let Some(question) = self.question.take() {
            return self.type_answer(question, input, context);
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
                context.show(ScoresScreen::new(self.shown.view.clone()));
            }
            (_, Input::Key(KeyCode::Char('k'))) => self.show_card(context),
            (_, Input::Key(KeyCode::Char('j'))) => self.open_question(Topic::Join),
            (_, Input::Key(KeyCode::Char('l'))) => self.open_question(Topic::Leave),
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
            None => view.players.first_person().unwrap_or(0),
        };
        if !action.changes_seats() {
            self.note_any_hint(context);
        }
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
                self.open_question(Topic::Ante);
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

    fn open_question(&mut self, topic: Topic) {
        if self.shown.view.winners.is_none() {
            self.question = Some(Question::about(topic));
        }
    }

    fn type_answer(&mut self, mut question: Question, input: Input, context: &mut Context) {
        match (input, self.board()) {
            (ESCAPE, _) => return,
            (ENTER, _) => return self.act(question.action(), true, context),
            (Input::Key(KeyCode::Tab), Some(board)) => question.suggest(board),
            _ => {
                edit(&mut question.typed, input);
            }
        }
        self.question = Some(question);
    }

    fn show_card(&self, context: &mut Context) {
        if let Game::Box(game) = &self.shown.view.settings.game {
            let sections = card(game.rules, CardGoal::Score);
            context.show(ReviewScreen::new("Strategy card", sections, None));
        }
    }

    fn toggle_panel(&mut self, panel: Panel, context: &mut Context) {
        // A hint that is put away before the choice has been seen all the same.
        self.note_any_hint(context);
        self.panel = (self.panel != Some(panel)).then_some(panel);
    }

    fn note_any_hint(&self, context: &mut Context) {
        if self.panel == Some(Panel::Hint) && self.ask().is_some() {
            context.requests.push(Request::NoteHint);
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
