//! Quackey at the table.

mod board;
mod dealer;
mod entry;
mod hand;
mod log;
mod sheet;
mod state;
mod turns;

pub use self::board::{QuackeyBoard, QuackeySeat};
pub(crate) use self::dealer::QuackeyDealer;
pub use self::dealer::daily_rack;
pub use self::log::{AgainstPar, PlayRecord, PlayResult};
pub use self::sheet::Sheet;
pub(crate) use self::state::QuackeyState;
