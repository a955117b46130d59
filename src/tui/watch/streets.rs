//! A map close enough to label: cities, roads, aliens and explosions.

use std::collections::HashSet;
use std::time::Instant;

use oddsbox_app::invasion::atlas;
use oddsbox_app::invasion::atlas::Point;
use oddsbox_invasion::{City, Road};
use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

use super::aliens;
use super::map_view::{BLAST, MapView};
use crate::terminal::art::shortened;
use crate::tui::canvas::{BAD, Canvas};

/// A hub's further roads would only be drawn over each other.
const ROADS_DRAWN: usize = 12;

/// `glide` is how far the aliens have come from their last cities, from 0 to 1.
pub(super) fn draw(view: &MapView, glide: f64, canvas: &mut Canvas<'_>, now: Instant) {
    let area = view.camera.area;
    let map = &view.world.map;
    let stands = |city: City| view.stands(city);
    let cell = |city: City| view.cell(city);

    let place = |city: City| view.atlas.places[city.index()];
    let taken: HashSet<Point> = view.census.near.iter().map(|&city| place(city)).collect();
    let has_clear_way = |from: City, to: City| {
        let next = [0, 1].map(|axis| place(from)[axis] + view.apart(from, to)[axis].signum());
        next == place(to) || !taken.contains(&next)
    };

    for from in view.census.near.iter().copied().filter(|&city| stands(city)) {
        for Road { direction, to } in
            map.roads(from).take(ROADS_DRAWN).filter(|road| stands(road.to))
        {
            let is_short = view.is_beside(from, to) && has_clear_way(from, to);
            let step = if is_short {
                view.apart(from, to).map(i32::signum)
            } else if map.has_compass() {
                atlas::offset(direction)
            } else {
                nearest_step(view.apart(from, to))
            };
            let end = is_short.then(|| cell(to));
            let one_way = !map.roads(to).take(ROADS_DRAWN).any(|road| road.to == from);
            road(canvas, view, cell(from), step, end, one_way);
        }
    }

    for &city in &view.census.near {
        let style = if stands(city) { Style::new() } else { Style::new().fg(BAD).dim() };
        let [x, y] = cell(city);
        canvas.put(area, [x, y], if stands(city) { "○" } else { "×" }, style.bold());
        // Close together, names go above and below by turns, which gives each twice the room.
        let [across, down] = view.camera.pitch.map(|pitch| pitch as usize);
        let staggered = across < 12 && down >= 3;
        let name = shortened(map.name(city), if staggered { 2 * across - 1 } else { across } - 1);
        let width = name.width() as i32;
        let left = (x - width / 2).min(i32::from(area.right()) - width).max(area.x.into());
        // A name that is pushed far in from the edge would run into its neighbour.
        if view.camera.index([x, y]).is_some() && (left - (x - width / 2)).abs() <= 1 {
            let is_below = staggered && view.atlas.places[city.index()][0] % 2 == 1;
            canvas.put(area, [left, if is_below { y + 1 } else { y - 1 }], &name, style);
        }
    }

    aliens::draw(view, glide, canvas);

    for &(city, began) in &view.blasts {
        let [x, y] = cell(city);
        let reach = ((now - began).div_duration_f64(BLAST) * 3.0) as i32;
        for [right, down] in [[0, 0], [2, 0], [-2, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]] {
            let style = Style::new().fg(if reach < 2 { Color::Yellow } else { BAD }).bold();
            canvas.put(
                area,
                [x + right * reach, y + down * reach.min(1)],
                if reach < 2 { "✸" } else { "✶" },
                style,
            );
        }
    }
}

/// The step along a row or a column that is nearest to this heading.
fn nearest_step([across, down]: Point) -> Point {
    if across.abs() >= down.abs() { [across.signum(), 0] } else { [0, down.signum()] }
}

/// A straight road up to `end`, or without one a stub of a road that leads far off.
fn road(
    canvas: &mut Canvas<'_>,
    view: &MapView,
    from: Point,
    step: Point,
    end: Option<Point>,
    one_way: bool,
) {
    let level = step[1] == 0;
    let length = end.map_or(if level { 3 } else { 2 }, |end| {
        (end[0] - from[0]).abs() + (end[1] - from[1]).abs()
    });
    let line = match (end.is_some(), level) {
        (true, true) => "─",
        (true, false) => "│",
        (false, true) => "╌",
        (false, false) => "╎",
    };
    let arrow = match step {
        [1, _] => "▸",
        [-1, _] => "◂",
        [_, 1] => "▾",
        _ => "▴",
    };
    for along in 1..length {
        // Names cover a cell or two of an upright road, so its arrow is on all of them.
        let marked = one_way && end.is_some() && (along == length / 2 || !level && length <= 3);
        let at = [from[0] + step[0] * along, from[1] + step[1] * along];
        canvas.put(
            view.camera.area,
            at,
            if marked { arrow } else { line },
            Style::new().fg(Color::Cyan),
        );
    }
}
