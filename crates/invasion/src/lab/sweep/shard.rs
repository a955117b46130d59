use std::ops::RangeInclusive;
use std::str::FromStr;

use super::error::SweepError;

/// One share of a sweep: every `count`th trial, from trial `index`. It parses from `2/4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub(super) index: u64,
    pub(super) count: u64,
}

impl Shard {
    pub(super) const WHOLE: Self = Self { index: 1, count: 1 };
    /// A merge reads from every shard at once.
    pub(super) const COUNTS: RangeInclusive<u64> = 1..=1000;

    pub(super) fn new(index: u64, count: u64) -> Option<Self> {
        (Self::COUNTS.contains(&count) && (1..=count).contains(&index))
            .then_some(Self { index, count })
    }
}

impl FromStr for Shard {
    type Err = SweepError;

    fn from_str(text: &str) -> Result<Self, SweepError> {
        let shard = text.split_once('/').and_then(|(index, count)| {
            Self::new(index.trim().parse().ok()?, count.trim().parse().ok()?)
        });
        shard.ok_or_else(|| {
            SweepError::Shards(format!(
                "write I/N, with I from 1 to N, and N up to {}",
                Self::COUNTS.end()
            ))
        })
    }
}
