//! The laboratory: odds, what a change does to them, sweeps, and the search
//! for the world that suits the aliens best.
//!
//! Trials run on rayon's threads. Each has a seed of its own, and results are added up in whole
//! numbers, so the number of threads never changes an answer.

mod compare;
mod cuts;
mod exact;
mod histogram;
mod odds;
mod optimize;
mod paired;
mod ranking;
mod sweep;
mod tally;
mod trial;

pub use self::compare::{Comparison, Differences};
pub use self::cuts::{Cut, CutRace, CutRanking, Stake};
pub use self::histogram::Spread;
pub use self::odds::{Odds, Sampler};
pub use self::optimize::{Candidate, Finding, Goal, Search};
pub use self::ranking::Ranking;
pub use self::sweep::{Group, Resumed, Shard, Summary, Sweep, SweepError, merge};
pub use self::tally::{Estimate, Measure, Tally};
pub use self::trial::{Scenario, Terrain};
