//! A match's review, to scroll through.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{ACCENT, Canvas, at_most, row};
use super::screen::{Binding, Input, Screen, Shared, explain, moved};
use crate::describe::Section;

pub(super) struct Pager {
    sections: Vec<Section>,
    /// The text as it was last broken into lines, and the width for that.
    lines: (u16, Vec<Line<'static>>),
    top: usize,
    page: usize,
}

impl Pager {
    pub fn new(sections: Vec<Section>) -> Self {
        Self { sections, lines: (0, Vec::new()), top: 0, page: 1 }
    }

    fn tops(&self) -> usize {
        self.lines.1.len().saturating_sub(self.page) + 1
    }
}

impl Screen for Pager {
    fn title(&self) -> String {
        "Review".into()
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![
            explain("↑↓", "scroll"),
            explain("PgUp PgDn", "page"),
            explain("End", "the summing-up"),
        ]
    }

    fn about(&self) -> Vec<String> {
        vec![
            "Luck is how much better or worse a roll left a player than could be expected. A slip \
             is what a choice gave away against the best one."
                .into(),
            "Par is the perfect score from common words only.".into(),
        ]
    }

    fn input(&mut self, input: Input, _: &mut Shared) {
        self.top = moved(self.top, self.tops(), self.page, input).unwrap_or(self.top);
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, _: &Shared) {
        let outer = at_most(area, 110, u16::MAX);
        let area = canvas.panel(outer, "");
        if self.lines.0 != area.width {
            let options = || {
                textwrap::Options::new(area.width.into())
                    .initial_indent("  ")
                    .subsequent_indent("      ")
            };
            let section = |Section { title, lines }: &Section| {
                let body = lines
                    .iter()
                    .flat_map(|line| textwrap::wrap(line, options()))
                    .map(|line| Line::from(line.into_owned()));
                [Line::from(title.clone()).fg(ACCENT).bold()]
                    .into_iter()
                    .chain(body)
                    .chain([Line::default()])
                    .collect::<Vec<_>>()
            };
            self.lines = (area.width, self.sections.iter().flat_map(section).collect());
        }
        self.page = area.height.into();
        self.top = self.top.min(self.tops() - 1);
        for (place, line) in self.lines.1[self.top..].iter().take(self.page).enumerate() {
            canvas.line(row(area, place), line.clone());
        }
        if self.top + 1 < self.tops() {
            canvas.centred(row(outer, self.page + 1), " ▾ more ".not_dim());
        }
    }
}
