use serde::Serialize;
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::{End, Fate, Outcome};

pub(super) const Z_95: f64 = 1.959_963_984_540_054;

/// Something that each trial yields a number for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Measure {
    CitiesDestroyed,
    AliensLeft,
    /// The last turn played.
    Turns,
    /// Whether it ended extinct or with one side standing.
    Finish,
    Extinct,
    LastStanding,
    Stalemate,
    TurnLimit,
    /// The turn of the last fight, or 0 if there was none.
    LastFight,
    Isolated,
    Undecided,
}

impl Measure {
    /// What one trial yields: a count, or for a chance 1 or 0.
    pub(super) fn of(self, outcome: &Outcome) -> u32 {
        let ended = |end| u32::from(outcome.reason == end);
        match self {
            Self::CitiesDestroyed => outcome.cities_destroyed,
            Self::AliensLeft => outcome.aliens_left,
            Self::Turns => outcome.turn,
            Self::LastFight => outcome.last_fight,
            Self::Finish => ended(End::Extinct) + ended(End::LastStanding),
            Self::Extinct => ended(End::Extinct),
            Self::LastStanding => ended(End::LastStanding),
            Self::Stalemate => ended(End::Stalemate),
            Self::TurnLimit => ended(End::TurnLimit),
            Self::Isolated => u32::from(outcome.fate == Fate::Isolated),
            Self::Undecided => u32::from(outcome.fate == Fate::Undecided),
        }
    }

    pub(super) fn chance_of(fate: Fate) -> Self {
        match fate {
            Fate::Extinct => Self::Extinct,
            Fate::LastStanding => Self::LastStanding,
            Fate::Isolated => Self::Isolated,
            Fate::Undecided => Self::Undecided,
        }
    }

    pub fn is_chance(self) -> bool {
        !matches!(self, Self::CitiesDestroyed | Self::AliensLeft | Self::Turns | Self::LastFight)
    }
}

/// A mean, with its 95% confidence interval if it was sampled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Estimate {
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

    /// A share of some trials, with Wilson's interval.
    pub(super) fn of_chance(hits: u64, trials: u64) -> Self {
        let (trials, hits, z2) = (trials.max(1) as f64, hits as f64, Z_95 * Z_95);
        let (mean, centre) = (hits / trials, (hits + z2 / 2.0) / (trials + z2));
        let margin = Z_95 * (hits * (1.0 - mean) + z2 / 4.0).sqrt() / (trials + z2);
        Self {
            mean,
            ci95: Some([(centre - margin).clamp(0.0, mean), (centre + margin).clamp(mean, 1.0)]),
        }
    }

    /// Whether the difference of the means is more than sampling would make one time in twenty.
    pub(super) fn differs_from(self, other: Self) -> bool {
        let [own, others] =
            [self, other].map(|estimate| (estimate.bounds()[1] - estimate.bounds()[0]) / 2.0);
        (self.mean - other.mean).abs() > (own * own + others * others).sqrt()
    }
}

/// What one trial yields.
#[derive(Clone, Copy, Debug)]
pub(super) struct Results {
    pub end: End,
    pub cities_destroyed: u32,
    pub aliens_left: u32,
    pub turns: u32,
    /// The fate and the last fight, which a sweep's file of format 1 lacks.
    pub verdict: Option<(Fate, u32)>,
}

impl From<Outcome> for Results {
    fn from(outcome: Outcome) -> Self {
        Self {
            end: outcome.reason,
            cities_destroyed: outcome.cities_destroyed,
            aliens_left: outcome.aliens_left,
            turns: outcome.turn,
            verdict: Some((outcome.fate, outcome.last_fight)),
        }
    }
}

/// What the mean and the interval of a count need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Sums {
    plain: u128,
    squares: u128,
}

impl Sums {
    fn add(&mut self, count: u32) {
        self.plain += u128::from(count);
        self.squares += u128::from(u64::from(count).pow(2));
    }

