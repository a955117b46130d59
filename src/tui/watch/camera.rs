//! Which part of the atlas is in view, and where on the screen.

use oddsbox_app::invasion::atlas::Point;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

/// The columns and rows that a city needs for its name and its roads.
const STREET_PITCH: [f64; 2] = [6.0, 2.0];
const WIDEST_PITCH: [f64; 2] = [20.0, 7.0];
const ZOOM_STEP: f64 = 1.6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Camera {
    size: [f64; 2],
    centre: [f64; 2],
    /// 1 shows the whole map.
    zoom: f64,
    pub area: Rect,
    /// The columns and rows from one city to the next.
    pub pitch: [f64; 2],
}

impl Camera {
    pub fn new(size: Point) -> Self {
        let size = size.map(f64::from);
        Self {
            size,
            centre: size.map(|size| (size - 1.0) / 2.0),
            zoom: 1.0,
            area: Rect::default(),
            pitch: [1.0; 2],
        }
    }

    pub fn frame(&mut self, area: Rect) {
        self.area = area;
        self.pitch = [0, 1]
            .map(|axis| (self.zoom * self.room(axis) / self.size[axis]).min(WIDEST_PITCH[axis]));
        if self.shows_streets() {
            // Whole pitches keep the streets even.
            self.pitch = self.pitch.map(f64::floor);
        }
    }

    pub fn shows_streets(&self) -> bool {
        (0..2).all(|axis| self.pitch[axis] >= STREET_PITCH[axis])
    }

    pub fn steer(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char('z') if self.pitch != WIDEST_PITCH => self.zoom *= ZOOM_STEP,
            KeyCode::Char('x') => self.zoom = (self.zoom / ZOOM_STEP).max(1.0),
            KeyCode::Char('0') => {
                *self = Self { area: self.area, ..Self::new(self.size.map(|size| size as i32)) }
            }
            KeyCode::Left => self.pan(0, -1.0),
            KeyCode::Right => self.pan(0, 1.0),
            KeyCode::Up => self.pan(1, -1.0),
            KeyCode::Down => self.pan(1, 1.0),
            _ => {}
        }
        self.frame(self.area);
    }

    /// The screen cell of a place, which may be outside the view.
    #[inline]
    pub fn cell(&self, place: Point) -> Point {
        let corner = [self.area.x, self.area.y];
        // Adding before the cast rounds down without a call, for all that is near the view.
        const FAR: i32 = 1 << 20;
        [0, 1].map(|axis| {
            let offset = (f64::from(place[axis]) - self.centre[axis]) * self.pitch[axis]
                + self.room(axis) / 2.0;
            (offset + f64::from(FAR)) as i32 - FAR + i32::from(corner[axis])
        })
    }

    /// A cell's place among those of the view, row by row, if it is in view.
    #[inline]
    pub fn index(&self, [x, y]: Point) -> Option<usize> {
        let x = usize::try_from(x - i32::from(self.area.x)).ok()?;
        let y = usize::try_from(y - i32::from(self.area.y)).ok()?;
        (x < self.area.width.into() && y < self.area.height.into())
            .then(|| y * usize::from(self.area.width) + x)
    }

    fn room(&self, axis: usize) -> f64 {
        [self.area.width, self.area.height][axis].max(1).into()
    }

    fn pan(&mut self, axis: usize, sign: f64) {
        let step = (self.room(axis) / self.pitch[axis] / 6.0).ceil();
        self.centre[axis] = (self.centre[axis] + sign * step).clamp(0.0, self.size[axis] - 1.0);
    }
}
