use crate::rules::MAX_ROLL;
use crate::{Rules, Tiles};

/// In how many of 36 equally likely ways `count` dice make each total.
pub(crate) fn ways(count: u8) -> impl Iterator<Item = (u8, u8)> {
    (count..=6 * count)
        .map(move |total| (total, if count == 1 { 6 } else { 6 - total.abs_diff(7) }))
}

/// Every position and move of a set of rules, listed once.
///
/// A move always leads to a position with a lower index, so one pass in order solves them all.
#[derive(Debug)]
pub(crate) struct Graph {
    pub rules: Rules,
    /// Every score that a turn can have, lowest first. A score's place here is its rank.
    pub scores: Vec<u32>,
    ranks: Vec<u16>,
    /// Where each position's outcomes for each total begin.
    starts: Vec<u32>,
    outcomes: Vec<Tiles>,
}

impl Graph {
    pub fn new(rules: Rules) -> Self {
        let positions = || (0..=rules.all_tiles().0).map(Tiles);
        let mut scores: Vec<u32> = positions().map(|open| rules.score(open)).collect();
        let unranked = scores.clone();
        scores.sort_unstable();
        scores.dedup();
        let ranks = unranked.iter().map(|s| scores.partition_point(|t| t < s) as u16).collect();

        let (mut starts, mut outcomes) = (vec![0], Vec::new());
        for open in positions() {
            for total in 1..=MAX_ROLL {
                outcomes.extend(rules.moves(open, total).map(|chosen| open.without(chosen.0)));
                starts.push(outcomes.len() as u32);
            }
        }
        Self { rules, scores, ranks, starts, outcomes }
    }

    /// The positions with a tile still open, from the fewest tiles up.
    pub fn unfinished(&self) -> impl DoubleEndedIterator<Item = Tiles> + use<> {
        (1..=self.rules.all_tiles().0).map(Tiles)
    }

    pub fn positions(&self) -> usize {
        self.ranks.len()
    }

    #[inline]
    pub fn rank(&self, open: Tiles) -> usize {
        self.ranks[open.index()].into()
    }

    /// What each legal move leaves open, highest tiles shut first.
    #[inline]
    pub fn outcomes(&self, open: Tiles, total: u8) -> &[Tiles] {
        if !(1..=MAX_ROLL).contains(&total) || open.index() >= self.positions() {
            return &[];
        }
        let row = open.index() * usize::from(MAX_ROLL) + usize::from(total) - 1;
        &self.outcomes[self.starts[row] as usize..self.starts[row + 1] as usize]
    }
}
