//! What the coach's figures are called.

use oddsbox_shut_the_box::{Money, Yardstick};
use oddsbox_table::{BoxRound, Log, Match};

use crate::text::{percent, signed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachMeasure {
    Pot,
    /// The same figures as for a pot, where nothing is staked.
    Chance,
    Points,
}

impl CoachMeasure {
    /// That of the latest round.
    pub fn of(record: &Match) -> Self {
        match record.log() {
            Log::Rounds([.., latest]) => Self::in_round(latest),
            Log::Rounds([]) | Log::Plays(_) => Self::Points,
        }
    }

    pub fn in_round(round: &BoxRound) -> Self {
        if round.yardstick == Yardstick::Score {
            Self::Points
        } else if round.pot_cents == Money(0) {
            Self::Chance
        } else {
            Self::Pot
        }
    }

    /// What a hint's values are.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pot => "share of the pot",
            Self::Chance => "chance to win",
            Self::Points => "expected score",
        }
    }

    /// Which way those values are good.
    pub fn direction(self) -> &'static str {
        if self == Self::Points { "lower is better" } else { "higher odds are better" }
    }

    /// The size of a difference: "3.1% of the pot", or "1.20 points".
    pub fn amount(self, difference: f64) -> String {
        let size = difference.abs();
        let share = if size < 0.0005 { "under 0.1%".into() } else { percent(size) };
        match self {
            Self::Pot => format!("{share} of the pot"),
            Self::Chance => format!("{share} in chance to win"),
            Self::Points => format!("{size:.2} points"),
        }
    }

    /// The tutor's question. It does not give the answer away.
    pub fn doubt(self, cost: f64) -> String {
        format!("There is a better choice, by {}. Are you sure?", self.amount(cost))
    }

    pub(super) fn value(self, value: f64) -> String {
        if self == Self::Points { format!("{:.2}", value.abs()) } else { percent(value.abs()) }
    }

    /// A difference with its sign, which is plus where it helped. What rounds to nothing has none.
    pub(super) fn signed(self, difference: f64) -> String {
        if self == Self::Points {
            signed(difference, 2)
        } else {
            signed(100.0 * difference, 1) + "%"
        }
    }

    pub(super) fn unit(self) -> &'static str {
        match self {
            Self::Pot => "shares of a pot",
            Self::Chance => "chance to win",
            Self::Points => "points",
        }
    }
}

#[test]
fn a_difference_that_rounds_to_nothing_has_no_sign() {
    let shares =
        [-0.0, -1e-17, -0.0004, -0.001, 0.25].map(|share| CoachMeasure::Chance.signed(share));
    assert_eq!(shares, ["0.0%", "0.0%", "0.0%", "-0.1%", "+25.0%"]);
    assert_eq!([-0.004, -1.5].map(|points| CoachMeasure::Points.signed(points)), ["0.00", "-1.50"]);
}
