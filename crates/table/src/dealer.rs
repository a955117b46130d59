//! Hands each question to the dealer of the game that is being played.

use std::sync::Arc;

use oddsbox_quackey::WordList;
use web_time::Instant;

use crate::boxes::BoxDealer;
use crate::next_step::{Dealt, Next};
use crate::quackey::QuackeyDealer;
use crate::record::State;
use crate::{Board, Command, Event, Match, Refusal, SettingsError, Sight};

#[derive(Debug)]
pub(crate) enum Dealer {
    Box(BoxDealer),
    Quackey(QuackeyDealer),
}

impl Dealer {
    pub fn new(record: &Match, words: Option<Arc<WordList>>) -> Result<Self, SettingsError> {
        let key = record.opening().seed.key();
        Ok(match &record.state {
            State::Box(state) => Self::Box(BoxDealer::new(state, key)),
            State::Quackey(_) => {
                Self::Quackey(QuackeyDealer::new(words.ok_or(SettingsError::NoWordList)?, key))
            }
        })
    }

    pub fn next(&self, state: &State) -> Next {
        match (self, state) {
            (Self::Box(_), State::Box(state)) => BoxDealer::next(state),
            (Self::Quackey(dealer), State::Quackey(state)) => dealer.next(state),
            _ => of_another_game(),
        }
    }

    /// Does what needs no person.
    pub fn act(&self, state: &State, now: Instant) -> Option<Dealt> {
        match (self, state) {
            (Self::Box(dealer), State::Box(state)) => dealer.act(state),
            (Self::Quackey(dealer), State::Quackey(state)) => dealer.act(state, now),
            _ => of_another_game(),
        }
    }

    pub fn answer(
        &mut self,
        state: &State,
        command: &Command,
        now: Instant,
    ) -> Result<Dealt, Refusal> {
        match (self, state) {
            (Self::Box(dealer), State::Box(state)) => dealer.answer(state, &command.action),
            (Self::Quackey(dealer), State::Quackey(state)) => {
                dealer.answer(state, command.seat, &command.action, now)
            }
            _ => of_another_game(),
        }
    }

    /// Keeps in step with the state, to which this event has just been applied.
    pub fn follow(&mut self, state: &State, event: &Event, now: Instant) {
        match (self, state) {
            (Self::Box(dealer), State::Box(state)) => dealer.follow(state),
            (Self::Quackey(dealer), State::Quackey(state)) => dealer.follow(state, event, now),
            _ => of_another_game(),
        }
    }

    pub fn board(&self, state: &State, sight: Sight<'_>, now: Instant) -> Board {
        match (self, state) {
            (Self::Box(dealer), State::Box(state)) => Board::Box(dealer.board(state)),
            (Self::Quackey(dealer), State::Quackey(state)) => {
                Board::Quackey(dealer.board(state, sight, now))
            }
            _ => of_another_game(),
        }
    }
}

fn of_another_game() -> ! {
    unreachable!("the dealer and the state are made from the same settings")
}
