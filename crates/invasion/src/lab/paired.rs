//! The mean difference between invasions that were played on the same seeds.

use super::Estimate;
use super::tally::Z_95;

/// The spread is reckoned as if one more trial had differed by 1 and another by -1, after Bonett
/// and Price. Otherwise a difference too rare to have been seen would be called exactly 0.
const UNSEEN_SQUARES: f64 = 2.0;

impl Estimate {
    /// Whether its interval leaves out 0, so that a difference is more than noise.
    pub fn excludes_zero(self) -> bool {
        self.ci95.is_some_and(|[low, high]| low > 0.0 || high < 0.0)
    }

    /// The same, with the interval cut to the -1 to 1 that two chances can differ by.
    pub(super) fn between_chances(self) -> Self {
        Self { ci95: self.ci95.map(|ends| ends.map(|end| end.clamp(-1.0, 1.0))), ..self }
    }
}

/// The differences of many pairs of trials, in constant space.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PairedSums {
    plain: i128,
    squares: u128,
}

impl PairedSums {
    /// Of a chance, from the pairs in which only the variant had the event, and only the base.
    pub fn of_chance(gained: u64, lost: u64) -> Self {
        Self { plain: i128::from(gained) - i128::from(lost), squares: u128::from(gained + lost) }
    }

    pub fn add(&mut self, base: u32, variant: u32) {
        self.plain += i128::from(variant) - i128::from(base);
        self.squares += u128::from(u64::from(variant.abs_diff(base)).pow(2));
    }

    pub fn join(&mut self, other: Self) {
        self.plain += other.plain;
        self.squares += other.squares;
    }

    /// Variant minus base, over this many pairs.
    pub fn estimate(self, trials: u64) -> Estimate {
        let mean = self.plain as f64 / trials.max(1) as f64;
        if trials < 2 {
            return Estimate { mean, ci95: None };
        }

        let spread = (self.squares as f64 - mean * self.plain as f64).max(0.0) + UNSEEN_SQUARES;
        let margin = Z_95 * (spread / (trials - 1) as f64 / trials as f64).sqrt();
        Estimate { mean, ci95: Some([mean - margin, mean + margin]) }
    }
}
