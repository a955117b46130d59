//! The few shapes that plots are made of.

use anyhow::Result;
use oddsbox_app::text::join;
use oddsbox_chance::printable;
use unicode_width::UnicodeWidthStr;

use super::colours::{Colour, INK, WHITE};
use crate::storage::destination::Destination;
use crate::terminal::art::shortened;

/// A letter's usual width as a share of its height, in the widest of the usual fonts.
const LETTER_WIDTH: f64 = 0.58;

/// In pixels from the top left.
pub(super) type Point = [f64; 2];

#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Area {
    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn middle(self) -> Point {
        [self.left.midpoint(self.right), self.top.midpoint(self.bottom)]
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }
}

/// How a text is written. Its place is halfway up it, at the end or the middle that `anchor` names.
#[derive(Clone, Copy)]
pub(super) struct Font {
    pub size: f64,
    pub colour: Colour,
    pub anchor: &'static str,
    pub is_bold: bool,
}

impl Font {
    pub const fn of_size(size: f64) -> Self {
        Self { size, colour: INK, anchor: "start", is_bold: false }
    }

    pub const fn centred(self) -> Self {
        Self { anchor: "middle", ..self }
    }

    pub const fn ending(self) -> Self {
        Self { anchor: "end", ..self }
    }

    pub const fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// A guess, since the reader's machine chooses the font.
    pub fn width(self, text: &str) -> f64 {
        text.width() as f64 * self.letter_width()
    }

    /// The text, cut short if it is wider than this.
    pub fn fitted(self, text: &str, width: f64) -> String {
        shortened(text, (width / self.letter_width()).round() as usize)
    }

    fn letter_width(self) -> f64 {
        self.size * LETTER_WIDTH * if self.is_bold { 1.1 } else { 1.0 }
    }
}

pub(super) struct Svg(String);

impl Svg {
    pub fn new(width: f64, height: f64, title: &str) -> Self {
        let mut svg = Self(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"Helvetica, Arial, sans-serif\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>{}</title>\n",
            escaped(title)
        ));
        svg.rectangle(Area { left: 0.0, top: 0.0, right: width, bottom: height }, WHITE);
        svg
    }

    pub fn save(mut self, file: &Destination) -> Result<()> {
        self.add("</svg>".into());
        file.write(|out| Ok(out.write_all(self.0.as_bytes())?))
    }

    pub fn rectangle(&mut self, area: Area, fill: Colour) {
        let (Area { left, top, .. }, width, height) = (area, area.width(), area.height());
        self.add(format!(
            r#"<rect x="{left:.1}" y="{top:.1}" width="{width:.1}" height="{height:.1}" fill="{fill}" shape-rendering="crispEdges"/>"#
        ));
    }

    pub fn line(&mut self, points: &[Point], colour: Colour, width: f64) {
        let points = spelt(points);
        self.add(format!(
            r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{width:.1}"/>"#
        ));
    }

    pub fn dashes(&mut self, points: &[Point], colour: Colour, dash: f64) {
        let points = spelt(points);
        self.add(format!(
            r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dash} 6"/>"#
        ));
    }

    /// From the first point to the last, pulled towards the second.
    pub fn curve(&mut self, points: [Point; 3], colour: Colour, width: f64) {
        let (start, rest) = (spelt(&points[..1]), spelt(&points[1..]));
        self.add(format!(
            r#"<path d="M{start} Q{rest}" fill="none" stroke="{colour}" stroke-width="{width:.1}"/>"#
        ));
    }

    pub fn polygon(&mut self, points: &[Point], fill: Colour, opacity: f64) {
        let points = spelt(points);
        self.add(format!(r#"<polygon points="{points}" fill="{fill}" opacity="{opacity}"/>"#));
    }

    pub fn dot(&mut self, [x, y]: Point, radius: f64, fill: Colour, edge: Colour) {
        self.add(format!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}" stroke="{edge}"/>"#
        ));
    }

    pub fn ring(&mut self, [x, y]: Point, radius: f64) {
        self.add(format!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="none" stroke="{INK}" stroke-width="2.5"/>"#
        ));
    }

    pub fn text(&mut self, at: Point, text: &str, font: Font) {
        self.text_with(at, text, font, "");
    }

    /// With a white edge, so that it can be read over lines.
    pub fn outlined_text(&mut self, at: Point, text: &str, font: Font) {
        self.text_with(at, text, font.coloured(WHITE), r#" stroke="white" stroke-width="4""#);
        self.text(at, text, font);
    }

    /// Reading upwards.
    pub fn sideways_text(&mut self, [x, y]: Point, text: &str, font: Font) {
        self.text_with([x, y], text, font, &format!(r#" transform="rotate(-90 {x:.1} {y:.1})""#));
    }

    fn text_with(&mut self, [x, y]: Point, text: &str, font: Font, attributes: &str) {
        // Slide programs ignore `dominant-baseline`.
        let baseline = y + 0.35 * font.size;
        let Font { size, colour, anchor, is_bold } = font;
        let weight = if is_bold { r#" font-weight="bold""# } else { "" };
        self.add(format!(
            r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.0}" fill="{colour}" text-anchor="{anchor}"{weight}{attributes}>{}</text>"#,
            escaped(text)
        ));
    }

    fn add(&mut self, element: String) {
        self.0.push_str(&element);
        self.0.push('\n');
    }
}

fn spelt(points: &[Point]) -> String {
    join(points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")), " ")
}

fn escaped(text: &str) -> String {
    // XML has no way to spell the last two.
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
