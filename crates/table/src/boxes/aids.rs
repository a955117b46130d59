//! The choices of a round on which a hint or the tutor's warning has been given.

use oddsbox_shut_the_box::{Tiles, Turn};

use super::BoxState;

/// They are known by position, so that an undo brings a choice back with its mark.
#[derive(Debug, Default)]
pub(super) struct Aids(Vec<Choice>);

#[derive(Debug, PartialEq)]
struct Choice {
    seat: usize,
    open: Tiles,
    /// Unless the choice is of dice.
    total: Option<u8>,
}

impl Aids {
    /// Those that the latest round's log has marked.
    pub fn of(state: &BoxState) -> Self {
        let mut choices = Vec::new();
        for turn in state.rounds.last().into_iter().flat_map(|round| &round.turns) {
            let Some(seat) = state.players.seat(&turn.player) else { continue };
            for step in &turn.steps {
                if step.dice_aided {
                    choices.push(Choice { seat, open: step.open, total: None });
                }
                if step.aided {
                    let total = step.dice.iter().sum::<u32>() as u8;
                    choices.push(Choice { seat, open: step.open, total: Some(total) });
                }
            }
        }
        Self(choices)
    }

    pub fn note(&mut self, seat: usize, turn: Turn) {
        if !self.covers(seat, turn) {
            self.0.push(Choice::at(seat, turn));
        }
    }

    pub fn covers(&self, seat: usize, turn: Turn) -> bool {
        self.0.contains(&Choice::at(seat, turn))
    }
}

impl Choice {
    fn at(seat: usize, turn: Turn) -> Self {
        Self { seat, open: turn.open(), total: turn.total() }
    }
}
