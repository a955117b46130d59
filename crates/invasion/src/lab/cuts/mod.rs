//! Ranks a map's roads by what cutting each one does.

mod cut_ranking;
mod plan;
mod race;

pub use self::cut_ranking::{Cut, CutRanking, Stake};
pub use self::race::CutRace;
