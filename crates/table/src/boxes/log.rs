//! What happened in a round, with the coach's figures.

use oddsbox_shut_the_box::{Decision, Money, Move, Tiles};
use serde::{Deserialize, Serialize};

/// One round of Shut the Box.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BoxRound {
    /// Its number, from 1.
    pub round: u32,
    /// What was staked on it.
    pub pot_cents: Money,
    /// Its turns, in playing order.
    pub turns: Vec<BoxTurn>,
    /// Who won it, once it is over.
    pub winners: Vec<String>,
    /// Each seat's net gain from it, once it is over.
    pub payouts_cents: Vec<Money>,
}

/// One player's turn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BoxTurn {
    /// Whose it is.
    pub player: String,
    /// Its value before the first roll.
    pub value: f64,
    /// Its rolls.
    pub steps: Vec<Step>,
    /// Its score, once it is over.
    pub score: Option<u32>,
}

/// A roll, and the move made on it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The tiles that were open.
    pub open: Tiles,
    /// The faces.
    pub dice: Vec<u32>,
    /// The value after the roll less the value before.
    pub luck: f64,
    /// The verdict on the number of dice, if that was a choice.
    pub dice_decision: Option<Decision<u8>>,
    /// The move, if one has been made.
    pub tiles: Option<Move>,
    /// The verdict on it, if it was a choice.
    pub decision: Option<Decision<Move>>,
}

impl Step {
    /// The costs of its unforced decisions.
    pub fn costs(&self) -> impl Iterator<Item = f64> {
        self.dice_decision
            .map(|dice| dice.cost)
            .into_iter()
            .chain(self.decision.map(|tiles| tiles.cost))
    }
}

/// Luck and skill over some turns, measured apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Form {
    /// What the dice gave, less what could be expected of them.
    pub luck: f64,
    /// What the player's choices gave away.
    pub cost: f64,
    /// How many choices were not forced.
    pub decisions: u32,
    /// How many of those were as good as any.
    pub best_decisions: u32,
    /// That as a share, if there were any.
    pub accuracy: Option<f64>,
}

impl Form {
    /// One player's form over these rounds.
    pub fn of<'a>(player: &str, rounds: impl IntoIterator<Item = &'a BoxRound>) -> Self {
        let mut form = Self::default();
        let turns =
            rounds.into_iter().flat_map(|round| &round.turns).filter(|turn| turn.player == player);
        for step in turns.flat_map(|turn| &turn.steps) {
            form.luck += step.luck;
            for cost in step.costs() {
                form.cost += cost;
                form.decisions += 1;
                form.best_decisions += u32::from(cost == 0.0);
            }
        }
        Self { accuracy: accuracy(form.best_decisions, form.decisions), ..form }
    }
}

pub(crate) fn accuracy(best: u32, decisions: u32) -> Option<f64> {
    (decisions > 0).then(|| f64::from(best) / f64::from(decisions))
}
