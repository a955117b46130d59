//! Draws the map in its frame, the latest events and the chart of survivors.

use std::time::Instant;

use oddsbox_app::invasion::Frame;
use oddsbox_app::wording::count;
use oddsbox_app::wording::invasion::ending;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::map_view::{MOST_FOLLOWED, MapView};
use super::state::{SPEEDS, WatchScreen};
use super::{density, streets};
use crate::tui::canvas::{ACCENT, Canvas, GOOD, at_most, row};
use crate::tui::chart::chart;

pub(super) fn draw(screen: &mut WatchScreen, area: Rect, canvas: &mut Canvas<'_>, now: Instant) {
    let pace = pace(screen);
    let glide_time = screen.glide_time();
    let Some(view) = &mut screen.view else {
        return canvas.centred(at_most(area, u16::MAX, 1), "Laying out the map…");
    };

    let heights = [Constraint::Fill(1), Constraint::Length((area.height / 4).min(10))];
    let [top, bottom] = Layout::vertical(heights).areas(area);
    let field = canvas.panel(top, &format!("{} · {pace}", standing(view)));
    view.camera.frame(field);
    view.census.refresh(view.camera, &view.world.map, &view.atlas, &view.fallen);
    if view.camera.shows_streets() {
        streets::draw(view, (now - view.arrived).div_duration_f64(glide_time), canvas, now);
    } else {
        density::draw(view, canvas);
    }

    let [left, right] =
        Layout::horizontal([Constraint::Fill(3), Constraint::Fill(1)]).areas(bottom);
    let events = canvas.panel(left, "Events");
    let plot = canvas.panel(right, "Survivors");
    if let Some(frame) = &view.frame {
        draw_events(view, frame, events, canvas);
        draw_survivors(view, frame, plot, canvas);
    }
}

fn pace(screen: &WatchScreen) -> String {
    if screen.is_over() {
        "over".into()
    } else if screen.seeking {
        "looking for a fight".into()
    } else if screen.paused {
        "paused".into()
    } else {
        format!("{}/s", count(SPEEDS[screen.speed], "turn", "turns"))
    }
}

fn standing(view: &MapView) -> String {
    let turn = view.frame.as_ref().map_or(0, |frame| frame.turn);
    let alive = view.frame.as_ref().map_or(0, |frame| frame.aliens.len());
    let cities = view.standing.len();
    let left = cities - view.fallen.len();
    format!("Turn {turn} · {} · {left} of {cities} cities", count(alive, "alien", "aliens"))
}

fn draw_events(view: &MapView, frame: &Frame, area: Rect, canvas: &mut Canvas<'_>) {
    let mut survivors: Vec<u32> =
        frame.aliens.iter().take(MOST_FOLLOWED).map(|alien| alien.number).collect();
    survivors.sort_unstable();
    let end = frame.outcome.map(|outcome| ending(&outcome, &survivors));
    let entries = view
        .feed
        .iter()
        .map(|text| (text, Style::new()))
        .chain(end.iter().map(|text| (text, Style::new().fg(GOOD).bold())));

    let options = textwrap::Options::new(area.width.into()).subsequent_indent("  ");
    let mut shown = Vec::new();
    for (text, style) in entries.rev() {
        let lines = textwrap::wrap(text, &options);
        // An older event is shown whole or not at all.
        if !shown.is_empty() && shown.len() + lines.len() > area.height.into() {
            break;
        }
        shown.splice(..0, lines.into_iter().map(|line| Line::styled(line, style)));
    }
    for (place, line) in shown.into_iter().enumerate() {
        canvas.line(row(area, place), line);
    }
}

fn draw_survivors(view: &MapView, frame: &Frame, area: Rect, canvas: &mut Canvas<'_>) {
    let stride = view.survivors.len().div_ceil(400);
    let mut points: Vec<_> = view
        .survivors
        .iter()
        .copied()
        .step_by(stride)
        .chain([(frame.turn.into(), frame.aliens.len() as f64)])
        .collect();
    // The count holds until it changes, so the line goes in steps.
    points =
        points.windows(2).flat_map(|pair| [pair[0], (pair[1].0, pair[0].1), pair[1]]).collect();
    chart(canvas, area, "", &points, [0.0, view.survivors[0].1], ACCENT);
}
