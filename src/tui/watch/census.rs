//! Counts the cities and ruins in view.

use oddsbox_app::invasion::atlas::Atlas;
use oddsbox_invasion::{City, Map};

use super::camera::Camera;

/// Going through every city is dear, so it is done only when the camera moves.
#[derive(Default)]
pub(super) struct Census {
    camera: Camera,
    /// By cell.
    pub cities: Vec<u32>,
    pub ruins: Vec<u32>,
    /// How many of the fallen cities are among the ruins.
    counted: usize,
    /// The cities in and around the view, when it shows streets.
    pub near: Vec<City>,
}

impl Census {
    pub fn refresh(&mut self, camera: Camera, map: &Map, atlas: &Atlas, fallen: &[City]) {
        if self.camera != camera {
            *self = Self::of_cities(camera, map, atlas);
        }

        for city in &fallen[self.counted..] {
            if let Some(cell) = camera.index(camera.cell(atlas.places[city.index()])) {
                self.ruins[cell] += 1;
            }
        }
        self.counted = fallen.len();
    }

    fn of_cities(camera: Camera, map: &Map, atlas: &Atlas) -> Self {
        let area = camera.area;
        let cells = vec![0; area.area() as usize];
        let mut census = Self { camera, cities: cells.clone(), ruins: cells, ..Self::default() };

        if camera.shows_streets() {
            let [across, down] = camera.pitch.map(|pitch| pitch as i32);
            let columns = i32::from(area.x) - across..i32::from(area.right()) + across;
            let rows = i32::from(area.y) - down..i32::from(area.bottom()) + down;
            let is_near = |city: &City| {
                let [x, y] = camera.cell(atlas.places[city.index()]);
                columns.contains(&x) && rows.contains(&y)
            };
            census.near = map.cities().filter(is_near).collect();
        } else {
            for cell in atlas.places.iter().filter_map(|&place| camera.index(camera.cell(place))) {
                census.cities[cell] += 1;
            }
        }
        census
    }
}
