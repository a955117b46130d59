//! A line chart.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use super::canvas::Canvas;

/// A line under a title, from x = 0 to its last point.
pub(super) fn chart(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &str,
    points: &[(f64, f64)],
    bounds: [f64; 2],
    colour: Color,
) {
    let [heading, plot] =
        Layout::vertical([Constraint::Length(u16::from(!title.is_empty())), Constraint::Fill(1)])
            .areas(area);
    canvas.line(heading, title.dim());
    let line = Dataset::default()
        .data(points)
        .marker(Marker::Braille)
        .graph_type(GraphType::Line)
        .style(colour);
    let across = Axis::default().bounds([0.0, points.last().map_or(1.0, |point| point.0.max(1.0))]);
    let up = Axis::default()
        .bounds(bounds)
        .labels(bounds.map(|end| end.to_string()))
        .style(Style::new().dim());
    canvas.widget(plot, Chart::new(vec![line]).x_axis(across).y_axis(up));
}
