//! How a whole match is won.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum MatchBy {
    #[default]
    Rounds,
    Total,
}

/// Whom a match goes to. Ties share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Victory {
    #[default]
    MostRounds,
    LowestTotal,
    /// The last player in, where a total of this much is out.
    LastIn(u32),
}

impl Victory {
    pub const OUT_AT: RangeInclusive<u32> = 1..=100_000;

    /// A total to go out at makes any match one of totals.
    pub fn new(by: MatchBy, out_at: Option<u32>) -> Self {
        match (by, out_at) {
            (_, Some(limit)) => Self::LastIn(limit),
            (MatchBy::Total, None) => Self::LowestTotal,
            (MatchBy::Rounds, None) => Self::MostRounds,
        }
    }

    /// Whether scores are added up, so that every seat plays every round for the least score.
    pub fn is_by_total(self) -> bool {
        match self {
            Self::MostRounds => false,
            Self::LowestTotal | Self::LastIn(_) => true,
        }
    }

    pub fn out_at(self) -> Option<u32> {
        match self {
            Self::MostRounds | Self::LowestTotal => None,
            Self::LastIn(limit) => Some(limit),
        }
    }
}
