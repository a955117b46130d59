//! Writes cities' names beside them, where they cover no city and no other name.

use super::svg::{Area, Font, Point, Svg};

const WIDEST_NAME: f64 = 170.0;

pub(super) struct NameTags {
    bounds: Area,
    radius: f64,
    taken: Vec<Area>,
}

impl NameTags {
    /// Names stay within `bounds`, and off the cities that are drawn this large at these points.
    pub fn new(bounds: Area, cities: &[Point], radius: f64) -> Self {
        let taken = cities.iter().map(|&city| around(city, radius, radius)).collect();
        Self { bounds, radius, taken }
    }

    /// Leaves the name out if there is no room for it.
    pub fn write(&mut self, svg: &mut Svg, [x, y]: Point, name: &str, font: Font) {
        let name = font.fitted(name, WIDEST_NAME);
        let (half_width, half_height) = (font.width(&name) / 2.0, font.size / 2.0);
        let across = self.radius + half_width + 3.0;
        let down = self.radius + half_height + 3.0;
        let sides = [[0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [-1, 1], [1, -1], [-1, -1]];

        for [right, below] in sides {
            let middle = [x + f64::from(right) * across, y + f64::from(below) * down];
            let tag = around(middle, half_width, half_height);
            let is_inside = tag.left >= self.bounds.left && tag.right <= self.bounds.right;
            if is_inside && !self.taken.iter().any(|other| other.overlaps(tag)) {
                svg.outlined_text(middle, &name, font.centred());
                self.taken.push(tag);
                return;
            }
        }
    }
}

fn around([x, y]: Point, half_width: f64, half_height: f64) -> Area {
    Area {
        left: x - half_width,
        top: y - half_height,
        right: x + half_width,
        bottom: y + half_height,
    }
}
