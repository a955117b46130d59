//! Exact play, worked out backwards from the shut box.

mod card;
mod contest;
mod goals;
mod graph;
mod lanes;
mod policy;
mod report;
mod spread;
mod strategy;

pub use self::card::{Card, CardEntry, Choice};
pub use self::goals::{Goal, Shares, Solver};
pub(crate) use self::policy::Policy;
pub use self::report::{BotReport, Report, ScoreChance};
pub use self::strategy::{Fraction, RatedDice, RatedMove, Strategy};
