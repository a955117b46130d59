//! Quackey: what the keys do.

mod draw;

use std::time::{Duration, Instant};

use oddsbox_table::{Action, Ask, Board, Event, Game, QuackeyBoard};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::backstage::{Job, News, Update};
use super::canvas::Canvas;
use super::screen::{Binding, ENTER, Input, Screen, Shared, bind, edit, explain, key};
use crate::describe;
use crate::line::answer::{self, Answer};
use crate::terminal::output::escape;

const FRAME: Duration = Duration::from_millis(100);
/// Keys meant for a play that has just run out must not answer the next question.
const DEAF_AFTER_TIME_UP: Duration = Duration::from_millis(1200);

pub(super) struct QuackeyScreen {
    shown: Update,
    /// When that was true, for the clock.
    since: Instant,
    typed: String,
    /// The verdict on the last entry.
    verdict: Option<Result<String, String>>,
    deaf_until: Instant,
}

impl QuackeyScreen {
    pub fn new(shown: Update, now: Instant) -> Self {
        Self { shown, since: now, typed: String::new(), verdict: None, deaf_until: now }
    }

    fn board(&self) -> Option<&QuackeyBoard> {
        if let Board::Quackey(board) = &self.shown.view.board { Some(board) } else { None }
    }

    fn ask(&self) -> Option<&Ask> {
        self.shown.view.prompt.as_ref().map(|prompt| &prompt.ask)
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

    fn note(&mut self, event: &Event, shared: &mut Shared) {
        let gain = |score: i32| score - self.board().map_or(0, |board| board.score);
        self.verdict = match event {
            Event::Accepted { word, score, .. } => Some(Ok(format!("{word} {:+}", gain(*score)))),
            Event::Dropped { word, .. } => Some(Ok(format!("{word} is taken back"))),
            Event::Rejected { word, message, .. } => {
                Some(Err(format!("{}: {message}", escape(word))))
            }
            Event::Shuffled { .. } => return,
            _ => {
                self.typed.clear();
                None
            }
        };
        if matches!(event, Event::PlayEnd { result, .. } if result.timed_out) {
            shared.bell = true;
            self.deaf_until = shared.now + DEAF_AFTER_TIME_UP;
        }
    }
}

impl Screen for QuackeyScreen {
    fn title(&self) -> String {
        format!("Quackey · round {}", self.board().map_or(1, |board| board.round.max(1)))
    }

    fn subtitle(&self) -> String {
        self.shown.caption()
    }

    fn bindings(&self) -> Vec<Binding> {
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
        bindings.splice(1..1, self.shown.view.last_entry.map(|_| bind("<", "undo", key('<'))));
        bindings
    }

    fn about(&self) -> Vec<String> {
        let sheet =
            self.shown.sheet.as_ref().map(|path| format!("The last play's sheet is in {path}"));
        describe::how_to_play(&self.shown.view.settings).into_iter().chain(sheet).collect()
    }

    fn input(&mut self, input: Input, shared: &mut Shared) {
        match self.shown.view.prompt.clone() {
            _ if shared.now < self.deaf_until => {}
            _ if input == key('r')
                && !matches!(self.ask(), Some(Ask::Word { .. } | Ask::Rack { .. })) =>
            {
                shared.jobs.push(Job::Review)
            }
            Some(prompt) => {
                if let Some(action) = self.choose(input, &prompt.ask) {
                    shared.act(prompt.seat, action, true);
                }
            }
            None => shared.without_prompt(&self.shown, input),
        }
    }

    fn hear(&mut self, news: &News, shared: &mut Shared) {
        match news {
            News::Table(update) if update.view.id == self.shown.view.id => {
                if let Some(event) = &update.event {
                    self.note(event, shared);
                }
                self.shown = (**update).clone();
                self.since = shared.now;
            }
            News::Refused(refusal) => self.verdict = Some(Err(refusal.message.clone())),
            _ => {}
        }
    }

    fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.board()?.running.then(|| now + FRAME)
    }

    fn is_game(&self) -> bool {
        true
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, shared: &Shared) {
        if let Some(board) = self.board() {
            draw::draw(self, board, area, canvas, shared);
        }
    }
}
