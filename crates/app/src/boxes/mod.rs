//! Shut the Box: its settings, its words, its screen and its review.

mod card;
mod coach;
mod lineup;
mod measure;
mod named_games;
mod news;
mod review;
mod rules;
mod score_sheet;
mod screen;
mod settings;
mod slips;
mod tips;
mod wording;

pub use self::card::{CardGoal, card};
pub use self::coach::hint;
pub use self::lineup::{Lineup, LineupPlace};
pub use self::measure::CoachMeasure;
pub use self::named_games::{NAMED_GAMES, NamedGame};
pub(crate) use self::news::news;
pub use self::review::{costliest, judged_alike};
pub(crate) use self::review::{findings, round_log};
pub(crate) use self::rules::{glossary, how_to_play, rules};
pub use self::score_sheet::ScoreSheet;
pub use self::screen::BoxScreen;
pub use self::settings::{BOX_RULES, BOX_TABLE, DICE_COLOR};
pub use self::slips::Slip;
pub use self::wording::dice;
