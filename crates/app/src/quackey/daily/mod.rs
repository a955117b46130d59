//! Quackey's daily: one rack for everyone on each date.

mod calendar;
mod dailies;
mod playing;
mod wording;

pub use self::calendar::Calendar;
pub use self::dailies::{Dailies, FirstPlay};
pub use self::playing::{DailyResult, open, result};
pub(crate) use self::playing::{start, unfinished};
pub use self::wording::{SQUARES, streak};
