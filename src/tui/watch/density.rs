//! A map too large to label: specks for cities, shading for ruins, and dots for aliens.

use oddsbox_invasion::City;
use ratatui::style::Stylize;

use super::map_view::MapView;
use crate::tui::canvas::{BAD, Canvas};

/// More at once would hide the map.
const MOST_BLASTS: usize = 200;

pub(super) fn draw(view: &MapView, canvas: &mut Canvas<'_>) {
    let MapView { camera, census, .. } = view;
    let cell_of = |city: City| camera.index(camera.cell(view.atlas.places[city.index()]));

    // How many aliens each cell has, and one of them.
    let mut aliens = vec![(0u32, 0); census.cities.len()];
    for (alien, city) in view.aliens() {
        if let Some(cell) = cell_of(city) {
            aliens[cell] = (aliens[cell].0 + 1, alien);
        }
    }

    let mut blasts = vec![false; aliens.len()];
    if view.blasts.len() < MOST_BLASTS {
        for cell in view.blasts.iter().filter_map(|&(city, _)| cell_of(city)) {
            blasts[cell] = true;
        }
    }

    let crowd = aliens.iter().map(|&(count, _)| count).max().unwrap_or(0).max(3);
    for (cell, position) in camera.area.positions().enumerate() {
        let cities = census.cities[cell];
        if cities == 0 {
            continue;
        }

        let ruins = census.ruins[cell];
        let (count, alien) = aliens[cell];
        let mark = if blasts[cell] {
            "✸".fg(BAD).bold()
        } else if count > 0 {
            let dot = if 2 * count > crowd { "●" } else { "•" };
            dot.fg(view.colour_of(alien)).bold()
        } else if ruins == cities {
            "×".fg(BAD).bold()
        } else if 10 * ruins > cities {
            "░".fg(BAD)
        } else {
            "·".dim()
        };
        canvas.put(camera.area, [position.x.into(), position.y.into()], &mark.content, mark.style);
    }
}
