//! The aliens on a map that is close enough to label.

use std::collections::BTreeMap;

use oddsbox_app::invasion::atlas::Point;
use oddsbox_invasion::City;
use ratatui::style::{Color, Style};

use super::map_view::MapView;
use crate::tui::canvas::Canvas;

pub(super) const LEGEND: &str = "An alien shows as its number, and on a team as team:number. ~7 has \
                                 teleported, !7 has escaped from a fight, [7] is trapped, and 7+2 \
                                 shares its city with two others.";

/// `glide` is how far they have come from their last cities, from 0 to 1.
pub(super) fn draw(view: &MapView, glide: f64, canvas: &mut Canvas<'_>) {
    let mut crowds: BTreeMap<Point, Vec<(u32, City)>> = BTreeMap::new();
    for (alien, city) in view.aliens() {
        let cell = cell_on_the_way(view, alien, city, glide);
        if view.camera.index(cell).is_some() {
            crowds.entry(cell).or_default().push((alien, city));
        }
    }

    let area = view.camera.area;
    for ([x, y], crowd) in crowds {
        let (alien, city) = crowd[0];
        let others = if crowd.len() > 1 { format!("+{}", crowd.len() - 1) } else { String::new() };
        let badge = badge(view, alien, city, &others);

        let colour = view.colour_of(alien);
        let is_dark = matches!(colour, Color::Magenta | Color::Blue | Color::Red);
        let style = Style::new().fg(if is_dark { Color::White } else { Color::Black }).bg(colour);
        canvas.put(area, [(x - badge.len() as i32 / 2).max(area.x.into()), y], &badge, style);
    }
}

fn cell_on_the_way(view: &MapView, alien: u32, city: City, glide: f64) -> Point {
    let to = view.cell(city);
    let origin = view.origins.get(&alien).filter(|&&from| view.is_beside(from, city));
    let from = origin.map_or(to, |&from| view.cell(from));
    [0, 1]
        .map(|axis| from[axis] + (f64::from(to[axis] - from[axis]) * glide.min(1.0)).round() as i32)
}

fn badge(view: &MapView, alien: u32, city: City, others: &str) -> String {
    let team = view.rules.team(alien).map_or(String::new(), |team| format!("{team}:"));
    let moves = view.frame.as_ref().map(|frame| &frame.moves);
    let has_escaped = moves.is_some_and(|moves| moves.escaped.binary_search(&alien).is_ok());
    let has_teleported = moves.is_some_and(|moves| {
        moves.is_mass_teleport || moves.teleported.binary_search(&alien).is_ok()
    });
    let is_trapped = !view.world.map.roads(city).any(|road| view.stands(road.to));

    let [before, after] = if has_escaped && view.meeting.is_none() {
        ['!', ' ']
    } else if has_teleported {
        ['~', ' ']
    } else if is_trapped {
        ['[', ']']
    } else {
        [' ', ' ']
    };
    format!("{before}{team}{alien}{others}{after}")
}
