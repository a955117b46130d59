//! The line on the map's lower edge, from the landing to the furthest turn seen.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::chronicle::Chronicle;
use crate::tui::canvas::{ACCENT, BAD, Canvas};
use crate::tui::input::Input;

#[derive(Clone, Copy, Default)]
pub(super) struct Timeline {
    area: Rect,
    furthest: u64,
}

impl Timeline {
    pub fn new(area: Rect, chronicle: &Chronicle) -> Self {
        Self { area, furthest: chronicle.furthest.unwrap_or(0).into() }
    }

    pub fn draw(self, fights: &[u32], turn: u32, canvas: &mut Canvas<'_>) {
        for column in self.area.columns() {
            canvas.clickable(column, self.pick(column.x));
        }
        for &fight in fights {
            canvas.line(self.cell_of(fight), "×".fg(BAD));
        }
        canvas.line(self.cell_of(turn), "●".fg(ACCENT).bold());
    }

    /// A hand that drags along the line may stray a row from it, or run past its ends.
    pub fn drag_to(self, x: u16, y: u16) -> Option<Input> {
        (y.abs_diff(self.area.y) <= 1).then(|| self.pick(x))
    }

    fn pick(self, x: u16) -> Input {
        let last_column = self.last_column();
        let column = u64::from(x.saturating_sub(self.area.x)).min(last_column);
        Input::Pick(((column * self.furthest + last_column / 2) / last_column) as usize)
    }

    fn cell_of(self, turn: u32) -> Rect {
        let column = u64::from(turn) * self.last_column() / self.furthest.max(1);
        Rect { x: self.area.x + column as u16, width: 1, ..self.area }
    }

    fn last_column(self) -> u64 {
        u64::from(self.area.width.saturating_sub(1)).max(1)
    }
}
