//! What a race between cuts is about, and what it finds.

use crate::lab::{Estimate, Measure, Ranking};
use crate::{City, Link};

/// How many roads reach the check on fresh seeds.
pub(super) const FINALISTS: usize = 8;

/// What a cut is to lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    Measure(Measure),
    /// This city's chance of falling.
    City(City),
}

impl Stake {
    pub fn is_chance(self) -> bool {
        match self {
            Self::Measure(measure) => measure.is_chance(),
            Self::City(_) => true,
        }
    }
}

/// What cutting one road does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cut {
    pub link: Link,
    /// The stake without the road, minus the stake with it.
    pub difference: Estimate,
    /// The pairs of trials that the difference comes from.
    pub trials: u64,
    /// Whether those were fresh ones, which had no part in choosing the road.
    pub is_checked: bool,
}

/// What a race found.
#[derive(Clone, Debug, PartialEq)]
pub struct CutRanking {
    /// Whether the race ran to its end. If not, roads that had no trial yet are missing.
    pub complete: bool,
    /// The trials that were played with a road cut.
    pub trials: u64,
    /// The stake with every road in place.
    pub base: Estimate,
    /// The chance that time runs out with every road in place.
    pub undecided: Estimate,
    /// The lowest difference first.
    pub cuts: Vec<Cut>,
}

impl CutRanking {
    /// The places of the first cut and of those that cannot be told from it.
    pub fn leaders(&self) -> Vec<usize> {
        Ranking::of(self.cuts.iter().map(|cut| cut.difference).collect()).lowest()
    }

    /// Whether a cut changes the stake by more than luck would, among as many as were tried.
    pub fn is_clear(&self, cut: &Cut) -> bool {
        let tried = if cut.is_checked { FINALISTS } else { self.cuts.len() };
        cut.difference.among(tried.min(self.cuts.len())).excludes_zero()
    }

    /// Whether any cut clearly lowers the stake.
    pub fn any_helps(&self) -> bool {
        self.cuts.iter().any(|cut| cut.difference.mean < 0.0 && self.is_clear(cut))
    }

    /// The cut that lowers the stake clearly more than any other does, if one does.
    pub fn best(&self) -> Option<&Cut> {
        let first = self.cuts.first()?;
        let helps = first.difference.mean < 0.0 && self.is_clear(first);
        (self.complete && first.is_checked && helps && self.leaders().len() == 1).then_some(first)
    }
}
