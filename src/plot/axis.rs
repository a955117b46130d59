//! The x axis: numbers are drawn to scale, and words are spaced evenly.

use std::ops::Range;

use anyhow::{Result, bail};
use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint, Ranged};

/// Labels keep this share of the axis between them.
const LEAST_LABEL_GAP: f64 = 0.055;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scale {
    #[default]
    Linear,
    Logarithmic,
}

impl Scale {
    pub(crate) fn logarithmic_if(is_asked: bool) -> Self {
        if is_asked { Self::Logarithmic } else { Self::Linear }
    }

    /// Refuses a value that has no place on an axis of this name.
    pub(crate) fn check(self, name: &str, value: &str) -> Result<()> {
        let is_positive = value.parse().is_ok_and(|number: f64| number > 0.0);
        if self == Self::Logarithmic && !is_positive {
            bail!(
                "--log-x needs numbers above 0 along the x axis, and {name} has {value}; leave it out"
            );
        }
        Ok(())
    }
}

#[derive(Clone, Debug)]
pub(super) struct Axis {
    /// Where each value is drawn, in rising order.
    pub places: Vec<f64>,
    labels: Vec<String>,
}

impl Axis {
    /// There must be a value, and numbers must rise.
    pub fn new(name: &str, values: &[String], scale: Scale) -> Result<Self> {
        values.iter().try_for_each(|value| scale.check(name, value))?;

        let numbers: Option<Vec<f64>> = values.iter().map(|value| value.parse().ok()).collect();
        let places = match (numbers, scale) {
            (Some(numbers), Scale::Linear) => numbers,
            (Some(numbers), Scale::Logarithmic) => numbers.into_iter().map(f64::log10).collect(),
            (None, _) => (0..values.len()).map(|place| place as f64).collect(),
        };
        Ok(Self { places, labels: values.into() })
    }

    /// A value's own stretch of the axis, which reaches halfway to its neighbours.
    pub fn stretch(&self, value: usize) -> Range<f64> {
        let place = self.places[value];
        let before = value.checked_sub(1).map(|before| place - self.places[before]);
        let after = self.places.get(value + 1).map(|after| after - place);
        let [before, after] = [before.or(after), after.or(before)].map(|gap| gap.unwrap_or(1.0));
        place - before / 2.0..place + after / 2.0
    }

    pub fn label(&self, at: f64) -> String {
        let value = self.places.iter().position(|&place| place == at);
        value.map_or(String::new(), |value| self.labels[value].clone())
    }
}

impl Ranged for Axis {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (left, right): (i32, i32)) -> i32 {
        let Range { start, end } = self.range();
        left + ((value - start) / (end - start) * f64::from(right - left)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.max_num_points() == 0 {
            return Vec::new();
        }
        let Range { start, end } = self.range();
        let mut ticks = self.places.clone();
        ticks.dedup_by(|next, kept| *next - *kept < LEAST_LABEL_GAP * (end - start));
        ticks
    }

    fn range(&self) -> Range<f64> {
        self.stretch(0).start..self.stretch(self.places.len() - 1).end
    }
}

#[test]
fn numbers_are_drawn_to_scale_and_words_evenly() {
    let pixels = |values: [&str; 3], scale| {
        let axis = Axis::new("x", &values.map(String::from), scale).ok()?;
        Some([0, 1, 2].map(|value| axis.map(&axis.places[value], (0, 1485))))
    };
    assert_eq!(pixels(["1", "10", "100"], Scale::Linear), Some([45, 135, 1035]));
    assert_eq!(pixels(["1", "10", "100"], Scale::Logarithmic), Some([248, 743, 1238]));
    assert_eq!(pixels(["off", "2", "30"], Scale::Linear), Some([248, 743, 1238]));
    assert_eq!(pixels(["0", "2", "30"], Scale::Logarithmic), None);
}
