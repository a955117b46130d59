//! Turns values into pixels, and finds the round ones to mark.

use super::axis::Scale;

#[derive(Clone, Copy, Debug)]
pub(super) struct Ruler {
    /// The lowest value and the highest, which differ. On a logarithmic scale both are above 0.
    pub ends: [f64; 2],
    /// Where those two are drawn.
    pub pixels: [f64; 2],
    pub scale: Scale,
}

impl Ruler {
    /// One that holds these values, with a little room beyond them.
    pub fn around(values: &[f64], pixels: [f64; 2], scale: Scale) -> Self {
        let low = values.iter().copied().fold(f64::MAX, f64::min);
        let high = values.iter().copied().fold(f64::MIN, f64::max);
        let ends = match scale {
            Scale::Logarithmic => [low / 1.2, high * 1.2],
            Scale::Linear if high > low => [low - (high - low) / 20.0, high + (high - low) / 20.0],
            Scale::Linear => [low - 1.0, high + 1.0],
        };
        Self { ends, pixels, scale }
    }

    /// The same, but never reaching past what the values could be.
    pub fn within(self, least: f64, most: f64) -> Self {
        Self { ends: [self.ends[0].max(least), self.ends[1].min(most)], ..self }
    }

    /// A value that is off the ruler is drawn at its end.
    pub fn pixel(&self, value: f64) -> f64 {
        let [low, high] = self.ends.map(|end| self.scale.place(end));
        let place = self.scale.place(value.clamp(self.ends[0], self.ends[1]));
        self.pixels[0] + (place - low) / (high - low) * (self.pixels[1] - self.pixels[0])
    }

    /// Round values on the ruler, of which there are at most about `most`.
    pub fn ticks(&self, most: usize) -> Vec<f64> {
        let [low, high] = self.ends;
        if self.scale == Scale::Logarithmic && high / low >= 10.0 {
            return logarithmic_ticks(self.ends, most);
        }

        let least_step = (high - low) / most as f64;
        let power = 10f64.powf(least_step.log10().floor());
        let multiple = [1.0, 2.0, 5.0].into_iter().find(|multiple| multiple * power >= least_step);
        let step = multiple.unwrap_or(10.0) * power;
        let [first, last] = [(low / step - 1e-9).ceil(), (high / step + 1e-9).floor()];
        (first as i64..=last as i64).map(|steps| steps as f64 * step).collect()
    }
}

fn logarithmic_ticks([low, high]: [f64; 2], most: usize) -> Vec<f64> {
    let has_room = 3.0 * (high / low).log10() <= most as f64 + 2.0;
    let multiples: &[f64] = if has_room { &[1.0, 2.0, 5.0] } else { &[1.0] };
    let mut ticks = Vec::new();
    for exponent in low.log10().floor() as i32..=high.log10().ceil() as i32 {
        ticks.extend(multiples.iter().map(|multiple| multiple * 10f64.powi(exponent)));
    }
    ticks.retain(|tick| (low..=high).contains(tick));
    ticks
}

#[test]
fn ticks_are_round_and_cover_only_the_values() {
    let ticks = |values: [f64; 2], scale| Ruler::around(&values, [0.0, 1.0], scale).ticks(6);
    assert_eq!(ticks([437.0, 861.0], Scale::Linear), [500.0, 600.0, 700.0, 800.0]);
    assert_eq!(ticks([-3.0, 5.0], Scale::Linear), [-2.0, 0.0, 2.0, 4.0]);
    assert_eq!(ticks([3.0, 70.0], Scale::Logarithmic), [5.0, 10.0, 20.0, 50.0]);
}
