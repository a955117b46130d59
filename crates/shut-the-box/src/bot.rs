use oddsbox_chance::Key;
use serde::{Deserialize, Serialize};

use crate::solver::{Graph, Strategy};
use crate::{Coach, Move, Tiles, Turn};

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Bot {
    /// Picks any legal move, and any allowed number of dice.
    Novice,
    /// Shuts the highest tiles, and rolls one die when one die can shut the box.
    Casual,
    /// Plays for the least expected score.
    Expert,
    /// Plays for the greatest share of the pot; alone, for the least expected score.
    Perfect,
}

impl Bot {
    /// How many dice the bot rolls. `key` settles a random choice.
    pub fn dice(self, coach: &Coach, turn: Turn, key: Key) -> u8 {
        *key.pick(coach.policy(self).dice(turn.open())).unwrap_or(&2)
    }

    /// The bot's move, unless none fits the roll.
    pub fn choose(self, coach: &Coach, turn: Turn, key: Key) -> Option<Move> {
        let left = key.pick(coach.policy(self).outcomes(turn.open(), turn.total()?))?;
        Some(Move(turn.open().without(*left)))
    }
}

/// A way of playing, as the choices among which it picks at random. Bots play by it, and the
/// solver follows it to rate them.
#[derive(Clone, Copy)]
pub(crate) enum Policy<'a> {
    Anything(&'a Graph),
    HighestTiles(&'a Graph),
    Best(&'a Strategy),
}

impl<'a> Policy<'a> {
    pub(crate) fn of(bot: Bot, for_score: &'a Strategy, for_win: &'a Strategy) -> Self {
        match bot {
            Bot::Novice => Self::Anything(for_score.graph()),
            Bot::Casual => Self::HighestTiles(for_score.graph()),
            Bot::Expert => Self::Best(for_score),
            Bot::Perfect => Self::Best(for_win),
        }
    }

    pub(crate) fn graph(self) -> &'a Graph {
        match self {
            Self::Anything(graph) | Self::HighestTiles(graph) => graph,
            Self::Best(strategy) => strategy.graph(),
        }
    }

    pub(crate) fn dice(self, open: Tiles) -> &'static [u8] {
        let allowed = self.graph().rules.dice_allowed(open);
        let place = match self {
            Self::Anything(_) => return allowed,
            _ if allowed.len() == 1 => 0,
            Self::HighestTiles(_) => usize::from(open.sum() > 6),
            Self::Best(strategy) => strategy.best_dice(open),
        };
        &allowed[place..=place]
    }

    /// The tiles that may be left open after the move.
    pub(crate) fn outcomes(self, open: Tiles, total: u8) -> &'a [Tiles] {
        let all = self.graph().outcomes(open, total);
        let place = match self {
            Self::Anything(_) => return all,
            _ if all.len() <= 1 => return all,
            Self::HighestTiles(_) => 0,
            Self::Best(strategy) => strategy.best_outcome(all),
        };
        &all[place..=place]
    }
}
