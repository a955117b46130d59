//! SVG plots of means, as lines with their intervals or as a heat map.

mod axis;

use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use oddsbox_invasion::lab::Estimate;
use plotters::coord::ranged1d::Ranged;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use self::axis::Axis;
pub(crate) use self::axis::Scale;
use crate::destination::Destination;

const SIZE: (u32, u32) = (860, 520);
const FONT: &str = "sans-serif";
const MOST_TICKS: usize = 16;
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

/// Where a plot may be saved.
pub(crate) fn destination(path: &Path) -> Result<Destination> {
    Destination::check(path, "an SVG picture", |opening| {
        // An editor may have put a declaration and comments before the picture.
        let is_prologue = |tag: &&str| tag.trim().is_empty() || tag.starts_with(['?', '!']);
        opening.split('<').find(|tag| !is_prologue(tag)).is_some_and(|tag| tag.starts_with("svg"))
            && opening.trim_start().starts_with('<')
    })
}

impl Plot {
    pub(crate) fn add(&mut self, x: &str, series: &str, estimate: Estimate) -> usize {
        let x = place_of(&mut self.x_values, |value| value == x, || x.into());
        let series =
            place_of(&mut self.series, |(name, _)| name == series, || (series.into(), Vec::new()));
        self.series[series].1.push((x, estimate));
        x
    }

    /// Too many lines make a tangle.
    pub(crate) fn is_crowded(&self) -> bool {
        self.series.len() > PALETTE.len()
    }

    pub(crate) fn save(&self, file: &Destination, as_heat_map: bool) -> Result<()> {
        let axis = Axis::new(&self.x_name, &self.x_values, self.scale)?;
        let mut svg = String::new();
        {
            let area = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
            area.fill(&WHITE)?;
            let mut builder = ChartBuilder::on(&area);
            builder.caption(&self.title, (FONT, 22)).margin(14).x_label_area_size(46);
            if as_heat_map { self.heat_map(builder, &axis) } else { self.lines(builder, &axis) }?;
            area.present()?;
        }
        file.write(|out| Ok(out.write_all(svg.as_bytes())?))
    }

    fn x_title(&self) -> String {
        match self.scale {
            Scale::Linear => self.x_name.clone(),
            Scale::Logarithmic => format!("{}, on a logarithmic scale", self.x_name),
        }
    }

    fn estimates(&self) -> impl Iterator<Item = Estimate> {
        self.series.iter().flat_map(|(_, points)| points).map(|&(_, estimate)| estimate)
    }

    fn lines(&self, mut builder: ChartBuilder<'_, '_, SVGBackend<'_>>, axis: &Axis) -> Result<()> {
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

    fn heat_map(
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

fn place_of<T>(items: &mut Vec<T>, is_it: impl Fn(&T) -> bool, new: impl FnOnce() -> T) -> usize {
    items.iter().position(is_it).unwrap_or_else(|| {
        items.push(new());
        items.len() - 1
    })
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

/// About three significant digits.
pub(crate) fn short(value: f64) -> String {
    let decimals = [100.0, 10.0, 1.0].iter().filter(|&&size| value.abs() < size).count();
    if value.fract() == 0.0 { format!("{value:.0}") } else { format!("{value:.decimals$}") }
}
