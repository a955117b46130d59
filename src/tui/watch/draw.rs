//! Draws the map in its frame, the latest events and the chart of survivors.

use std::time::Instant;

use oddsbox_app::invasion::{Frame, wording};
use oddsbox_app::text::{Section, count};
use oddsbox_invasion::Fate;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::map_view::MapView;
use super::state::{SPEEDS, WatchScreen};
use super::timeline::Timeline;
use super::{density, streets};
use crate::tui::canvas::{ACCENT, Canvas, GOOD, at_most, row};
use crate::tui::chart::chart;

pub(super) fn draw(screen: &mut WatchScreen, area: Rect, canvas: &mut Canvas<'_>, now: Instant) {
    let pace = pace(screen);
    let glide_time = screen.glide_time();
    let Some(view) = &mut screen.view else {
        return canvas.centred(at_most(area, u16::MAX, 1), "Laying out the map…");
    };

    let ending = view.ending.clone().filter(|_| view.meeting.is_none());
    let least_below = match view.frame.as_ref().and_then(|frame| frame.fate) {
        _ if ending.is_none() => 5,
        // That ending has to say why.
        Some(Fate::Isolated) => 9,
        _ => 7,
    };
    let below = least_below.max((area.height / 4).min(10));
    let heights = [Constraint::Fill(1), Constraint::Length(below)];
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
    let plot = canvas.panel(right, "Survivors");
    if let Some(frame) = &view.frame {
        let lower_edge = row(top, usize::from(top.height) - 1).inner(Margin::new(2, 0));
        view.timeline = Timeline::new(lower_edge, &view.chronicle);
        view.timeline.draw(&view.chronicle.fights, frame.turn, canvas);
        match ending {
            Some(ending) => draw_ending(&ending, left, canvas),
            None => draw_events(view, frame, left, canvas),
        }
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
    let alive = view
        .meeting
        .as_ref()
        .map(Vec::len)
        .or(view.frame.as_ref().map(|frame| frame.aliens.len()))
        .unwrap_or(0);
    let cities = view.standing.len();
    format!("Turn {turn} · {}", wording::standing(alive, cities - view.fallen.len(), cities))
}

fn draw_ending(ending: &Section, area: Rect, canvas: &mut Canvas<'_>) {
    let inside = canvas.panel(area, &ending.title);
    let text = ending.sentences().collect::<Vec<_>>().join(" ");
    let mut lines = textwrap::wrap(&text, usize::from(inside.width));
    if lines.len() > inside.height.into() {
        lines.truncate(usize::from(inside.height).saturating_sub(1));
        lines.push("… The map shows the rest.".into());
    }
    canvas.paragraph(inside, lines.into_iter().map(|line| Line::from(line).fg(GOOD)).collect());
}

fn draw_events(view: &MapView, frame: &Frame, area: Rect, canvas: &mut Canvas<'_>) {
    let (width, height) = (area.width.saturating_sub(4), area.height.saturating_sub(2));
    let options = textwrap::Options::new(width.into()).subsequent_indent("  ");
    // The fights that are about to be shown are not told first.
    let told_up_to =
        if view.meeting.is_some() { frame.turn.checked_sub(1) } else { Some(frame.turn) };

    let mut shown = Vec::new();
    let mut events_shown = 0;
    for text in told_up_to.into_iter().flat_map(|turn| view.chronicle.events_up_to(turn)) {
        let lines = textwrap::wrap(text, &options);
        // An older event is shown whole or not at all.
        if !shown.is_empty() && shown.len() + lines.len() > height.into() {
            break;
        }
        shown.splice(..0, lines.into_iter().map(Line::from));
        events_shown += 1;
    }

    let all = view.chronicle.event_count;
    let title = if events_shown < all && view.chronicle.furthest == Some(frame.turn) {
        format!("Events · {events_shown} of {all} so far")
    } else {
        "Events".into()
    };
    let inside = canvas.panel(area, &title);
    for (place, line) in shown.into_iter().enumerate() {
        canvas.line(row(inside, place), line);
    }
}

fn draw_survivors(view: &MapView, frame: &Frame, area: Rect, canvas: &mut Canvas<'_>) {
    let all = &view.chronicle.survivors;
    let so_far = &all[..all.partition_point(|&(turn, _)| turn <= frame.turn.into())];
    let stride = so_far.len().div_ceil(400);
    let mut points: Vec<_> = so_far
        .iter()
        .copied()
        .step_by(stride)
        .chain([(frame.turn.into(), frame.aliens.len() as f64)])
        .collect();
    // The count holds until it changes, so the line goes in steps.
    points =
        points.windows(2).flat_map(|pair| [pair[0], (pair[1].0, pair[0].1), pair[1]]).collect();
    chart(canvas, area, "", &points, [0.0, all[0].1], ACCENT);
}
