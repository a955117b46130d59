//! A row of cells for each series, darker where the mean is higher.

use std::ops::Range;

use anyhow::Result;
use oddsbox_invasion::lab::Estimate;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::axis::Axis;
use super::means::{FONT, Plot, short};

const MOST_TICKS: usize = 16;

impl Plot {
    pub(super) fn heat_map(
        &self,
        mut builder: ChartBuilder<'_, '_, SVGBackend<'_>>,
        axis: &Axis,
    ) -> Result<()> {
        let names: Vec<String> = self.series.iter().map(|(name, _)| name.clone()).collect();
        let (low, high) = self.estimates().fold((f64::MAX, f64::MIN), |(low, high), estimate| {
            (low.min(estimate.mean), high.max(estimate.mean))
        });
        let up = -0.5..names.len() as f64 - 0.5;
        let widest = names.iter().map(String::len).max().unwrap_or(0).min(40) as u32;
        let mut chart =
            builder.y_label_area_size(20 + 7 * widest).build_cartesian_2d(axis.clone(), up)?;
        let x_label = |x: &f64| axis.label(*x);
        let y_label = |y: &f64| label(&names, *y);
        let mut mesh = chart.configure_mesh();
        mesh.disable_mesh()
            .y_labels(ticks(&names))
            .x_label_formatter(&x_label)
            .y_label_formatter(&y_label);
        let scale = format!("{} (light {}, dark {})", self.x_title(), short(low), short(high));
        mesh.label_style((FONT, 15)).axis_desc_style((FONT, 17)).x_desc(scale).draw()?;

        for (y, (_, points)) in self.series.iter().enumerate() {
            for &(x, Estimate { mean, .. }) in points {
                let Range { start: left, end: right } = axis.stretch(x);
                let x = left.midpoint(right);
                let y = y as f64;
                let heat = (mean - low) / (high - low).max(f64::MIN_POSITIVE);
                let blend = |light: f64, dark: f64| (light + (dark - light) * heat) as u8;
                let colour = RGBColor(blend(240.0, 8.0), blend(246.0, 64.0), blend(252.0, 129.0));
                chart
                    .plotting_area()
                    .draw(&Rectangle::new([(left, y - 0.5), (right, y + 0.5)], colour.filled()))?;
                if self.x_values.len().max(names.len()) <= MOST_TICKS {
                    let ink =
                        (FONT, 14).into_font().color(if heat > 0.55 { &WHITE } else { &BLACK });
                    chart.plotting_area().draw(&Text::new(
                        short(mean),
                        (x, y),
                        ink.pos(Pos::new(HPos::Center, VPos::Center)),
                    ))?;
                }
            }
        }
        Ok(())
    }
}

fn ticks(values: &[String]) -> usize {
    values.len().min(MOST_TICKS) + 1
}

fn label(values: &[String], at: f64) -> String {
    let is_on_a_value = (at - at.round()).abs() < 1e-6;
    if !is_on_a_value {
        return String::new();
    }
    values.get(at.round() as usize).cloned().unwrap_or_default()
}