    fn join(&mut self, other: Self) {
        self.plain += other.plain;
        self.squares += other.squares;
    }

    fn estimate(self, trials: u64) -> Estimate {
        let trials = trials.max(1);
        let mean = self.plain as f64 / trials as f64;
        let spread = (self.squares as f64 - mean * self.plain as f64).max(0.0);
        let margin =
            (trials > 1).then(|| Z_95 * (spread / (trials - 1) as f64 / trials as f64).sqrt());
        Estimate { mean, ci95: margin.map(|margin| [(mean - margin).max(0.0), mean + margin]) }
    }
}

/// The results of many trials, in constant space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// By [`End`].
    ends: [u64; 4],
    /// By [`Fate`], of the trials that have one.
    fates: [u64; 4],
    cities_destroyed: Sums,
    aliens_left: Sums,
    turns: Sums,
    last_fight: Sums,
}

impl Tally {
    pub fn trials(&self) -> u64 {
        self.ends.iter().sum()
    }

    /// Whether every trial gave this measure. A sweep's file of format 1 has neither fates nor last
    /// fights, so its estimates of them mean nothing.
    pub fn has(&self, measure: Measure) -> bool {
        let needs_verdict =
            matches!(measure, Measure::LastFight | Measure::Isolated | Measure::Undecided);
        !needs_verdict || self.fates.iter().sum::<u64>() == self.trials()
    }

    /// The mean of a measure: for a count with a normal interval, and for a chance with Wilson's.
    pub fn estimate(&self, measure: Measure) -> Estimate {
        let trials = self.trials();
        let ends = |end: End| self.ends[end as usize];
        let chance = |hits| Estimate::of_chance(hits, trials);
        match measure {
            Measure::CitiesDestroyed => self.cities_destroyed.estimate(trials),
            Measure::AliensLeft => self.aliens_left.estimate(trials),
            Measure::Turns => self.turns.estimate(trials),
            Measure::LastFight => self.last_fight.estimate(trials),
            Measure::Finish => chance(ends(End::Extinct) + ends(End::LastStanding)),
            Measure::Extinct => chance(ends(End::Extinct)),
            Measure::LastStanding => chance(ends(End::LastStanding)),
            Measure::Stalemate => chance(ends(End::Stalemate)),
            Measure::TurnLimit => chance(ends(End::TurnLimit)),
            Measure::Isolated => chance(self.fates[Fate::Isolated as usize]),
            Measure::Undecided => chance(self.fates[Fate::Undecided as usize]),
        }
    }

    #[must_use]
    pub fn join(mut self, other: Self) -> Self {
        add_each(&mut self.ends, &other.ends);
        add_each(&mut self.fates, &other.fates);
        self.cities_destroyed.join(other.cities_destroyed);
        self.aliens_left.join(other.aliens_left);
        self.turns.join(other.turns);
        self.last_fight.join(other.last_fight);
        self
    }

    pub(super) fn add(&mut self, results: Results) {
        let Results { end, cities_destroyed, aliens_left, turns, verdict } = results;
        self.ends[end as usize] += 1;
        self.cities_destroyed.add(cities_destroyed);
        self.aliens_left.add(aliens_left);
        self.turns.add(turns);
        if let Some((fate, last_fight)) = verdict {
            self.fates[fate as usize] += 1;
            self.last_fight.add(last_fight);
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
            let end = if turns <= 2 { End::Extinct } else { End::Stalemate };
            tally.add(Results { end, cities_destroyed: 0, aliens_left: 0, turns, verdict: None });
        }
        let rounded =
            |measure| tally.estimate(measure).bounds().map(|end| (end * 1e3).round() / 1e3);
        assert_eq!(rounded(Measure::Turns), [3.623, 7.377]);
        assert_eq!(rounded(Measure::Finish), [0.057, 0.510]);
    }
}
