//! The choices of a round on which a hint or the tutor's warning has been given.

use oddsbox_chance::Seat;
use oddsbox_shut_the_box::{Tiles, Turn};

/// They are known by position, so that an undo brings a choice back with its mark.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Aids(Vec<AidedChoice>);

#[derive(Clone, Debug, PartialEq)]
struct AidedChoice {
    seat: Seat,
    open: Tiles,
    /// Unless the choice is of dice.
    total: Option<u8>,
}

impl Aids {
    pub fn note(&mut self, seat: Seat, turn: Turn) {
        if !self.covers(seat, turn) {
            self.0.push(AidedChoice::at(seat, turn));
        }
    }

    pub fn covers(&self, seat: Seat, turn: Turn) -> bool {
        self.0.contains(&AidedChoice::at(seat, turn))
    }
}

impl AidedChoice {
    fn at(seat: Seat, turn: Turn) -> Self {
        Self { seat, open: turn.open(), total: turn.total() }
    }
}
