//! Shut the Box at the table.

mod accounts;
mod aids;
mod board;
mod dealer;
mod log;
mod seating;
mod state;

pub use self::board::{BoxBoard, BoxSeat, Hint, RoundScores};
pub(crate) use self::dealer::BoxDealer;
pub use self::log::{BoxRound, BoxTurn, RollRecord, Skill};
pub use self::seating::SeatChange;
pub(crate) use self::state::BoxState;
