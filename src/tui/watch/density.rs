//! A map too large to label: specks for cities, shading for ruins, and dots for aliens.

use oddsbox_invasion::City;
use ratatui::style::Style;

use super::camera::Camera;
use super::{Stage, colour_of};
use crate::form::Campaign;
use crate::tui::canvas::{BAD, Canvas};

/// What is in view. Going through every city is dear, so it is done only when the camera moves.
#[derive(Default)]
pub(super) struct Density {
    camera: Camera,
    /// By cell.
    cities: Vec<u32>,
    ruins: Vec<u32>,
    /// How many of the fallen cities are among the ruins.
    counted: usize,
    /// The cities in and around the view, when it shows streets.
    pub near: Vec<City>,
}

impl Stage {
    pub(super) fn survey(&mut self) {
        let (camera, places) = (self.camera, &self.scene.atlas.places);
        if self.density.camera != camera {
            let cells = vec![0; camera.area.area() as usize];
            self.density = Density {
                camera,
                cities: cells.clone(),
                ruins: cells,
                counted: 0,
                near: Vec::new(),
            };
            if camera.shows_streets() {
                let (area, [across, down]) = (camera.area, camera.pitch.map(|pitch| pitch as i32));
                let is_near = |city: &City| {
                    let [x, y] = camera.cell(places[city.index()]);
                    (i32::from(area.x) - across..i32::from(area.right()) + across).contains(&x)
                        && (i32::from(area.y) - down..i32::from(area.bottom()) + down).contains(&y)
                };
                self.density.near = self.scene.map.cities().filter(is_near).collect();
            } else {
                places
                    .iter()
                    .filter_map(|&place| camera.index(camera.cell(place)))
                    .for_each(|cell| self.density.cities[cell] += 1);
            }
        }
        let fresh = self.fallen[self.density.counted..]
            .iter()
            .filter_map(|city| camera.index(camera.cell(places[city.index()])));
        fresh.for_each(|cell| self.density.ruins[cell] += 1);
        self.density.counted = self.fallen.len();
    }
}

pub(super) fn draw(stage: &mut Stage, campaign: &Campaign, canvas: &mut Canvas<'_>) {
    stage.survey();
    let (camera, density) = (stage.camera, &stage.density);
    let cell_of = |city: City| camera.index(camera.cell(stage.scene.atlas.places[city.index()]));
    // How many aliens each cell has, and one of them.
    let mut aliens = vec![(0u32, 0); density.cities.len()];
    for alien in stage.frame.iter().flat_map(|frame| &frame.aliens) {
        cell_of(alien.city)
            .into_iter()
            .for_each(|cell| aliens[cell] = (aliens[cell].0 + 1, alien.number));
    }
    let mut blasts = vec![false; aliens.len()];
    stage.blasts.iter().filter_map(|&(city, _)| cell_of(city)).for_each(|cell| blasts[cell] = true);

    let crowd = aliens.iter().map(|&(count, _)| count).max().unwrap_or(0).max(3);
    for (cell, position) in camera.area.positions().enumerate() {
        let (cities, ruins, (count, alien)) =
            (density.cities[cell], density.ruins[cell], aliens[cell]);
        let (glyph, style) = match () {
            () if cities == 0 => continue,
            () if blasts[cell] && stage.blasts.len() < 200 => ("✸", Style::new().fg(BAD).bold()),
            () if count > 0 => (
                if 2 * count > crowd { "●" } else { "•" },
                Style::new().fg(colour_of(campaign, alien)).bold(),
            ),
            () if ruins == cities => ("×", Style::new().fg(BAD).dim()),
            () if 10 * ruins > cities => ("░", Style::new().fg(BAD).dim()),
            () => ("·", Style::new().dim()),
        };
        canvas.put(camera.area, [position.x.into(), position.y.into()], glyph, style);
    }
}
