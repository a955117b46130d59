//! A row for each thing, with its estimate as a bar and its interval as whiskers, in one panel or several.

use anyhow::Result;
use oddsbox_app::invasion::unit::Unit;
use oddsbox_invasion::lab::Estimate;

use super::axis::Scale;
use super::colours::{BLUE, Colour, FAINT, GREY, INK, MUTED, RED};
use super::ruler::Ruler;
use super::slide::{self, Heading, LABEL, SMALL};
use super::svg::{Area, Font, Svg};
use crate::storage::destination::Destination;

const TITLE: Font = LABEL.bold().centred();
const FIGURE: Font = Font::of_size(15.0).centred();
/// What the panels' titles take above the rows, and their ticks below.
const HEAD: f64 = 56.0;
const FOOT: f64 = 28.0;
const LEAST_ROW: f64 = 52.0;
const TALLEST_ROW: f64 = 340.0;
const GAP: f64 = 30.0;

pub(crate) struct IntervalChart {
    pub rows: Vec<String>,
    pub panels: Vec<Panel>,
}

pub(crate) struct Panel {
    pub title: String,
    /// A line under the title.
    pub note: String,
    pub unit: Unit,
    /// One for each row, and whether it is to be believed, or else drawn in grey.
    pub estimates: Vec<(Estimate, bool)>,
}

impl IntervalChart {
    /// The panels side by side, to the right of the rows' names.
    pub(crate) fn save(&self, heading: &Heading, file: &Destination) -> Result<()> {
        let rows = self.rows.len() as f64;
        let (mut svg, mut page) = slide::begin(heading, HEAD + FOOT + LEAST_ROW * rows);
        let spare = (page.height() - HEAD - FOOT - TALLEST_ROW * rows).max(0.0);
        page.top += spare / 3.0;
        page.bottom -= spare * 2.0 / 3.0;

        let widest = self.rows.iter().map(|name| LABEL.width(name)).fold(0.0, f64::max).min(230.0);
        let letters = (widest / LABEL.width("n")).round() as usize;
        for (row, name) in self.rows.iter().enumerate() {
            let lines = textwrap::wrap(name, letters);
            let middle = row_middle(page, row, self.rows.len());
            svg.text(
                [page.left, middle - if lines.len() > 1 { 11.0 } else { 0.0 }],
                &lines[0],
                LABEL,
            );
            if lines.len() > 1 {
                svg.text(
                    [page.left, middle + 11.0],
                    &LABEL.fitted(&lines[1..].join(" "), widest),
                    LABEL,
                );
            }
        }

        let width = (page.width() - widest) / self.panels.len() as f64;
        for (place, panel) in self.panels.iter().enumerate() {
            let right = page.left + widest + width * (place + 1) as f64;
            let area = Area { left: right - width + GAP, right, ..page };
            panel.draw_titles(&mut svg, area);
            panel.draw(&mut svg, area);
            panel.draw_figures(&mut svg, area);
        }
        svg.save(file)
    }

    /// The first panel alone, with each row's name and figure above its bar.
    pub(super) fn draw_narrow(&self, svg: &mut Svg, mut area: Area) {
        area.bottom = area.bottom.min(area.top + HEAD + FOOT + 70.0 * self.rows.len() as f64);
        let panel = &self.panels[0];
        panel.draw_titles(svg, area);
        panel.draw(svg, area);

        for (row, (name, &(estimate, _))) in self.rows.iter().zip(&panel.estimates).enumerate() {
            let y = row_middle(area, row, self.rows.len()) - panel.half_bar(area) - 12.0;
            let figure = panel.unit.show(estimate.mean, panel.unit.decimals(panel.estimates[0].0));
            let font = SMALL.coloured(INK);
            let room = area.width() - font.width(&figure) - 10.0;
            svg.outlined_text([area.left, y], &font.fitted(name, room), font);
            svg.outlined_text([area.right, y], &figure, font.ending());
        }
    }
}

