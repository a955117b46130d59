use oddsbox_chance::Key;
use serde::{Deserialize, Serialize};

use crate::solver::{Policy, Strategy};
use crate::{Coach, Move, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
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
        *key.pick(self.policy_at(coach).dice(turn.open())).unwrap_or(&2)
    }

    /// The bot's move, unless none fits the roll.
    pub fn choose(self, coach: &Coach, turn: Turn, key: Key) -> Option<Move> {
        let left = key.pick(self.policy_at(coach).outcomes(turn.open(), turn.total()?))?;
        Some(Move(turn.open().without(*left)))
    }

    pub(crate) fn policy<'a>(self, for_score: &'a Strategy, for_win: &'a Strategy) -> Policy<'a> {
        match self {
            Self::Novice => Policy::Anything(for_score.graph()),
            Self::Casual => Policy::HighestTiles(for_score.graph()),
            Self::Expert => Policy::Best(for_score),
            Self::Perfect => Policy::Best(for_win),
        }
    }

    fn policy_at(self, coach: &Coach) -> Policy<'_> {
        self.policy(coach.for_score(), coach.strategy())
    }
}
