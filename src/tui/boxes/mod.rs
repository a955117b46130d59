//! Shut the Box: what the keys do.

mod panels;
mod table;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use oddsbox_shut_the_box::Move;
use oddsbox_table::{Action, Ask, Board, BoxBoard, Event};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::backstage::{Job, News, Update};
use super::canvas::Canvas;
use super::screen::{Binding, ENTER, ESCAPE, Input, Screen, Shared, bind, edit, explain, key};
use crate::describe;

/// The keys of tiles 1 to 12: the top row of a keyboard.
const TILE_KEYS: &str = "1234567890-=";
const FRAME: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    Moves,
    Hint,
}

enum Motion {
    /// What the dice will show is held back until they settle.
    Tumble(Box<Update>),
    Flip(Move),
    Celebrate,
}

impl Motion {
    fn length(&self) -> Duration {
        Duration::from_millis(match self {
            Self::Tumble(_) => 420,
            Self::Flip(_) => 240,
            Self::Celebrate => 2600,
        })
    }
}

pub(super) struct BoxScreen {
    shown: Update,
    motion: Option<(Motion, Instant)>,
    /// The tiles picked or, with real dice, the faces entered.
    picked: Vec<u32>,
    cursor: u8,
    panel: Option<Panel>,
    refusal: Option<String>,
    doubt: Option<(Action, f64)>,
    /// The new ante, while it is being typed.
    ante: Option<String>,
    /// Keys that come while the table is answering are for what it says next.
    typed_ahead: Option<VecDeque<Input>>,
}

impl BoxScreen {
    pub fn new(update: Update) -> Self {
        let mut screen = Self {
            shown: update.clone(),
            motion: None,
            picked: Vec::new(),
            cursor: 1,
            panel: None,
            refusal: None,
            doubt: None,
            ante: None,
            typed_ahead: None,
        };
        screen.show(update);
        screen
    }

    fn board(&self) -> Option<&BoxBoard> {
        if let Board::Box(board) = &self.shown.view.board { Some(board) } else { None }
    }

    fn ask(&self) -> Option<&Ask> {
        self.shown.view.prompt.as_ref().map(|prompt| &prompt.ask)
    }

    fn show(&mut self, update: Update) {
        self.shown = update;
        self.refusal = None;
        self.doubt = None;
        self.picked = match self.ask() {
            Some(Ask::Tiles { moves, .. }) if moves.len() == 1 => moves[0].numbers(),
            _ => Vec::new(),
        };
        self.cursor = self.board().and_then(|board| board.open.iter().next_back()).unwrap_or(1);
    }

    fn settle(&mut self) {
        if let Some((Motion::Tumble(update), _)) = self.motion.take() {
            self.show(*update);
        }
    }

    fn act(&mut self, action: Action, sure: bool, shared: &mut Shared) {
        let view = &self.shown.view;
        shared.act(
            view.prompt
                .as_ref()
                .map(|prompt| prompt.seat)
                .or(view.settings.players.first_person())
                .unwrap_or(0),
            action,
            sure,
        );
        self.typed_ahead.get_or_insert_default();
    }

    /// The action that a key asks for, once it has done any picking.
    fn choose(&mut self, input: Input) -> Option<Action> {
        let number = match input {
            Input::Key(KeyCode::Char(typed)) => TILE_KEYS.find(typed).map(|place| place as u32 + 1),
            Input::Pick(tile) => Some(tile as u32),
            Input::Key(_) => None,
        };
        let (real_dice, go) =
            (self.shown.view.settings.real_dice, input == ENTER || input == key(' '));
        match (self.ask()?.clone(), number) {
            _ if input == Input::Key(KeyCode::Backspace) => drop(self.picked.pop()),
            (Ask::Roll { .. }, _) if real_dice && go => {
                return Some(Action::Faces { faces: std::mem::take(&mut self.picked) });
            }
            (Ask::Roll { .. }, Some(face @ 1..=6))
                if real_dice && self.picked.len() < 2 && matches!(input, Input::Key(_)) =>
            {
                self.picked.push(face)
            }
            (Ask::Roll { .. }, dice @ (Some(1 | 2) | None))
                if !real_dice && (go || dice.is_some()) && matches!(input, Input::Key(_)) =>
            {
                return Some(Action::Roll { dice });
            }
            (Ask::Tiles { .. }, _) if input == ENTER => {
                return Some(Action::Shut { tiles: self.picked.clone() });
            }
            (Ask::Tiles { open, .. }, _) => match input {
                Input::Key(KeyCode::Left) => {
                    self.cursor =
                        open.iter().rfind(|&tile| tile < self.cursor).unwrap_or(self.cursor)
                }
                Input::Key(KeyCode::Right) => {
                    self.cursor =
                        open.iter().find(|&tile| tile > self.cursor).unwrap_or(self.cursor)
                }
                _ => self.toggle(
                    number
                        .or(go.then_some(self.cursor.into()))
                        .filter(|&tile| open.contains(tile as u8))?,
                ),
            },
            (Ask::Again, _) if go || input == key('y') || input == key('n') => {
                return Some(Action::Again { yes: input != key('n') });
            }
            (Ask::Again, _) if input == key('a') => self.ante = Some(String::new()),
            _ => {}
        }
        None
    }

