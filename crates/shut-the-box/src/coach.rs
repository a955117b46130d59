use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Goal, Move, Round, Shares, Solver, Stakes, Strategy, Turn, Yardstick};

/// The coach's verdict on a choice that was not forced.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision<T> {
    pub best: T,
    /// The best value less the chosen one: 0 for a choice as good as any.
    pub cost: f64,
}

/// Judges one turn, keeping luck and skill apart.
///
/// The value at the turn's start, plus each roll's luck, less each cost, is the value at its end.
#[derive(Clone, Debug)]
pub struct Coach {
    solver: Arc<Solver>,
    stakes: Option<Stakes>,
    judge: Strategy,
}

impl Coach {
    /// The coach for the seat that is to play in `round`.
    pub fn new(solver: Arc<Solver>, round: &Round) -> Self {
        let competitive = round.yardstick() == Yardstick::Win;
        let stakes = round.stakes().filter(|_| competitive);
        let judge = solver.strategy(stakes.map_or(Goal::Score, Goal::Win));
        Self { solver, stakes, judge }
    }

    /// The strategy that the coach judges by, which also gives hints.
    pub fn strategy(&self) -> &Strategy {
        &self.judge
    }

    /// The value of the turn as it stands, by the [`Yardstick`].
    pub fn value(&self, turn: Turn) -> f64 {
        self.judge.to_float(self.judge.merit(turn.open(), turn.total()))
    }

    /// How much better or worse a roll of `count` dice left the turn than could be expected.
    pub fn luck(&self, rolled: Turn, count: u8) -> f64 {
        let after = self.judge.merit(rolled.open(), rolled.total());
        self.judge.to_float(after - self.judge.merit_of_dice(rolled.open(), count))
    }

    /// The verdict on rolling `count` dice, unless there was no choice.
    pub fn judge_dice(&self, turn: Turn, count: u8) -> Option<Decision<u8>> {
        let (allowed, open) = (turn.dice_allowed(), turn.open());
        (allowed.len() > 1).then(|| Decision {
            best: allowed[self.judge.best_dice(open)],
            cost: self.cost(turn, self.judge.merit_of_dice(open, count)),
        })
    }

    /// The verdict on a move, unless there was no choice.
    pub fn judge_move(&self, turn: Turn, chosen: Move) -> Option<Decision<Move>> {
        let outcomes = self.judge.graph().outcomes(turn.open(), turn.total()?);
        (outcomes.len() > 1).then(|| Decision {
            best: Move(turn.open().without(outcomes[self.judge.best_outcome(outcomes)])),
            cost: self.cost(turn, self.judge.merit(turn.open().without(chosen.0), None)),
        })
    }

    /// Whether a tutor should speak up: at 2% of the pot, or 5% of the expected score.
    pub fn is_costly(&self, turn: Turn, cost: f64) -> bool {
        cost > if self.stakes.is_some() { 0.02 } else { 0.05 * self.value(turn).abs() }
    }

    /// Everyone's expected share of the pot with perfect play from here, where it is played for.
    pub fn shares(&self, turn: Turn) -> Option<Shares> {
        Some(self.solver.shares(&self.judge, self.stakes?, turn))
    }

    /// The same once the player has settled on rolling `count` dice.
    pub(crate) fn shares_rolling(&self, turn: Turn, count: u8) -> Option<Shares> {
        Some(self.solver.shares_rolling(&self.judge, self.stakes?, turn.open(), count))
    }

    pub(crate) fn for_score(&self) -> &Strategy {
        self.solver.for_score()
    }

    fn cost(&self, turn: Turn, chosen: i128) -> f64 {
        let best = self.judge.merit(turn.open(), turn.total());
        if self.judge.is_as_good(chosen, best) { 0.0 } else { self.judge.to_float(best - chosen) }
    }
}
