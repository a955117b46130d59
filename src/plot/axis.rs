//! The x axis: numbers are drawn to scale, and words are spaced evenly.

use anyhow::{Result, bail};
use oddsbox_app::invasion::unit::Unit;

use super::ruler::Ruler;
use super::slide::LABEL;
use super::svg::{Area, Svg};

/// With more values than this, round numbers are marked in their place.
const MOST_TICKS: usize = 12;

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

    /// Where a value lies, in units that are drawn equally long.
    pub(super) fn place(self, value: f64) -> f64 {
        match self {
            Self::Linear => value,
            Self::Logarithmic => value.log10(),
        }
    }
}

pub(super) struct Axis {
    /// Where each value is drawn, from the left.
    pub pixels: Vec<f64>,
    ticks: Vec<(f64, String)>,
}

impl Axis {
    /// There must be a value, and numbers must rise.
    pub fn new(name: &str, values: &[String], scale: Scale, area: Area) -> Result<Self> {
        values.iter().try_for_each(|value| scale.check(name, value))?;
        let numbers: Option<Vec<f64>> = values.iter().map(|value| value.parse().ok()).collect();
        let Some(numbers) = numbers else { return Ok(Self::even(values, area)) };

        let ruler = Ruler::around(&numbers, [area.left, area.right], scale);
        let mut axis =
            Self::marking(values, numbers.iter().map(|&number| ruler.pixel(number)).collect());
        if values.len() > MOST_TICKS || axis.ticks.len() < values.len() {
            let tick = |value| (ruler.pixel(value), Unit::Count.tick(value));
            axis.ticks = ruler.ticks(MOST_TICKS).into_iter().map(tick).collect();
        }
        Ok(axis)
    }

    /// Each value is in the middle of an equal share of the width.
    pub fn even(values: &[String], area: Area) -> Self {
        let share = area.width() / values.len() as f64;
        let pixel = |place: usize| area.left + (place as f64 + 0.5) * share;
        Self::marking(values, (0..values.len()).map(pixel).collect())
    }

    /// Marks as many of the values as there is room for.
    fn marking(values: &[String], pixels: Vec<f64>) -> Self {
        let widest = values.iter().map(|value| LABEL.width(value)).fold(0.0, f64::max);
        let mut ticks: Vec<_> = pixels.iter().copied().zip(values.iter().cloned()).collect();
        ticks.dedup_by(|next, kept| next.0 - kept.0 < widest + 12.0);
        Self { pixels, ticks }
    }

    /// Writes the ticks and the title under the area.
    pub fn draw(&self, svg: &mut Svg, area: Area, title: &str) {
        for (x, label) in &self.ticks {
            svg.line(&[[*x, area.bottom], [*x, area.bottom + 6.0]], LABEL.colour, 1.0);
            svg.text([*x, area.bottom + 22.0], label, LABEL.centred());
        }
        svg.text([area.middle()[0], area.bottom + 52.0], title, LABEL.centred());
    }
}

#[test]
fn numbers_are_drawn_to_scale_and_words_evenly() {
    let area = Area { left: 0.0, top: 0.0, right: 1089.0, bottom: 1.0 };
    let gaps = |values: [&str; 3], scale| {
        let pixels = Axis::new("x", &values.map(String::from), scale, area).ok()?.pixels;
        Some([pixels[1] - pixels[0], pixels[2] - pixels[1]].map(|gap| gap.round() as u32))
    };
    assert_eq!(gaps(["1", "10", "100"], Scale::Linear), Some([90, 900]));
    assert_eq!(gaps(["1", "10", "100"], Scale::Logarithmic), Some([505, 505]));
    assert_eq!(gaps(["off", "2", "30"], Scale::Linear), Some([363, 363]));
    assert_eq!(gaps(["0", "2", "30"], Scale::Logarithmic), None);
}