    fn toggle(&mut self, tile: u32) {
        self.cursor = tile as u8;
        match self.picked.iter().position(|&picked| picked == tile) {
            Some(place) => drop(self.picked.remove(place)),
            None => self.picked.push(tile),
        }
    }

    fn type_ante(&mut self, mut typed: String, input: Input, shared: &mut Shared) {
        match input {
            ESCAPE => {}
            ENTER => self.act(Action::Ante { amount: typed }, true, shared),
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

impl Screen for BoxScreen {
    fn title(&self) -> String {
        format!("Shut the Box · round {}", self.board().map_or(1, |board| board.round.round.max(1)))
    }

    fn subtitle(&self) -> String {
        self.shown.caption()
    }

    fn bindings(&self) -> Vec<Binding> {
        let review = bind("r", "review", key('r'));
        let aids = [bind("h", "hint", key('h')), bind("c", "cheat", key('c'))];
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
                vec![explain("1-6", "enter a face"), bind("Enter", "done", ENTER), aids[0]]
            }
            Some(Ask::Roll { dice_allowed: [_, _], .. }) => vec![
                bind("Enter", "roll two dice", ENTER),
                bind("1", "roll one", key('1')),
                aids[0],
            ],
            Some(Ask::Roll { .. }) => vec![bind("Enter", "roll", ENTER), aids[0], aids[1]],
            Some(Ask::Tiles { .. }) => {
                let past_nine = self.board().is_some_and(|board| board.tiles.contains(10));
                vec![
                    explain(if past_nine { "1-9 0 - =" } else { "1-9" }, "pick"),
                    bind("Enter", "shut", ENTER),
                    aids[0],
                    aids[1],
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
        bindings.extend(self.shown.view.last_entry.map(|_| bind("u", "undo", key('u'))));
        bindings.extend(
            matches!(self.ask(), Some(Ask::Tiles { .. })).then_some(explain("←→ Space", "pick")),
        );
        bindings
    }

    fn about(&self) -> Vec<String> {
        let picking = "Pick tiles by their keys (0, - and = are 10, 11 and 12), by the arrows and \
                       Space, or with the mouse. Cheat lists the moves that fit, and hint ranks \
                       them.";
        [describe::how_to_play(&self.shown.view.settings), vec![picking.into()]].concat()
    }

    fn takes_text(&self) -> bool {
        self.ante.is_some()
    }

    fn input(&mut self, input: Input, shared: &mut Shared) {
        if let Some(queue) = &mut self.typed_ahead {
            return queue.push_back(input);
        }
        // Enter on a moving picture only skips it, so that nothing is confirmed unseen.
        let skips_only = matches!(self.motion, Some((Motion::Tumble(_) | Motion::Celebrate, _)))
            && (input == ENTER || input == key(' '));
        self.settle();
        self.refusal = None;
        if let Some(typed) = self.ante.take() {
            return self.type_ante(typed, input, shared);
        }
        match (self.doubt.take(), input) {
            _ if skips_only => {}
            (Some((action, _)), _) if input == key('y') => self.act(action, true, shared),
            (_, Input::Key(KeyCode::Char('h'))) => self.toggle_panel(Panel::Hint),
            (Some(_), _) => {}
            (_, Input::Key(KeyCode::Char('c'))) => self.toggle_panel(Panel::Moves),
            (_, Input::Key(KeyCode::Char('r'))) => shared.jobs.push(Job::Review),
            (_, Input::Key(KeyCode::Char('u'))) => self.act(Action::Undo, true, shared),
            _ if self.ask().is_none() => shared.without_prompt(&self.shown, input),
            _ => {
                if let Some(action) = self.choose(input) {
                    self.act(action, false, shared);
                }
            }
        }
    }

    fn hear(&mut self, news: &News, shared: &mut Shared) {
        match news {
            News::Table(update) if update.view.id == self.shown.view.id => {
                let motion = match &update.event {
                    Some(Event::Rolled { .. }) if !update.view.settings.real_dice => {
                        Some(Motion::Tumble(update.clone()))
                    }
                    Some(Event::Shut { tiles, .. }) => Some(Motion::Flip(*tiles)),
                    Some(Event::TurnEnd { score: 0, .. }) => Some(Motion::Celebrate),
                    _ => None,
                };
                shared.bell |= matches!(motion, Some(Motion::Celebrate));
                if motion.is_some() || !matches!(self.motion, Some((Motion::Celebrate, _))) {
                    self.settle();
                    self.motion =
                        motion.filter(|_| shared.look.animation).map(|motion| (motion, shared.now));
                }
                if !matches!(self.motion, Some((Motion::Tumble(_), _))) {
                    self.show((**update).clone());
                }
            }
            News::Refused(refusal) => self.refusal = Some(refusal.message.clone()),
            News::Doubt(action, cost) => self.doubt = Some((action.clone(), *cost)),
            _ => return,
        }
        for input in self.typed_ahead.take().unwrap_or_default() {
            self.input(input, shared);
        }
    }

    fn animate(&mut self, shared: &mut Shared) {
        if self
            .motion
            .as_ref()
            .is_some_and(|(motion, began)| shared.now >= *began + motion.length())
        {
            self.settle();
        }
    }

    fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.motion.as_ref().map(|_| now + FRAME)
    }

    fn is_game(&self) -> bool {
        true
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, shared: &Shared) {
        if let Some(board) = self.board() {
            table::draw(self, board, area, canvas, shared);
        }
    }
}
