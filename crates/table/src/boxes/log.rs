//! What happened in a round, with the coach's figures.

use std::collections::BTreeMap;

use oddsbox_shut_the_box::{Account, Decision, Money, Move, Tiles, Yardstick};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BoxRound {
    pub round: u32,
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
    pub out: Vec<String>,
    /// Where each player's result came from, once it is over.
    pub accounts: BTreeMap<String, Account>,
    /// Where it was played alone, the share of perfectly played turns that score more.
    pub better_than: Option<f64>,
}

impl BoxRound {
    pub fn is_over(&self) -> bool {
        !self.winners.is_empty()
    }

    pub fn is_solo(&self) -> bool {
        self.players.len() == 1
    }

    /// Whether this player has a seat in it, with a turn or without.
    pub fn seats(&self, player: &str) -> bool {
        self.players.iter().any(|seated| seated == player)
    }

    pub fn rolls<'a>(
        player: &str,
        rounds: impl IntoIterator<Item = &'a Self>,
    ) -> impl Iterator<Item = &'a RollRecord> {
        let turns = rounds.into_iter().flat_map(|round| &round.turns);
        turns.filter(move |turn| turn.player == player).flat_map(|turn| &turn.steps)
    }

    /// What one player's choices gave away in these rounds.
    pub fn cost<'a>(player: &str, rounds: impl IntoIterator<Item = &'a Self>) -> f64 {
        Self::rolls(player, rounds).flat_map(RollRecord::costs).fold(0.0, |sum, cost| sum + cost)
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

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BoxTurn {
    pub player: String,
    /// Its value before the first roll.
    pub value: f64,
    pub steps: Vec<RollRecord>,
    pub score: Option<u32>,
}

/// A roll, and the move made on it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RollRecord {
    pub open: Tiles,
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

impl RollRecord {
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

/// How well a player chose, where the choice was not forced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    /// The choices that followed neither a hint nor the tutor's warning.
    pub decisions: u32,
    /// How many of those were as good as any.
    pub best_decisions: u32,
    /// That as a share, if there were any.
    pub accuracy: Option<f64>,
    pub aided_decisions: u32,
}

impl Skill {
    pub fn of<'a>(player: &str, rounds: impl IntoIterator<Item = &'a BoxRound>) -> Self {
        let mut skill = Self::default();
        for roll in BoxRound::rolls(player, rounds) {
            let decisions = roll.unaided_costs().count() as u32;
            skill += Self {
                decisions,
                best_decisions: roll.unaided_costs().filter(|&cost| cost == 0.0).count() as u32,
                accuracy: None,
                aided_decisions: roll.costs().count() as u32 - decisions,
            };
        }
        skill
    }
}

impl std::ops::AddAssign for Skill {
    fn add_assign(&mut self, other: Self) {
        self.decisions += other.decisions;
        self.best_decisions += other.best_decisions;
        self.aided_decisions += other.aided_decisions;

        let share = f64::from(self.best_decisions) / f64::from(self.decisions);
        self.accuracy = (self.decisions > 0).then_some(share);
    }
}
