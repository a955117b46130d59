use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::graph::{Graph, ways};
use crate::{Move, Tiles};

/// Shares of the pot that are this close count as equal.
pub(super) const TOLERANCE: f64 = 1e-12;

/// A fraction in its lowest terms, shown and serialised as `"956177159/9795520512"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    pub numerator: u128,
    pub denominator: u128,
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}

impl Serialize for Fraction {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct RatedMove {
    pub tiles: Move,
    /// The chance, expected score or share with best play afterwards.
    pub value: f64,
    /// How many of the next 36 rolls can be played, with the dice that best play would roll. A
    /// face of one die counts 6, and a shut box 36.
    pub safe_rolls: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct RatedDice {
    pub count: u8,
    /// The chance, expected score or share with best play afterwards.
    pub value: f64,
}

/// What ending a turn on each rank of score is worth, in whole numbers. More is better.
pub(super) struct Payoffs {
    pub by_rank: Vec<i128>,
    /// The payoff that stands for 1.
    pub unit: i128,
    /// Choices this close, as a fraction of 1, are equally good.
    pub tolerance: f64,
}

/// Best play for one goal, from every position.
///
/// Tiles that the box does not have are ignored. Equal choices go to the highest tiles, and then
/// to one die.
#[derive(Clone, Debug)]
pub struct Strategy {
    graph: Arc<Graph>,
    /// A turn has at most one roll a tile, so with `36^tiles` in this every merit is whole.
    scale: i128,
    tolerance: i128,
    stuck: Vec<i128>,
    merits: Vec<i128>,
}

impl Strategy {
    pub(super) fn solve(graph: Arc<Graph>, payoffs: &Payoffs) -> Self {
        let rolls = 36i128.pow(graph.rules.setup().tiles.into());
        let scale = rolls * payoffs.unit;
        let stuck: Vec<i128> = payoffs.by_rank.iter().map(|payoff| payoff * rolls).collect();
        let mut merits = Vec::with_capacity(graph.positions());
        merits.push(stuck[0]);
        let tolerance = (scale as f64 * payoffs.tolerance) as i128;
        let mut strategy = Self { graph, scale, tolerance, stuck, merits };
        for open in strategy.graph.unfinished() {
            let allowed = strategy.graph.rules.dice_allowed(open).iter();
            let best = allowed.map(|&count| strategy.merit_of_dice(open, count)).max();
            strategy.merits.extend(best);
        }
        strategy
    }

    /// The value of a position, before its roll or with a `total` to play.
    pub fn value(&self, open: Tiles, total: Option<u8>) -> f64 {
        self.to_float(self.merit(open, total).abs())
    }

    /// The legal moves, best first.
    pub fn moves(&self, open: Tiles, total: u8) -> Vec<RatedMove> {
        let open = self.in_box(open);
        let mut left = self.graph.outcomes(open, total).to_vec();
        let mut ranked = Vec::with_capacity(left.len());
        while !left.is_empty() {
            let after = left.remove(self.best_outcome(&left));
            ranked.push(RatedMove {
                tiles: Move(open.without(after)),
                value: self.value(after, None),
                safe_rolls: self.safe_rolls(after),
            });
        }
        ranked
    }

    /// The allowed numbers of dice, best first.
    pub fn dice(&self, open: Tiles) -> Vec<RatedDice> {
        let open = self.in_box(open);
        let rate = |&count: &u8| RatedDice {
            count,
            value: self.to_float(self.merit_of_dice(open, count).abs()),
        };
        let mut ranked: Vec<_> = self.graph.rules.dice_allowed(open).iter().map(rate).collect();
        ranked.swap(0, self.best_dice(open));
        ranked
    }

    /// The value of a fresh box.
    pub(super) fn fraction(&self) -> Fraction {
        let numerator = self.merit(self.graph.rules.start(), None).unsigned_abs();
        let denominator = self.scale.unsigned_abs();
        let (mut divisor, mut rest) = (denominator, numerator);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Fraction { numerator: numerator / divisor, denominator: denominator / divisor }
    }

    pub(crate) fn graph(&self) -> &Graph {
        &self.graph
    }

    pub(crate) fn merit(&self, open: Tiles, total: Option<u8>) -> i128 {
        let open = self.in_box(open);
        let Some(total) = total else { return self.merits[open.index()] };
        let best =
            self.graph.outcomes(open, total).iter().map(|left| self.merits[left.index()]).max();
        best.unwrap_or_else(|| self.merit_if_stuck(open))
    }

    pub(super) fn merit_if_stuck(&self, open: Tiles) -> i128 {
        self.stuck[self.graph.rank(open)]
    }

    pub(crate) fn merit_of_dice(&self, open: Tiles, count: u8) -> i128 {
        let weighted = |(total, ways)| i128::from(ways) * self.merit(open, Some(total));
        ways(count.clamp(1, 2)).map(weighted).sum::<i128>() / 36
    }

    /// The place of the best among the allowed numbers of dice.
    pub(crate) fn best_dice(&self, open: Tiles) -> usize {
        let allowed = self.graph.rules.dice_allowed(open).iter();
        self.first_best(allowed.map(|&count| self.merit_of_dice(open, count)))
    }

    /// The place of the best among the outcomes of a roll.
    pub(crate) fn best_outcome(&self, outcomes: &[Tiles]) -> usize {
        self.first_best(outcomes.iter().map(|left| self.merits[left.index()]))
    }

    pub(crate) fn is_as_good(&self, merit: i128, best: i128) -> bool {
        merit >= best - self.tolerance
    }

    pub(crate) fn to_float(&self, merit: i128) -> f64 {
        merit as f64 / self.scale as f64
    }

    fn safe_rolls(&self, open: Tiles) -> u8 {
        if open.is_empty() {
            return 36;
        }
        let count = self.graph.rules.dice_allowed(open)[self.best_dice(open)];
        let playable =
            ways(count).filter(|&(total, _)| !self.graph.outcomes(open, total).is_empty());
        playable.map(|(_, ways)| ways).sum()
    }

    fn first_best(&self, mut merits: impl Iterator<Item = i128> + Clone) -> usize {
        let best = merits.clone().max().unwrap_or_default();
        merits.position(|merit| self.is_as_good(merit, best)).unwrap_or_default()
    }

    fn in_box(&self, open: Tiles) -> Tiles {
        Tiles(open.0 & self.graph.rules.all_tiles().0)
    }
}
