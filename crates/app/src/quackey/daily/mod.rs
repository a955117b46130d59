//! Quackey's daily: one rack for everyone on each date.

mod dailies;
mod wording;

pub use self::dailies::{Dailies, DailyResult, FirstPlay, open, result};
pub(crate) use self::dailies::{start, unfinished};
pub use self::wording::{CALENDAR_KEY, Calendar, SQUARES, streak};
