//! Sections of wording, broken into lines and scrolled through.

use oddsbox_app::wording::Section;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{ACCENT, Canvas, row};
use super::input::{Input, moved};
use crate::terminal::layout;

pub(super) struct ScrollingText {
    lines: Vec<Line<'static>>,
    top: usize,
    /// How many lines were last in view.
    page: usize,
}

impl ScrollingText {
    pub fn new(lines: Vec<Line<'static>>) -> Self {
        Self { lines, top: 0, page: usize::MAX }
    }

    pub fn lines(&mut self) -> &mut Vec<Line<'static>> {
        &mut self.lines
    }

    pub fn overflows(&self) -> bool {
        self.last_top() > 0
    }

    pub fn has_more_below(&self) -> bool {
        self.top < self.last_top()
    }

    /// Says whether the input was one that scrolls.
    pub fn scroll(&mut self, input: Input) -> bool {
        let page = self.page.min(self.lines.len());
        let Some(top) = moved(self.top, self.last_top() + 1, page, input) else { return false };
        self.top = top;
        true
    }

    pub fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>) {
        self.page = area.height.into();
        self.top = self.top.min(self.last_top());
        for (place, line) in self.lines[self.top..].iter().take(self.page).enumerate() {
            canvas.line(row(area, place), line.clone());
        }
    }

    fn last_top(&self) -> usize {
        self.lines.len().saturating_sub(self.page)
    }
}

/// Each section under its title, with a blank line after it.
pub(super) fn lay_out(sections: &[Section], options: &textwrap::Options<'_>) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for section in sections {
        lines.push(Line::from(section.title.clone()).fg(ACCENT).bold());
        for text in layout::lines(section) {
            lines.extend(wrapped(&text, options));
        }
        lines.push(Line::default());
    }
    lines
}

pub(super) fn wrapped(text: &str, options: &textwrap::Options<'_>) -> Vec<Line<'static>> {
    textwrap::wrap(text, options).into_iter().map(|line| line.into_owned().into()).collect()
}
