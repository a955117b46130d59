//! What can be played for, and the solver that finds best play for each.

use std::sync::{Arc, OnceLock};

use super::contest::ShareSolver;
use super::graph::{Graph, ways};
use super::policy::Policy;
use super::spread::spread;
use super::strategy::{Payoffs, Strategy, TOLERANCE};
use crate::{MAX_PLAYERS, Round, Rules, Stakes, Tiles, Turn};

/// What to play for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The greatest chance to shut the box.
    Shut,
    /// The least expected score.
    Score,
    /// The greatest expected share of the pot, when each later seat plays for its own.
    Win(Stakes),
}

/// Expected shares of the pot in the middle of a round.
#[derive(Clone, Debug, PartialEq)]
pub struct Shares {
    /// For each player who holds the score to beat.
    pub leader: f64,
    /// For the player whose turn it is, and then for each later seat.
    pub to_play: Vec<f64>,
}

impl Shares {
    /// Every seat's share in the round that they were worked out for, in playing order.
    pub fn in_order(&self, round: &Round) -> Vec<f64> {
        let leaders = round.leaders();
        let of_played = |(seat, _)| if leaders.contains(&seat) { self.leader } else { 0.0 };
        round.scores().map(of_played).chain(self.to_play.iter().copied()).collect()
    }
}

/// Solves one set of rules, and remembers what it has worked out.
#[derive(Debug)]
pub struct Solver {
    pub(super) graph: Arc<Graph>,
    pub(super) contest: ShareSolver,
    for_score: OnceLock<Strategy>,
    /// The chance of each rank of score, playing for the least.
    solo_ends: OnceLock<Vec<f64>>,
    /// By the number of seats after the first.
    opening_shares: [OnceLock<Vec<f64>>; MAX_PLAYERS],
}

impl Solver {
    /// Lists the moves of these rules. The solving happens as questions come.
    pub fn new(rules: Rules) -> Self {
        let graph = Arc::new(Graph::new(rules));
        Self {
            contest: ShareSolver::new(graph.clone()),
            graph,
            for_score: OnceLock::new(),
            solo_ends: OnceLock::new(),
            opening_shares: Default::default(),
        }
    }

    /// Best play for a goal.
    pub fn strategy(&self, goal: Goal) -> Strategy {
        match goal {
            Goal::Shut => self.solve_whole(|score| (score == 0).into()),
            Goal::Score => self.for_score().clone(),
            Goal::Win(stakes) => {
                let unit = 1i128 << 52;
                let shares = self.contest.payoffs(stakes).into_iter();
                let by_rank = shares.map(|share| (share * unit as f64).round() as i128).collect();
                Strategy::solve(
                    self.graph.clone(),
                    &Payoffs { by_rank, unit, tolerance: TOLERANCE },
                )
            }
        }
    }

    /// The share of turns played for the least score that end on a higher one than this.
    pub fn better_than(&self, score: u32) -> f64 {
        let start = self.graph.rules.start();
        let ends =
            self.solo_ends.get_or_init(|| spread(Policy::Best(self.for_score()), start, None));
        let first_higher = self.graph.scores.partition_point(|&other| other <= score);
        ends[first_higher..].iter().fold(0.0, |sum, chance| sum + chance)
    }

    pub(crate) fn least_score(&self) -> f64 {
        self.for_score().value(self.graph.rules.start(), None)
    }

    /// Each place's share of the pot before the first roll, for 1 to [`MAX_PLAYERS`] players.
    pub(crate) fn opening_shares(&self, players: usize) -> &[f64] {
        let stakes = Stakes { lead: None, after: players - 1 };
        self.opening_shares[stakes.after].get_or_init(|| {
            let for_win = self.strategy(Goal::Win(stakes));
            self.shares(&for_win, stakes, Turn::new(self.graph.rules)).to_play
        })
    }

    pub(crate) fn for_score(&self) -> &Strategy {
        self.for_score.get_or_init(|| self.solve_whole(|score| -i128::from(score)))
    }

    /// The shares when the turn goes on by `for_win`, the strategy for these stakes.
    pub(crate) fn shares(&self, for_win: &Strategy, stakes: Stakes, turn: Turn) -> Shares {
        self.shares_by(stakes, &spread(Policy::Best(for_win), turn.open(), turn.total()))
    }

    /// The same when the next roll is of `count` dice, whether or not that is best.
    pub(crate) fn shares_rolling(
        &self,
        for_win: &Strategy,
        stakes: Stakes,
        open: Tiles,
        count: u8,
    ) -> Shares {
        let mut ends = vec![0.0; self.graph.scores.len()];
        for (total, ways) in ways(count.clamp(1, 2)) {
            let after_roll = spread(Policy::Best(for_win), open, Some(total));
            for (end, chance) in ends.iter_mut().zip(after_roll) {
                *end += chance * f64::from(ways) / 36.0;
            }
        }
        self.shares_by(stakes, &ends)
    }

    /// The shares when the turn ends on each rank with these chances.
    fn shares_by(&self, stakes: Stakes, ends: &[f64]) -> Shares {
        let mut to_play = vec![self.contest.share(stakes, ends)];
        let mut standings = self.contest.after_turn(stakes.lead, ends);
        for after in (0..stakes.after).rev() {
            let share;
            (share, standings) = self.contest.play_seat(&standings, after);
            to_play.push(share);
        }
        Shares { leader: self.contest.share_kept(stakes, ends), to_play }
    }

    fn solve_whole(&self, payoff: impl Fn(u32) -> i128) -> Strategy {
        let by_rank = self.graph.scores.iter().copied().map(payoff).collect();
        Strategy::solve(self.graph.clone(), &Payoffs { by_rank, unit: 1, tolerance: 0.0 })
    }
}
