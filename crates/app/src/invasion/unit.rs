//! How a figure is written, in a plot or in a table.

use oddsbox_invasion::lab::Estimate;

use crate::text::{figure, signed};

const MOST_DECIMALS: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unit {
    #[default]
    Count,
    /// Written as a percentage.
    Chance,
    /// One count minus another.
    Change,
    /// One chance minus another, in percentage points.
    Points,
}

impl Unit {
    pub fn of_level(is_chance: bool) -> Self {
        if is_chance { Self::Chance } else { Self::Count }
    }

    pub fn of_difference(is_chance: bool) -> Self {
        if is_chance { Self::Points } else { Self::Change }
    }

    /// Enough to show the margin of an estimate, and no more.
    pub fn decimals(self, estimate: Estimate) -> usize {
        let [low, high] = estimate.bounds();
        let margin = self.scaled(high - low) / 2.0;
        match self {
            Self::Chance => 1,
            _ if margin == 0.0 => 0,
            _ => (1.3 - margin.log10()).clamp(0.0, MOST_DECIMALS as f64) as usize,
        }
    }

    /// At least so many, and enough that a clear difference does not seem to reach 0.
    pub(super) fn decimals_off_zero(self, estimate: Estimate, least: usize) -> usize {
        if !self.is_difference() || !estimate.excludes_zero() {
            return least;
        }
        let is_enough = |&decimals: &usize| {
            estimate.bounds().iter().all(|&end| self.number(end, decimals).starts_with(['+', '-']))
        };
        (least..MOST_DECIMALS).find(is_enough).unwrap_or(MOST_DECIMALS)
    }

    /// "4.07", "12.5%", or a difference with its sign.
    pub fn show(self, value: f64, decimals: usize) -> String {
        let number = self.number(value, decimals);
        if self == Self::Chance { number + "%" } else { number }
    }

    /// "12.5% (11.9 to 13.2)". An interval need not be even about its mean, so it has both its ends.
    pub fn with_interval(self, estimate: Estimate, decimals: usize) -> String {
        let decimals = self.decimals_off_zero(estimate, decimals);
        let mean = self.show(estimate.mean, decimals);
        match estimate.ci95 {
            Some([low, high]) if low < high => {
                format!(
                    "{mean} ({} to {})",
                    self.number(low, decimals),
                    self.number(high, decimals)
                )
            }
            _ => mean,
        }
    }

    /// A round value, with only the decimals that it needs.
    pub fn tick(self, value: f64) -> String {
        let full = format!("{:.9}", self.scaled(value));
        let decimals = full.trim_end_matches('0').split_once('.').map_or(0, |(_, rest)| rest.len());
        self.show(value, decimals)
    }

    fn scaled(self, value: f64) -> f64 {
        if matches!(self, Self::Chance | Self::Points) { 100.0 * value } else { value }
    }

    fn is_difference(self) -> bool {
        matches!(self, Self::Change | Self::Points)
    }

    pub(super) fn number(self, value: f64, decimals: usize) -> String {
        let write = if self.is_difference() { signed } else { figure };
        write(self.scaled(value), decimals)
    }
}

/// "12.5% (11.9 to 13.2)". A margin would reach past 0 or 100%.
pub fn show_chance(chance: Estimate) -> String {
    Unit::Chance.with_interval(chance, 1)
}

/// About three significant digits.
pub fn short(value: f64) -> String {
    let decimals = [100.0, 10.0, 1.0].iter().filter(|&&size| value.abs() < size).count();
    if value.fract() == 0.0 { format!("{value:.0}") } else { format!("{value:.decimals$}") }
}

#[test]
fn a_figure_has_the_decimals_that_its_margin_needs() {
    let show = |unit: Unit, mean, low, high| {
        let estimate = Estimate { mean, ci95: Some([low, high]) };
        unit.with_interval(estimate, unit.decimals(estimate))
    };
    assert_eq!(show(Unit::Chance, 1.0, 0.806, 1.0), "100.0% (80.6 to 100.0)");
    assert_eq!(show(Unit::Change, -0.0001, -0.0041, 0.0039), "0.000 (-0.004 to +0.004)");
    assert_eq!(show(Unit::Points, 0.25, 0.15, 0.35), "+25 (+15 to +35)");
    assert_eq!(show(Unit::Change, 0.0, 0.0, 0.0), "0");
    assert_eq!(show(Unit::Change, 2.3, 0.3, 4.3), "+2.3 (+0.3 to +4.3)");
    assert_eq!(show(Unit::Points, -0.0504, -0.1004, -0.0004), "-5.04 (-10.04 to -0.04)");
}
