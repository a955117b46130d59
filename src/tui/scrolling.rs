//! Sections of wording, broken into lines and scrolled through.

use std::ops::Range;

use oddsbox_app::text::{Part, Section};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{ACCENT, Canvas, row};
use super::input::{Input, moved};
use crate::terminal::layout;
use crate::terminal::words::{Piece, word_pieces};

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

    /// The numbers of the lines that were last drawn.
    pub fn in_view(&self) -> Range<usize> {
        self.top..self.top.saturating_add(self.page)
    }

    /// Scrolls as little as brings this line into view.
    pub fn reveal(&mut self, line: usize) {
        self.top = self.top.max((line + 1).saturating_sub(self.page)).min(line);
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

/// Where a word of Quackey lies in the text.
pub(super) struct WordPlace {
    pub word: String,
    pub line: usize,
    pub column: u16,
    pub width: u16,
}

/// Each section under its title, with a blank line after it.
pub(super) fn lay_out(sections: &[Section], options: &textwrap::Options<'_>) -> Vec<Line<'static>> {
    lay_out_with_words(sections, options).0
}

pub(super) fn lay_out_with_words(
    sections: &[Section],
    options: &textwrap::Options<'_>,
) -> (Vec<Line<'static>>, Vec<WordPlace>) {
    let mut lines = Vec::new();
    let mut places = Vec::new();
    for section in sections {
        lines.push(Line::from(section.title.clone()).fg(ACCENT).bold());
        for part in &section.parts {
            let Part::Words(table) = part else {
                lines.extend(
                    layout::part_lines(part).iter().flat_map(|text| wrapped(text, options)),
                );
                continue;
            };
            let indent = options.initial_indent;
            for pieces in word_pieces(table, options.width.saturating_sub(indent.len())) {
                lines.push(word_line(pieces, indent, lines.len(), &mut places));
            }
        }
        lines.push(Line::default());
    }
    (lines, places)
}

fn word_line(
    pieces: Vec<Piece>,
    indent: &str,
    number: usize,
    places: &mut Vec<WordPlace>,
) -> Line<'static> {
    let mut line = Line::from(indent.to_owned());
    for piece in pieces {
        match piece {
            Piece::Heading(text) => line.push_span(text.bold()),
            Piece::Text(text) => line.push_span(text),
            Piece::Word(word) => {
                let column = line.width() as u16;
                line.push_span(word.clone());
                places.push(WordPlace {
                    word,
                    line: number,
                    column,
                    width: line.width() as u16 - column,
                });
            }
        }
    }
    line
}

pub(super) fn wrapped(text: &str, options: &textwrap::Options<'_>) -> Vec<Line<'static>> {
    textwrap::wrap(text, options).into_iter().map(|line| line.into_owned().into()).collect()
}
