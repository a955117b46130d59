//! Puts estimates in order, and says how much of that order is more than noise.

use super::Estimate;
use super::tally::Z_95;

/// Exact odds that are closer than this differ only by rounding.
const ROUNDING: f64 = 1e-9;

/// Some estimates, known by their places in the list that was given.
#[derive(Clone, Debug)]
pub struct Ranking {
    estimates: Vec<Estimate>,
    order: Vec<usize>,
}

impl Ranking {
    pub fn of(estimates: Vec<Estimate>) -> Self {
        let mut order: Vec<usize> = (0..estimates.len()).collect();
        order.sort_by(|&a, &b| estimates[a].mean.total_cmp(&estimates[b].mean));
        Self { estimates, order }
    }

    pub fn lowest_first(&self) -> &[usize] {
        &self.order
    }

    /// Whether luck alone could have made every gap, among so many.
    pub fn is_level(&self) -> bool {
        let widened =
            || self.estimates.iter().map(|estimate| estimate.among(self.order.len()).bounds());
        let lowest_top = widened().map(|[_, top]| top).fold(f64::MAX, f64::min);
        widened().all(|[bottom, _]| bottom <= lowest_top + ROUNDING)
    }

    /// The lowest, and then every other that cannot be told from it.
    pub fn lowest(&self) -> Vec<usize> {
        self.tied_with_first(self.order.clone())
    }

    /// The highest, and then every other that cannot be told from it.
    pub fn highest(&self) -> Vec<usize> {
        self.tied_with_first(self.order.iter().rev().copied().collect())
    }

    fn tied_with_first(&self, mut places: Vec<usize>) -> Vec<usize> {
        if self.is_level() {
            return places;
        }

        let first = places[0];
        places.retain(|&place| self.is_tie(self.estimates[first], self.estimates[place]));
        places
    }

    /// Whether their intervals overlap, or luck could have made their gap among so many.
    fn is_tie(&self, one: Estimate, other: Estimate) -> bool {
        let [lower, higher] = if one.mean <= other.mean { [one, other] } else { [other, one] };
        let above = |estimate: Estimate| estimate.bounds()[1] - estimate.mean;
        let below = |estimate: Estimate| estimate.mean - estimate.bounds()[0];

        let count = self.order.len();
        let overlap = above(lower) + below(higher);
        let luck = (above(lower.among(count)).powi(2) + below(higher.among(count)).powi(2)).sqrt();
        higher.mean - lower.mean <= overlap.max(luck) + ROUNDING
    }
}

impl Estimate {
    /// With its interval widened so that, of this many, all hold the truth 95 times in 100.
    #[must_use]
    pub fn among(self, count: usize) -> Self {
        // Bonferroni's quantiles of the normal distribution, for the top of each range.
        let z = match count {
            0..=1 => Z_95,
            2..=3 => 2.39,
            4..=10 => 2.81,
            11..=30 => 3.144,
            31..=100 => 3.48,
            101..=1000 => 4.06,
            1001..=10_000 => 4.56,
            10_001..=100_000 => 5.03,
            _ => 5.85,
        };
        let widen = |end: f64| self.mean + (end - self.mean) * z / Z_95;
        Self { ci95: self.ci95.map(|ends| ends.map(widen)), ..self }
    }
}
