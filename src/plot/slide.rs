//! The page that every plot is drawn on, with its heading.

use super::colours::MUTED;
use super::svg::{Area, Font, Svg};

pub(super) const WIDTH: f64 = 1280.0;
pub(super) const HEIGHT: f64 = 720.0;
pub(super) const LABEL: Font = Font::of_size(18.0);
pub(super) const SMALL: Font = Font::of_size(16.0).coloured(MUTED);
const MARGIN: f64 = 36.0;
const TITLE: Font = Font::of_size(30.0).bold();
const NOTE: Font = LABEL.coloured(MUTED);

#[derive(Clone, Debug, Default)]
pub(crate) struct Heading {
    pub title: String,
    /// What was played, and how to read the picture.
    pub notes: Vec<String>,
}

/// A page with the heading on it, and the area that is left. It is taller than a slide only if
/// that area must have `least_height`.
pub(super) fn begin(heading: &Heading, least_height: f64) -> (Svg, Area) {
    let mut lines = wrapped(&heading.title, TITLE);
    for note in &heading.notes {
        lines.extend(wrapped(note, NOTE));
    }

    let line_height = |font: Font| 1.4 * font.size;
    let top = MARGIN + lines.iter().map(|&(_, font)| line_height(font)).sum::<f64>() + 10.0;
    let height = HEIGHT.max(top + least_height + MARGIN).ceil();

    let mut svg = Svg::new(WIDTH, height, &heading.title);
    let mut y = MARGIN - 10.0;
    for (line, font) in lines {
        svg.text([MARGIN, y + line_height(font) / 2.0], &line, font);
        y += line_height(font);
    }
    (svg, Area { left: MARGIN, top, right: WIDTH - MARGIN, bottom: height - MARGIN + 10.0 })
}

fn wrapped(text: &str, font: Font) -> Vec<(String, Font)> {
    let letters = ((WIDTH - 2.0 * MARGIN) / font.width("n")) as usize;
    textwrap::wrap(text, letters).into_iter().map(|line| (line.into_owned(), font)).collect()
}
