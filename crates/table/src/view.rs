use oddsbox_chance::{Seat, Seed};
use oddsbox_shut_the_box::Presence;
use serde::Serialize;

use crate::{BoxBoard, Players, Prompt, QuackeyBoard, Settings};

/// All that a front end needs to draw the table.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub id: String,
    /// Its seed, for the host alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<Seed>,
    /// Its rules, and the players with whom it began.
    pub settings: Settings,
    /// All who have had a seat.
    pub players: Players,
    /// What it is waiting for from a person.
    pub prompt: Option<Prompt>,
    /// The seat whose entry an undo would take back, if there is one.
    pub last_entry: Option<Seat>,
    pub winners: Option<Vec<String>>,
    pub board: Board,
}

impl View {
    /// Whether this seat's player has neither left nor gone out.
    pub fn is_in(&self, seat: Seat) -> bool {
        match &self.board {
            Board::Box(board) => {
                board.seats.get(seat.0).is_some_and(|own| own.presence == Presence::In)
            }
            Board::Quackey(_) => seat.0 < self.players.len(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[allow(clippy::large_enum_variant, reason = "a front end holds one board at a time")]
pub enum Board {
    Box(BoxBoard),
    Quackey(QuackeyBoard),
}
