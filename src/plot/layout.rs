//! Fits a map's atlas to an area, and bends its roads round the cities that they do not join.

use oddsbox_app::invasion::atlas::Atlas;
use oddsbox_invasion::{City, Map};

use super::svg::{Area, Point};

/// A larger map names only the cities that are marked, and has no room to bend a road.
const MOST_IN_DETAIL: usize = 120;

/// Where the cities are drawn, and how large.
pub(super) struct Layout {
    pub points: Vec<Point>,
    pub radius: f64,
    pub area: Area,
}

impl Layout {
    pub fn of(map: &Map, area: Area) -> Self {
        let atlas = Atlas::of(map);
        // A city may be shifted to the edge of its cell.
        let beyond = if atlas.shifts.is_some() { 1.0 } else { 0.0 };
        let [columns, rows] = atlas.size.map(|cells| (f64::from(cells - 1) + beyond).max(1.0));
        let mut steps = [(area.width() - 110.0) / columns, (area.height() - 60.0) / rows];
        if atlas.shifts.is_some() {
            steps = [steps[0].min(steps[1]); 2];
        }

        let point = |(city, place): (usize, &[i32; 2])| {
            let shift = atlas.shifts.as_ref().map_or([0.0; 2], |shifts| shifts[city]);
            [0, 1].map(|axis| {
                let cells = f64::from(place[axis]) + f64::from(shift[axis]);
                area.middle()[axis] + steps[axis] * (cells - f64::from(atlas.size[axis] - 1) / 2.0)
            })
        };
        let room = (area.width() * area.height() / atlas.places.len() as f64).sqrt();
        Self {
            points: atlas.places.iter().enumerate().map(point).collect(),
            radius: (room / 7.0).clamp(2.0, 14.0),
            area,
        }
    }

    pub fn is_detailed(&self) -> bool {
        self.points.len() <= MOST_IN_DETAIL
    }

    /// A road, bent as little as keeps it off the cities that it does not join.
    pub fn curve(&self, from: City, to: City) -> [Point; 3] {
        let (start, end) = (self.points[from.index()], self.points[to.index()]);
        let [along_x, along_y] = direction(start, end);
        let bent = |by: f64| {
            let pull = [
                start[0].midpoint(end[0]) - by * along_y,
                start[1].midpoint(end[1]) + by * along_x,
            ];
            [start, pull, end]
        };
        if !self.is_detailed() {
            return bent(0.0);
        }

        let bends = [0.0, 3.0, -3.0, 4.5, -4.5, 6.0, -6.0, 8.0, -8.0, 11.0, -11.0]
            .map(|radii| bent(radii * self.radius));
        let is_inside = |curve: &[Point; 3]| {
            (self.area.top..=self.area.bottom).contains(&point_on(*curve, 0.5)[1])
        };
        let bends = bends.into_iter().filter(is_inside);
        bends.min_by_key(|&curve| self.cities_in_the_way(curve)).unwrap_or(bent(0.0))
    }

    fn cities_in_the_way(&self, curve: [Point; 3]) -> usize {
        let steps = (distance(curve[0], curve[2]) / self.radius).ceil() as usize;
        let path: Vec<Point> =
            (1..steps).map(|step| point_on(curve, step as f64 / steps as f64)).collect();
        let is_in_the_way = |city: &&Point| {
            **city != curve[0]
                && **city != curve[2]
                && path.iter().any(|&point| distance(point, **city) < 1.5 * self.radius)
        };
        self.points.iter().filter(is_in_the_way).count()
    }
}

fn distance(from: Point, to: Point) -> f64 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

/// Of length 1.
pub(super) fn direction(from: Point, to: Point) -> Point {
    let length = distance(from, to).max(f64::MIN_POSITIVE);
    [(to[0] - from[0]) / length, (to[1] - from[1]) / length]
}

pub(super) fn point_on([start, pull, end]: [Point; 3], share: f64) -> Point {
    let rest = 1.0 - share;
    [0, 1].map(|axis| {
        rest * rest * start[axis] + 2.0 * rest * share * pull[axis] + share * share * end[axis]
    })
}
