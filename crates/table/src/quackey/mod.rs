//! Quackey at the table.

mod board;
mod dealer;
mod sheet;
mod state;

pub use self::board::{QuackeyBoard, QuackeySeat};
pub(crate) use self::dealer::QuackeyDealer;
pub(crate) use self::sheet::sheet;
pub(crate) use self::state::QuackeyState;
pub use self::state::{PlayRecord, PlayResult};
