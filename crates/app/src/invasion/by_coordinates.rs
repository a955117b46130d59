//! Puts cities on a grid where their file's coordinates say that they lie.

use std::collections::{HashMap, HashSet};

use oddsbox_invasion::Position;

use super::by_compass::{Point, moved, spiral};

/// Cities lie unevenly, so most cells are left empty.
const CELLS_A_CITY: f64 = 4.0;
/// How far from the middle of its cell a city may be drawn, so that no two come together.
const MOST_SHIFT: f64 = 0.25;

/// By city, its cell, and how far from the middle of that cell it lies. No two cells are the same.
pub(super) fn places(positions: &[Position]) -> (Vec<Point>, Vec<[f32; 2]>) {
    let southward: Vec<[f64; 2]> = positions.iter().map(|at| [at.x, -at.y]).collect();
    let along = |axis: usize| southward.iter().map(move |point| point[axis]);
    let corner = [0, 1].map(|axis| along(axis).fold(f64::MAX, f64::min));
    let [width, height] = [0, 1].map(|axis| along(axis).fold(f64::MIN, f64::max) - corner[axis]);

    // Cities on one line cover no area, and then the line's length sets the scale.
    let cells = CELLS_A_CITY * positions.len() as f64;
    let cell_side = (width * height / cells).sqrt().max(2.0 * width.max(height) / cells);

    let mut taken = HashSet::new();
    // The search round a cell never goes back, so a crowd on one spot costs little.
    let mut searches = HashMap::new();
    let mut places = Vec::new();
    let mut shifts = Vec::new();
    for point in &southward {
        let exact = [0, 1].map(|axis| (point[axis] - corner[axis]) / cell_side);
        let wanted = exact.map(|cells| cells.round() as i32);
        let steps = searches.entry(wanted).or_insert_with(spiral);
        let place = steps
            .map(|step| moved(wanted, step))
            .find(|&place| taken.insert(place))
            .expect("a spiral has no end");

        let shift = |axis: usize| exact[axis] - f64::from(place[axis]);
        shifts.push([0, 1].map(|axis| shift(axis).clamp(-MOST_SHIFT, MOST_SHIFT) as f32));
        places.push(place);
    }
    (places, shifts)
}
