//! A match's review, to scroll through.

use oddsbox_app::wording::Section;
use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::canvas::{Canvas, at_most, row};
use super::input::{Binding, Input, explain};
use super::screen::{Context, Screen};
use super::scrolling::{ScrollingText, lay_out};

pub(super) struct ReviewScreen {
    sections: Vec<Section>,
    glossary: Option<Section>,
    text: ScrollingText,
    /// The width for which the text was last broken into lines.
    width: u16,
}

impl ReviewScreen {
    pub fn new(sections: Vec<Section>, glossary: Option<Section>) -> Self {
        Self { sections, glossary, text: ScrollingText::new(Vec::new()), width: 0 }
    }
}

impl Screen for ReviewScreen {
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

    fn help(&self) -> Vec<Section> {
        self.glossary.iter().cloned().collect()
    }

    fn input(&mut self, input: Input, _: &mut Context) {
        self.text.scroll(input);
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, _: &Context) {
        let outer = at_most(area, 110, u16::MAX);
        let inside = canvas.panel(outer, "");
        if self.width != inside.width {
            let options = textwrap::Options::new(inside.width.into())
                .initial_indent("  ")
                .subsequent_indent("      ");
            *self.text.lines() = lay_out(&self.sections, &options);
            self.width = inside.width;
        }

        self.text.draw(inside, canvas);
        if self.text.has_more_below() {
            canvas.centred(row(outer, usize::from(inside.height) + 1), " ▾ more ".not_dim());
        }
    }
}
