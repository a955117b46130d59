//! A row of cells for each series, darker where the mean is higher.

use anyhow::Result;
use oddsbox_app::invasion::unit::{Unit, short};
use oddsbox_invasion::lab::Estimate;

use super::axis::Axis;
use super::colours::{INK, Shades, WHITE};
use super::legend;
use super::means::Plot;
use super::slide::{self, LABEL};
use super::svg::{Area, Font, Svg};
use crate::storage::destination::Destination;

const WIDEST_NAME: f64 = 480.0;
const INTERVAL: Font = Font::of_size(12.0).centred();

impl Plot {
    /// Each value along the x axis has a column of the same width.
    pub(crate) fn save_heat_map(&self, file: &Destination) -> Result<()> {
        let (mut svg, page) = slide::begin(&self.heading, 300.0);
        let names: Vec<String> =
            self.series.iter().map(|(name, _)| LABEL.fitted(name, WIDEST_NAME)).collect();
        let area = Area {
            left: page.left + names.iter().map(|name| LABEL.width(name) + 12.0).fold(0.0, f64::max),
            top: page.top + legend::HEIGHT + 12.0,
            bottom: page.bottom - 62.0,
            ..page
        };
        let across = Axis::even(&self.x_values, area);
        across.draw(&mut svg, area, &self.x_name);

        let means = || self.estimates().map(|estimate| estimate.mean);
        let shades = Shades::Rising(means().fold(f64::MAX, f64::min), means().fold(0.0, f64::max));
        let corner = [area.right - legend::WIDTH - 20.0, page.top];
        legend::draw(&mut svg, corner, &self.measure, shades, self.unit);

        let width = area.width() / self.x_values.len() as f64;
        let height = area.height() / names.len() as f64;
        let rows_a_name = (1.2 * LABEL.size / height).ceil() as usize;
        for (row, (name, (_, points))) in names.iter().zip(&self.series).enumerate() {
            let bottom = area.bottom - height * row as f64;
            if row.is_multiple_of(rows_a_name) {
                svg.text([area.left - 10.0, bottom - height / 2.0], name, LABEL.ending());
            }
            for &(x, estimate) in points {
                let left = across.pixels[x] - width / 2.0;
                let cell = Area { left, top: bottom - height, right: left + width, bottom };
                self.draw_cell(&mut svg, cell, estimate, shades);
            }
        }
        svg.save(file)
    }

    /// With its mean and its interval, as far as they fit.
    fn draw_cell(&self, svg: &mut Svg, cell: Area, estimate: Estimate, shades: Shades) {
        svg.rectangle(cell, shades.colour(estimate.mean));

        let [_, highest] = shades.ends();
        let decimals = usize::from(highest < 0.1);
        let show = |value| {
            if self.unit == Unit::Chance { self.unit.show(value, decimals) } else { short(value) }
        };
        let mean = show(estimate.mean);
        let [low, high] = estimate.bounds().map(show);
        let interval = format!("{} to {high}", low.trim_end_matches('%'));

        let ink = if shades.share(estimate.mean) > 0.62 { WHITE } else { INK };
        let font = LABEL.centred().coloured(ink);
        let [x, y] = cell.middle();
        if estimate.ci95.is_some()
            && cell.height() >= 40.0
            && cell.width() >= INTERVAL.width(&interval)
        {
            svg.text([x, y - 8.0], &mean, font);
            svg.text([x, y + 11.0], &interval, INTERVAL.coloured(ink));
        } else if cell.height() >= font.size && cell.width() >= font.width(&mean) {
            svg.text([x, y], &mean, font);
        }
    }
}
