//! A line for each series, with its intervals.

use anyhow::Result;
use plotters::coord::ranged1d::Ranged;
use plotters::prelude::*;

use super::axis::Axis;
use super::means::{FONT, Plot, short};

/// Okabe and Ito's palette, which colour-blind readers can tell apart.
const PALETTE: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(60, 60, 60),
];

impl Plot {
    /// Too many lines make a tangle.
    pub(crate) fn is_crowded(&self) -> bool {
        self.series.len() > PALETTE.len()
    }

    pub(super) fn lines(
        &self,
        mut builder: ChartBuilder<'_, '_, SVGBackend<'_>>,
        axis: &Axis,
    ) -> Result<()> {
        let highest = self
            .estimates()
            .map(|estimate| estimate.bounds()[1])
            .chain(self.baselines.iter().map(|line| line.1))
            .fold(0.0, f64::max);
        let across = axis.range();
        // The room above the data is for the legend.
        let legend_rows =
            self.baselines.len() + if self.series.len() > 1 { self.series.len() } else { 0 };
        let top = highest.max(1e-3) * (1.06 + 0.06 * legend_rows.min(10) as f64);
        let mut chart = builder.y_label_area_size(70).build_cartesian_2d(axis.clone(), 0.0..top)?;
        let x_label = |x: &f64| axis.label(*x);
        let mut mesh = chart.configure_mesh();
        mesh.x_label_formatter(&x_label).y_label_formatter(&|y| short(*y));
        mesh.max_light_lines(0)
            .bold_line_style(BLACK.mix(0.08))
            .label_style((FONT, 15))
            .axis_desc_style((FONT, 17));
        let is_sampled = self.estimates().any(|estimate| estimate.ci95.is_some());
        let intervals = if is_sampled { ", with 95% intervals" } else { "" };
        mesh.x_desc(self.x_title()).y_desc(format!("{}{intervals}", self.measure)).draw()?;

        let key = |style: ShapeStyle| {
            move |(x, y): (i32, i32)| PathElement::new([(x, y), (x + 20, y)], style)
        };
        for ((name, points), colour) in self.series.iter().zip(PALETTE.iter().cycle()) {
            let mut points: Vec<_> =
                points.iter().map(|&(x, estimate)| (axis.places[x], estimate)).collect();
            points.sort_by(|a, b| a.0.total_cmp(&b.0));
            chart.draw_series(points.iter().map(|&(x, estimate)| {
                PathElement::new(estimate.bounds().map(|y| (x, y)), colour)
            }))?;
            chart.draw_series(
                points
                    .iter()
                    .map(|&(x, estimate)| Circle::new((x, estimate.mean), 3, colour.filled())),
            )?;
            let line = chart.draw_series(LineSeries::new(
                points.iter().map(|&(x, estimate)| (x, estimate.mean)),
                colour.stroke_width(2),
            ))?;
            if self.series.len() > 1 {
                line.label(name).legend(key(colour.stroke_width(2)));
            }
        }
        for ((name, level), dash) in self.baselines.iter().zip([3, 12].into_iter().cycle()) {
            let line = DashedLineSeries::new(
                [(across.start, *level), (across.end, *level)],
                dash,
                4,
                BLACK.mix(0.7).into(),
            );
            chart
                .draw_series(line)?
                .label(format!("{name}: {}", short(*level)))
                .legend(move |(x, y)| PathElement::new([(x, y), (x + dash, y)], BLACK));
        }
        chart.draw_series(
            self.winner.map(|(x, y)| Circle::new((axis.places[x], y), 9, BLACK.stroke_width(2))),
        )?;
        if legend_rows > 0 {
            let mut legend = chart.configure_series_labels();
            legend
                .position(SeriesLabelPosition::UpperLeft)
                .label_font((FONT, 15))
                .background_style(WHITE.mix(0.85))
                .draw()?;
        }
        Ok(())
    }
}
