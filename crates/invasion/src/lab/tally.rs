use serde::Serialize;
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::End;

const Z_95: f64 = 1.959_963_984_540_054;

/// Something that each trial yields a number for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Measure {
    /// How many cities fell.
    CitiesDestroyed,
    /// How many aliens lived.
    AliensLeft,
    /// The last turn played.
    Turns,
    /// Whether it ended extinct or with one side standing.
    Finish,
    /// Whether it ended that way.
    Extinct,
    /// Whether it ended that way.
    LastStanding,
    /// Whether it ended that way.
    Stalemate,
    /// Whether it ended that way.
    TurnLimit,
}

/// A mean, with its 95% confidence interval if it was sampled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// The lower end and the upper. A count needs two trials to have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ci95: Option<[f64; 2]>,
}

impl Estimate {
    /// The interval, or the mean alone where there is none.
    pub fn bounds(self) -> [f64; 2] {
        self.ci95.unwrap_or([self.mean; 2])
    }

    /// Whether the difference of the means is more than sampling would make one time in twenty.
    pub(super) fn differs_from(self, other: Self) -> bool {
        let [own, others] =
            [self, other].map(|estimate| (estimate.bounds()[1] - estimate.bounds()[0]) / 2.0);
        (self.mean - other.mean).abs() > (own * own + others * others).sqrt()
    }
}

/// The results of many trials, in constant space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// By [`End`].
    ends: [u64; 4],
    /// Of cities destroyed, aliens left and turns.
    sums: [u128; 3],
    squares: [u128; 3],
}

impl Tally {
    /// How many trials it holds.
    pub fn trials(&self) -> u64 {
        self.ends.iter().sum()
    }

    /// The mean of a measure: for a count with a normal interval, and for a chance with Wilson's.
    pub fn estimate(&self, measure: Measure) -> Estimate {
        let ends = |end: End| self.ends[end as usize];
        match measure {
            Measure::CitiesDestroyed | Measure::AliensLeft | Measure::Turns => {
                self.count(measure as usize)
            }
            Measure::Finish => self.chance(ends(End::Extinct) + ends(End::LastStanding)),
            Measure::Extinct => self.chance(ends(End::Extinct)),
            Measure::LastStanding => self.chance(ends(End::LastStanding)),
            Measure::Stalemate => self.chance(ends(End::Stalemate)),
            Measure::TurnLimit => self.chance(ends(End::TurnLimit)),
        }
    }

    /// `counts` are the cities destroyed, the aliens left and the turns.
    pub(super) fn add(&mut self, end: End, counts: [u32; 3]) {
        self.ends[end as usize] += 1;
        for (place, count) in counts.into_iter().map(u64::from).enumerate() {
            self.sums[place] += u128::from(count);
            self.squares[place] += u128::from(count * count);
        }
    }

    pub(super) fn join(mut self, other: Self) -> Self {
        add_each(&mut self.ends, &other.ends);
        add_each(&mut self.sums, &other.sums);
        add_each(&mut self.squares, &other.squares);
        self
    }

    fn count(&self, place: usize) -> Estimate {
        let (trials, sum) = (self.trials().max(1), self.sums[place]);
        let mean = sum as f64 / trials as f64;
        let spread = (self.squares[place] as f64 - mean * sum as f64).max(0.0);
        let margin =
            (trials > 1).then(|| Z_95 * (spread / (trials - 1) as f64 / trials as f64).sqrt());
        Estimate { mean, ci95: margin.map(|margin| [(mean - margin).max(0.0), mean + margin]) }
    }

    fn chance(&self, hits: u64) -> Estimate {
        let (trials, hits, z2) = (self.trials().max(1) as f64, hits as f64, Z_95 * Z_95);
        let (mean, centre) = (hits / trials, (hits + z2 / 2.0) / (trials + z2));
        let margin = Z_95 * (hits * (1.0 - mean) + z2 / 4.0).sqrt() / (trials + z2);
        Estimate {
            mean,
            ci95: Some([(centre - margin).clamp(0.0, mean), (centre + margin).clamp(mean, 1.0)]),
        }
    }
}

pub(super) fn add_each<T: Copy + std::ops::AddAssign>(sums: &mut [T], terms: &[T]) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum += term);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_the_textbook() {
        let mut tally = Tally::default();
        for turns in 1..=10 {
            tally.add(if turns <= 2 { End::Extinct } else { End::Stalemate }, [0, 0, turns]);
        }
        let rounded =
            |measure| tally.estimate(measure).bounds().map(|end| (end * 1e3).round() / 1e3);
        assert_eq!(rounded(Measure::Turns), [3.623, 7.377]);
        assert_eq!(rounded(Measure::Finish), [0.057, 0.510]);
    }
}
