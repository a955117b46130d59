//! A strategy to remember: the casual bot's rule of thumb, and where it goes wrong.

use std::fmt;

use serde::Serialize;

use super::graph::ways;
use super::policy::Policy;
use super::strategy::Strategy;
use crate::{Move, Tiles};

/// What a player chooses: before a roll the number of dice, and after it a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Choice {
    Dice(u8),
    Shut(Move),
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dice(count) => count.fmt(f),
            Self::Shut(tiles) => tiles.fmt(f),
        }
    }
}

/// One position, with what best play and the rule of thumb do there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct CardEntry {
    pub open: Tiles,
    /// What the dice add up to, unless the choice is how many to roll.
    pub roll: Option<u8>,
    pub best: Choice,
    /// The rule of thumb's.
    pub usual: Choice,
    /// What that gives away, with best play afterwards.
    pub cost: f64,
    /// The probability that a turn played by the rule of thumb meets this position.
    pub chance: f64,
}

impl CardEntry {
    /// Its part in what the rule of thumb loses.
    pub fn worth(&self) -> f64 {
        self.chance * self.cost
    }
}

/// The rule of thumb beside best play. Values are expected scores, or chances to shut the box.
///
/// ```
/// use oddsbox_shut_the_box::{Goal, Rules, Solver};
///
/// let card = Solver::new(Rules::default()).strategy(Goal::Score).card();
/// assert_eq!(format!("{:.6}", card.loses), "0.231185");
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Card {
    /// The value of a fresh box with best play.
    pub perfect: f64,
    /// Its value by the rule of thumb.
    pub rule_of_thumb: f64,
    /// The gap between the two, which is also the exceptions' worth added up.
    pub loses: f64,
    /// The share of that gap that playing the first ten exceptions closes.
    pub first_ten_close: f64,
    /// Where the rule of thumb goes wrong in a turn of its own, the most worth first.
    pub exceptions: Vec<CardEntry>,
}

impl Card {
    /// The exceptions that [`Card::first_ten_close`] counts.
    pub fn first_ten(&self) -> &[CardEntry] {
        &self.exceptions[..self.exceptions.len().min(10)]
    }
}

impl Strategy {
    /// The rule of thumb and its exceptions, for this strategy's goal.
    pub fn card(&self) -> Card {
        let mut exceptions = self.whole_card();
        exceptions.retain(|entry| entry.worth() > 0.0);
        exceptions.sort_by(|a, b| b.worth().total_cmp(&a.worth()));

        let perfect = self.merit(self.graph().rules.start(), None);
        let by_thumb = self.merit_by_thumb(&[]);
        let mut card = Card {
            perfect: self.to_float(perfect.abs()),
            rule_of_thumb: self.to_float(by_thumb.abs()),
            loses: self.to_float(perfect - by_thumb),
            first_ten_close: 1.0,
            exceptions,
        };

        // An exception leads to other positions, so this is played out and not added up.
        if perfect > by_thumb {
            let gained = self.merit_by_thumb(card.first_ten()) - by_thumb;
            card.first_ten_close = gained as f64 / (perfect - by_thumb) as f64;
        }
        card
    }

    /// Every set of the starting tiles, with its number of dice and each roll that can be played.
    pub fn whole_card(&self) -> Vec<CardEntry> {
        let graph = self.graph();
        let start = graph.rules.start();
        let mut reach = vec![0.0; graph.positions()];
        reach[start.index()] = 1.0;

        let mut entries = Vec::new();
        for open in graph.unfinished().rev().filter(|&open| start.covers(open)) {
            let here = reach[open.index()];
            let count = self.dice_by_thumb(open);
            entries.push(CardEntry {
                open,
                roll: None,
                best: Choice::Dice(Policy::Best(self).dice(open)[0]),
                usual: Choice::Dice(count),
                cost: self.to_float(self.merit(open, None) - self.merit_of_dice(open, count)),
                chance: here,
            });

            for total in graph.rules.possible_totals(open) {
                let Some(usual) = self.left_by_thumb(open, total) else { continue };
                let best = Policy::Best(self).outcomes(open, total)[0];
                let rolled = ways(count).find(|&(other, _)| other == total);
                let chance = rolled.map_or(0.0, |(_, ways)| here * f64::from(ways) / 36.0);
                reach[usual.index()] += chance;
                entries.push(CardEntry {
                    open,
                    roll: Some(total),
                    best: Choice::Shut(Move(open.without(best))),
                    usual: Choice::Shut(Move(open.without(usual))),
                    cost: self.to_float(self.merit(open, Some(total)) - self.merit(usual, None)),
                    chance,
                });
            }
        }
        entries
    }

    /// The merit of a fresh box, played by the rule of thumb but for these exceptions.
    fn merit_by_thumb(&self, exceptions: &[CardEntry]) -> i128 {
        let exception = |open: Tiles, roll: Option<u8>| {
            let found = exceptions.iter().find(|entry| entry.open == open && entry.roll == roll);
            found.map(|entry| entry.best)
        };

        let graph = self.graph();
        let mut merits = vec![self.merit_if_stuck(Tiles::default())];
        for open in graph.unfinished() {
            let count = match exception(open, None) {
                Some(Choice::Dice(count)) => count,
                _ => self.dice_by_thumb(open),
            };

            let mut sum = 0;
            for (total, ways) in ways(count) {
                let left = match exception(open, Some(total)) {
                    Some(Choice::Shut(tiles)) => Some(open.without(tiles.0)),
                    _ => self.left_by_thumb(open, total),
                };
                let merit = left.map_or(self.merit_if_stuck(open), |left| merits[left.index()]);
                sum += i128::from(ways) * merit;
            }
            merits.push(sum / 36);
        }
        merits[graph.rules.start().index()]
    }

    fn dice_by_thumb(&self, open: Tiles) -> u8 {
        Policy::HighestTiles(self.graph()).dice(open)[0]
    }

    fn left_by_thumb(&self, open: Tiles, total: u8) -> Option<Tiles> {
        Policy::HighestTiles(self.graph()).outcomes(open, total).first().copied()
    }
}
