//! What a plot shows, however it is drawn.

use oddsbox_invasion::lab::Estimate;

use super::axis::Scale;

pub(super) const FONT: &str = "sans-serif";

/// Means over a grid: a place along the x axis, and a series.
#[derive(Debug, Default)]
pub(crate) struct Plot {
    pub title: String,
    pub measure: String,
    pub x_name: String,
    pub scale: Scale,
    /// Numbers must be added in rising order.
    pub x_values: Vec<String>,
    pub series: Vec<(String, Vec<(usize, Estimate)>)>,
    /// Named levels to compare with.
    pub baselines: Vec<(String, f64)>,
    /// A point to ring.
    pub winner: Option<(usize, f64)>,
}

impl Plot {
    pub(crate) fn add(&mut self, x: &str, series: &str, estimate: Estimate) -> usize {
        let x = place_of(&mut self.x_values, |value| value == x, || x.into());
        let series =
            place_of(&mut self.series, |(name, _)| name == series, || (series.into(), Vec::new()));
        self.series[series].1.push((x, estimate));
        x
    }

    pub(super) fn x_title(&self) -> String {
        match self.scale {
            Scale::Linear => self.x_name.clone(),
            Scale::Logarithmic => format!("{}, on a logarithmic scale", self.x_name),
        }
    }

    pub(super) fn estimates(&self) -> impl Iterator<Item = Estimate> {
        self.series.iter().flat_map(|(_, points)| points).map(|&(_, estimate)| estimate)
    }
}

fn place_of<T>(items: &mut Vec<T>, is_it: impl Fn(&T) -> bool, new: impl FnOnce() -> T) -> usize {
    items.iter().position(is_it).unwrap_or_else(|| {
        items.push(new());
        items.len() - 1
    })
}

/// About three significant digits.
pub(crate) fn short(value: f64) -> String {
    let decimals = [100.0, 10.0, 1.0].iter().filter(|&&size| value.abs() < size).count();
    if value.fract() == 0.0 { format!("{value:.0}") } else { format!("{value:.decimals$}") }
}
