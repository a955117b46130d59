//! What happened in a round, with the coach's figures.

use std::collections::BTreeMap;

use oddsbox_shut_the_box::{Account, Decision, Money, Move, Tiles, Yardstick};
use serde::{Deserialize, Serialize};

/// One round of Shut the Box.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BoxRound {
    /// Its number, from 1.
    pub round: u32,
    /// What was staked on it.
    pub pot_cents: Money,
    /// Who has a seat in it, in playing order.
    pub players: Vec<String>,
    /// What the coach's figures for it are measured by.
    pub yardstick: Yardstick,
    /// Its turns, in playing order.
    pub turns: Vec<BoxTurn>,
    /// Who won it, once it is over.
    pub winners: Vec<String>,
    /// Each seat's net gain from it, once it is over.
    pub payouts_cents: Vec<Money>,
    /// Who went out in it.
    pub out: Vec<String>,
    /// Where each player's result came from, once it is over.
    pub accounts: BTreeMap<String, Account>,
    /// Where it was played alone, the share of perfectly played turns that score more.
    pub better_than: Option<f64>,
}

impl BoxRound {
    /// Whether it is settled.
    pub fn is_over(&self) -> bool {
        !self.winners.is_empty()
    }

    /// Whether one player has it alone.
    pub fn is_solo(&self) -> bool {
        self.players.len() == 1
    }

    /// Whether this player has a seat in it, with a turn or without.
    pub fn seats(&self, player: &str) -> bool {
        self.players.iter().any(|seated| seated == player)
    }

    /// One player's accounts of these rounds added up, and how many there are.
    pub fn account<'a>(player: &str, rounds: impl IntoIterator<Item = &'a Self>) -> (Account, u32) {
        let mut sum = Account::default();
        let mut count = 0;
        for &account in rounds.into_iter().filter_map(|round| round.accounts.get(player)) {
            sum += account;
            count += 1;
        }
        (sum, count)
    }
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
    /// Whether that choice followed a hint or the tutor's warning.
    pub dice_aided: bool,
    /// The move, if one has been made.
    pub tiles: Option<Move>,
    /// The verdict on it, if it was a choice.
    pub decision: Option<Decision<Move>>,
    /// Whether that choice followed a hint or the tutor's warning.
    pub aided: bool,
}

impl Step {
    /// The costs of its unforced decisions.
    pub fn costs(&self) -> impl Iterator<Item = f64> {
        self.dice_decision
            .map(|dice| dice.cost)
            .into_iter()
            .chain(self.decision.map(|tiles| tiles.cost))
    }

    /// The costs of those that were made with no help.
    fn unaided_costs(&self) -> impl Iterator<Item = f64> {
        let dice = if self.dice_aided { None } else { self.dice_decision };
        let tiles = if self.aided { None } else { self.decision };
        dice.map(|dice| dice.cost).into_iter().chain(tiles.map(|tiles| tiles.cost))
    }

    /// Whether a choice was not the coach's. One that is as good can still matter to the others.
    pub(super) fn strays(&self) -> bool {
        self.strays_in_dice() || self.strays_in_move()
    }

    pub(super) fn strays_in_dice(&self) -> bool {
        self.dice_decision.is_some_and(|dice| usize::from(dice.best) != self.dice.len())
    }

    pub(super) fn strays_in_move(&self) -> bool {
        self.decision.is_some_and(|tiles| Some(tiles.best) != self.tiles)
    }
}

/// Luck and skill over some turns, measured apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Form {
    /// What the player's own dice gave, less what could be expected of them.
    pub luck: f64,
    /// What the player's choices gave away.
    pub cost: f64,
    /// How many choices were not forced.
    pub decisions: u32,
    /// How many of those were as good as any.
    pub best_decisions: u32,
    /// That as a share, if there were any.
    pub accuracy: Option<f64>,
    /// The choices that followed neither a hint nor the tutor's warning.
    pub unaided_decisions: u32,
    /// How many of those were as good as any.
    pub unaided_best_decisions: u32,
    /// That as a share, if there were any.
    pub unaided_accuracy: Option<f64>,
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
            for cost in step.unaided_costs() {
                form.unaided_decisions += 1;
                form.unaided_best_decisions += u32::from(cost == 0.0);
            }
        }

        form.accuracy = accuracy(form.best_decisions, form.decisions);
        form.unaided_accuracy = accuracy(form.unaided_best_decisions, form.unaided_decisions);
        form
    }
}

pub(crate) fn accuracy(best: u32, decisions: u32) -> Option<f64> {
    (decisions > 0).then(|| f64::from(best) / f64::from(decisions))
}
