//! Ranks a map's roads by what cutting each one does.

mod finding;
mod plan;
mod race;

pub use self::finding::{Cut, CutRanking, Stake};
pub use self::race::CutRace;
