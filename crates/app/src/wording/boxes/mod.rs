//! Shut the Box in words.

mod card;
mod coach;
mod measure;
mod play;
mod review;
mod rules;
mod scoreboard;
mod slips;

pub use self::card::{CardGoal, card};
pub use self::coach::{
    REMARKS_EXPLAINED, SAFE_ROLLS_EXPLAINED, hint, remarks, solo_standing, standing,
};
pub use self::measure::Measure;
pub use self::play::{dice, rolled, round_result, seat_change, to_beat, turn_result, waiting};
pub use self::review::{costliest, judged_alike};
pub(super) use self::review::{findings, round_log};
pub use self::rules::{PLAYING_FOR_TOTAL, how_to_win, scoreboard_note};
pub(super) use self::rules::{glossary, how_to_play, rules};
pub use self::scoreboard::{Mark, PHONE_ROOM, ScoreLine, Scoreboard};
pub use self::slips::Slip;
