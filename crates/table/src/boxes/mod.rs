//! Shut the Box at the table.

mod board;
mod dealer;
mod log;
mod state;

pub use self::board::{BoxBoard, BoxSeat, Hint};
pub(crate) use self::dealer::BoxDealer;
pub(crate) use self::log::accuracy;
pub use self::log::{BoxRound, BoxTurn, Form, Step};
pub(crate) use self::state::BoxState;
