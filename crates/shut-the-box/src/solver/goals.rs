//! What can be played for, and the solver that finds best play for each.

use std::sync::{Arc, OnceLock};

use super::contest::Contest;
use super::graph::Graph;
use super::policy::Policy;
use super::spread::spread;
use super::strategy::{Payoffs, Strategy, TOLERANCE};
use crate::{Rules, Stakes, Turn};

/// What to play for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Shares {
    /// For each player who holds the score to beat.
    pub leader: f64,
    /// For the player whose turn it is, and then for each later seat.
    pub to_play: Vec<f64>,
}

/// Solves one set of rules, and remembers what it has worked out.
#[derive(Debug)]
pub struct Solver {
    pub(super) graph: Arc<Graph>,
    pub(super) contest: Contest,
    for_score: OnceLock<Strategy>,
}

impl Solver {
    /// Lists the moves of these rules. The solving happens as questions come.
    pub fn new(rules: Rules) -> Self {
        let graph = Arc::new(Graph::new(rules));
        Self { contest: Contest::new(graph.clone()), graph, for_score: OnceLock::new() }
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

    pub(crate) fn for_score(&self) -> &Strategy {
        self.for_score.get_or_init(|| self.solve_whole(|score| -i128::from(score)))
    }

    /// The shares when the turn goes on by `for_win`, the strategy for these stakes.
    pub(crate) fn shares(&self, for_win: &Strategy, stakes: Stakes, turn: Turn) -> Shares {
        let ends = spread(Policy::Best(for_win), turn.open(), turn.total());
        let mut to_play = vec![self.contest.share(stakes, &ends)];
        let mut standings = self.contest.after_turn(stakes.lead, &ends);
        for after in (0..stakes.after).rev() {
            let share;
            (share, standings) = self.contest.play_seat(&standings, after);
            to_play.push(share);
        }
        Shares { leader: self.contest.share_kept(stakes, &ends), to_play }
    }

    fn solve_whole(&self, payoff: impl Fn(u32) -> i128) -> Strategy {
        let by_rank = self.graph.scores.iter().copied().map(payoff).collect();
        Strategy::solve(self.graph.clone(), &Payoffs { by_rank, unit: 1, tolerance: 0.0 })
    }
}
