//! The choices that were not the best.

use oddsbox_table::{BoxRound, RollRecord};
use serde::Serialize;

use super::wording::dice;

#[derive(Debug, Serialize)]
pub struct Slip {
    pub(super) round: u32,
    pub(super) player: String,
    /// What was done, and what was better.
    pub(super) comment: String,
    pub(super) cost: f64,
}

pub(super) struct BetterChoice {
    done: String,
    pub best: String,
    pub cost: f64,
}

/// The slips of the wanted players, the costliest first.
pub(super) fn slips<'a>(
    rounds: impl IntoIterator<Item = &'a BoxRound>,
    is_wanted: impl Fn(&str) -> bool,
) -> Vec<Slip> {
    let mut slips = Vec::new();
    for round in rounds {
        for turn in round.turns.iter().filter(|turn| is_wanted(&turn.player)) {
            for BetterChoice { done, best, cost } in turn.steps.iter().flat_map(better_choices) {
                let comment = format!("{done} where {best} was better");
                slips.push(Slip { round: round.round, player: turn.player.clone(), comment, cost });
            }
        }
    }
    slips.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    slips
}

pub(super) fn better_choices(step: &RollRecord) -> Vec<BetterChoice> {
    let mut choices = Vec::new();
    if let Some(decision) = step.dice_decision
        && decision.cost > 0.0
    {
        choices.push(BetterChoice {
            done: format!("rolled {}", dice(step.dice.len() as u8)),
            best: format!("rolling {}", dice(decision.best)),
            cost: decision.cost,
        });
    }
    if let (Some(tiles), Some(decision)) = (step.tiles, step.decision)
        && decision.cost > 0.0
    {
        choices.push(BetterChoice {
            done: format!("shut {tiles}"),
            best: decision.best.to_string(),
            cost: decision.cost,
        });
    }
    choices
}
