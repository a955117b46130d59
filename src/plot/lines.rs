//! A line for each series, with its intervals.

use anyhow::Result;
use oddsbox_app::invasion::unit::{Unit, short};
use oddsbox_invasion::lab::Estimate;

use super::axis::{Axis, Scale};
use super::colours::{Colour, FAINT, MUTED, PALETTE};
use super::means::Plot;
use super::ruler::Ruler;
use super::slide::{self, LABEL};
use super::svg::{Area, Point, Svg};
use crate::storage::destination::Destination;

/// A series with more points has a band in place of bars and dots.
const MOST_BARS: usize = 24;
/// Counts that differ by more than this factor would hide the small ones on a linear scale.
const WIDEST_LINEAR_RATIO: f64 = 100.0;

const KEY_WIDTH: f64 = 60.0;
const KEY_HEIGHT: f64 = 30.0;

impl Plot {
    /// Too many lines make a tangle.
    pub(crate) fn is_crowded(&self) -> bool {
        self.series.len() > PALETTE.len()
    }

    pub(crate) fn save_lines(&self, file: &Destination) -> Result<()> {
        let names = self.names_in_legend();
        let (mut svg, page) = slide::begin(&self.heading, KEY_HEIGHT * (names.len() + 1) as f64);
        let widest = names.iter().map(|name| KEY_WIDTH + LABEL.width(name)).fold(0.0, f64::max);
        let area = Area {
            left: page.left + 95.0,
            top: page.top + 10.0,
            right: page.right - widest.min(page.width() / 2.0),
            bottom: page.bottom - 62.0,
        };

        let across = Axis::new(&self.x_name, &self.x_values, self.scale, area)?;
        let up = self.ruler(area);
        for tick in up.ticks(8) {
            let y = up.pixel(tick);
            svg.line(&[[area.left, y], [area.right, y]], FAINT, 1.0);
            // A logarithmic scale has no 0, so all that is below its foot is drawn there.
            let is_foot = up.scale == Scale::Logarithmic && tick == up.ends[0];
            let label = format!("{}{}", if is_foot { "≤ " } else { "" }, self.unit.tick(tick));
            svg.text([area.left - 10.0, y], &label, LABEL.ending());
        }
        svg.line(&[[area.left, area.bottom], [area.right, area.bottom]], MUTED, 1.0);
        across.draw(&mut svg, area, &axis_title(&self.x_name, self.scale));
        let y_title = axis_title(&self.measure, up.scale);
        svg.sideways_text([page.left + 8.0, area.middle()[1]], &y_title, LABEL.centred());

        for (place, (_, level)) in self.baselines.iter().enumerate() {
            let y = up.pixel(*level);
            svg.dashes(&[[area.left, y], [area.right, y]], MUTED, dash(place));
        }
        for (place, (_, points)) in self.series.iter().enumerate() {
            let points: Vec<_> =
                points.iter().map(|&(x, estimate)| (across.pixels[x], estimate)).collect();
            draw_series(&mut svg, points, &up, place);
        }
        for &(x, mean) in &self.ringed {
            svg.ring([across.pixels[x], up.pixel(mean)], 11.0);
        }

        self.draw_legend(&mut svg, &names, [area.right + 18.0, area.top + 10.0]);
        svg.save(file)
    }

    /// It spans the data and need not start at 0, so that a small change can be seen.
    fn ruler(&self, area: Area) -> Ruler {
        let levels = self.baselines.iter().map(|&(_, level)| level);
        let mut values: Vec<f64> =
            self.estimates().map(|estimate| estimate.mean).chain(levels).collect();
        let lowest = values.iter().copied().fold(f64::MAX, f64::min);
        let highest = values.iter().copied().fold(0.0, f64::max);
        values.extend(self.estimates().flat_map(Estimate::bounds));
        let pixels = [area.bottom, area.top];

        if self.unit == Unit::Chance {
            Ruler::around(&values, pixels, Scale::Linear).within(0.0, 1.0)
        } else if highest > WIDEST_LINEAR_RATIO * lowest.max(1.0) {
            Ruler::around(&values, pixels, Scale::Logarithmic)
                .within((lowest / 2.0).max(1.0), f64::MAX)
        } else {
            Ruler::around(&values, pixels, Scale::Linear).within(0.0, f64::MAX)
        }
    }

    /// The baselines come first. A lone series needs no name.
    fn names_in_legend(&self) -> Vec<String> {
        let mut names = Vec::new();
        for (name, level) in &self.baselines {
            let level =
                if self.unit == Unit::Chance { self.unit.show(*level, 1) } else { short(*level) };
            names.push(format!("{name}: {level}"));
        }
        if self.series.len() > 1 {
            names.extend(self.series.iter().map(|(name, _)| name.clone()));
        }
        names
    }

    fn draw_legend(&self, svg: &mut Svg, names: &[String], [left, top]: Point) {
        for (row, name) in names.iter().enumerate() {
            let y = top + KEY_HEIGHT * row as f64;
            let key = [[left, y], [left + 28.0, y]];
            match row.checked_sub(self.baselines.len()) {
                Some(series) => stroke(svg, &key, series, 4.0),
                None => svg.dashes(&key, MUTED, dash(row)),
            }
            svg.text([left + 38.0, y], name, LABEL);
        }
    }
}

fn draw_series(svg: &mut Svg, mut points: Vec<(f64, Estimate)>, up: &Ruler, series: usize) {
    let colour = colour(series);
    points.sort_by(|a, b| a.0.total_cmp(&b.0));
    let along = |value: fn(&Estimate) -> f64| -> Vec<Point> {
        points.iter().map(|(x, estimate)| [*x, up.pixel(value(estimate))]).collect()
    };
    let means = along(|estimate| estimate.mean);
    let mut lows = along(|estimate| estimate.bounds()[0]);
    let highs = along(|estimate| estimate.bounds()[1]);

    stroke(svg, &means, series, 3.0);
    if points.len() > MOST_BARS {
        lows.extend(highs.into_iter().rev());
        svg.polygon(&lows, colour, 0.25);
        return;
    }
    for ((low, high), mean) in lows.into_iter().zip(highs).zip(means) {
        svg.line(&[low, high], colour, 2.0);
        svg.dot(mean, 4.0, colour, colour);
    }
}

fn axis_title(name: &str, scale: Scale) -> String {
    match scale {
        Scale::Linear => name.into(),
        Scale::Logarithmic => format!("{name}, on a logarithmic scale"),
    }
}

fn colour(series: usize) -> Colour {
    PALETTE[series % PALETTE.len()]
}

/// The colours come round again, so the later series are dashed.
fn stroke(svg: &mut Svg, points: &[Point], series: usize, width: f64) {
    match series / PALETTE.len() {
        0 => svg.line(points, colour(series), width),
        lap => svg.dashes(points, colour(series), 6.0 / lap as f64),
    }
}

fn dash(baseline: usize) -> f64 {
    if baseline.is_multiple_of(2) { 1.0 } else { 12.0 }
}