impl Panel {
    fn draw_titles(&self, svg: &mut Svg, area: Area) {
        let (x, room) = (area.middle()[0], area.width() + 2.0 * GAP);
        svg.text([x, area.top + 10.0], &TITLE.fitted(&self.title, room), TITLE);
        svg.text([x, area.top + 34.0], &SMALL.fitted(&self.note, room), SMALL.centred());
    }

    fn draw(&self, svg: &mut Svg, area: Area) {
        let mut values: Vec<f64> =
            self.estimates.iter().flat_map(|(estimate, _)| estimate.bounds()).collect();
        values.push(0.0);
        let mut ruler = Ruler::around(&values, [area.left, area.right], Scale::Linear);
        if self.unit == Unit::Chance {
            ruler = ruler.within(0.0, 1.0);
        }

        let (top, bottom) = (area.top + HEAD, area.bottom - FOOT);
        let ticks = ruler.ticks(6);
        let widest =
            ticks.iter().map(|&tick| SMALL.width(&self.unit.tick(tick))).fold(0.0, f64::max);
        let ticks_a_label = ((widest + 8.0) * ticks.len() as f64 / area.width()).ceil() as usize;
        let zero = ticks.iter().position(|&tick| tick == 0.0).unwrap_or(0);
        for (place, &tick) in ticks.iter().enumerate() {
            let x = ruler.pixel(tick);
            svg.line(&[[x, top], [x, bottom]], if place == zero { MUTED } else { FAINT }, 1.0);
            if place.abs_diff(zero).is_multiple_of(ticks_a_label) {
                svg.text([x, bottom + 16.0], &self.unit.tick(tick), SMALL.centred());
            }
        }

        for (row, &(estimate, is_clear)) in self.estimates.iter().enumerate() {
            let y = row_middle(area, row, self.estimates.len());
            let [start, end] = [0.0, estimate.mean].map(|value| ruler.pixel(value));
            let half = self.half_bar(area);
            let bar = Area {
                left: start.min(end),
                top: y - half,
                right: start.max(end),
                bottom: y + half,
            };
            svg.rectangle(bar, colour(estimate, is_clear));

            if let Some(ends) = estimate.ci95 {
                let ends = ends.map(|end| ruler.pixel(end));
                svg.line(&ends.map(|x| [x, y]), INK, 1.5);
                for x in ends {
                    svg.line(&[[x, y - half / 2.0], [x, y + half / 2.0]], INK, 1.5);
                }
            }
        }
    }

    /// Half of a bar's thickness.
    fn half_bar(&self, area: Area) -> f64 {
        (area.height() - HEAD - FOOT) / self.estimates.len() as f64 / 7.0
    }

    fn draw_figures(&self, svg: &mut Svg, area: Area) {
        for (row, &(estimate, is_clear)) in self.estimates.iter().enumerate() {
            let figure = self.unit.with_interval(estimate, self.unit.decimals(estimate));
            let y = row_middle(area, row, self.estimates.len()) - self.half_bar(area) - 14.0;
            let size = FIGURE.size.min(FIGURE.size * (area.width() + GAP) / FIGURE.width(&figure));
            let font = Font { size, ..FIGURE.coloured(if is_clear { INK } else { MUTED }) };
            svg.outlined_text([area.middle()[0], y], &figure, font);
        }
    }
}

/// A little below the middle, to leave room for a line of text above the bar.
fn row_middle(area: Area, row: usize, rows: usize) -> f64 {
    let height = (area.height() - HEAD - FOOT) / rows as f64;
    area.top + HEAD + height * (row as f64 + 0.5) + 8.0
}

fn colour(estimate: Estimate, is_clear: bool) -> Colour {
    if !is_clear {
        GREY
    } else if estimate.mean < 0.0 {
        BLUE
    } else {
        RED
    }
}
