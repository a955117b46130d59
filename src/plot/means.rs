//! What a plot of means shows, whether as lines or as a heat map.

use oddsbox_app::invasion::unit::Unit;
use oddsbox_invasion::lab::Estimate;

use super::axis::Scale;
use super::slide::Heading;

/// Means over a grid: a place along the x axis, and a series.
#[derive(Debug, Default)]
pub(crate) struct Plot {
    pub heading: Heading,
    pub measure: String,
    pub unit: Unit,
    pub x_name: String,
    pub scale: Scale,
    /// Numbers must be added in rising order.
    pub x_values: Vec<String>,
    pub series: Vec<(String, Vec<(usize, Estimate)>)>,
    /// Named levels to compare with.
    pub baselines: Vec<(String, f64)>,
    /// Points to ring, each by its place along the x axis and its mean.
    pub ringed: Vec<(usize, f64)>,
}

impl Plot {
    /// Returns the point's place along the x axis.
    pub(crate) fn add(&mut self, x: &str, series: &str, estimate: Estimate) -> usize {
        let x = place_of(&mut self.x_values, |value| value == x, || x.into());
        let series =
            place_of(&mut self.series, |(name, _)| name == series, || (series.into(), Vec::new()));
        self.series[series].1.push((x, estimate));
        x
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
