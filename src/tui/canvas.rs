//! Drawing that is safe at any size, in the terminal's own colours.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Modifier, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthChar;

use super::font;
use super::input::Input;
use crate::terminal::output::Look;

// Of the 16 colours, these read as text on both dark and light backgrounds.
pub(super) const ACCENT: Color = Color::Magenta;
pub(super) const GOOD: Color = Color::Green;
pub(super) const BAD: Color = Color::Red;
/// For frames and faces, never for text.
pub(super) const WOOD: Color = Color::Yellow;
/// Marks a selection, so that colour never does that alone.
pub(super) const POINTER: &str = "▸";

pub(super) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    targets: &'a mut Vec<(Rect, Input)>,
    look: Look,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, targets: &'a mut Vec<(Rect, Input)>, look: Look) -> Self {
        Self { buffer, targets, look }
    }

    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    pub fn line<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) {
        self.widget(Rect { height: area.height.min(1), ..area }, line.into());
    }

    pub fn centred<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) {
        self.line(area, line.into().centered());
    }

    /// Says, on a frame's lower edge, that it has more to scroll to.
    pub fn more_below(&mut self, frame: Rect) {
        self.centred(row(frame, frame.height.saturating_sub(1).into()), " ▾ more ".not_dim());
    }

    /// Text that starts at a point, cut off at the edge of `within`.
    pub fn put(&mut self, within: Rect, [x, y]: [i32; 2], text: &str, style: Style) {
        if let Ok(x) = u16::try_from(x)
            && let Ok(y) = u16::try_from(y)
            && within.intersection(self.buffer.area).contains((x, y).into())
        {
            self.buffer.set_stringn(
                x,
                y,
                text,
                (within.right() - x).into(),
                Style::reset().patch(style),
            );
        }
    }

    pub fn paragraph(&mut self, area: Rect, lines: Vec<Line<'_>>) {
        self.widget(area, Paragraph::new(lines).wrap(Wrap { trim: false }));
    }

    /// Draws a frame, and returns the room inside it.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let title = if title.is_empty() {
            Line::default()
        } else {
            Line::from(format!(" {title} ")).not_dim().bold()
        };
        self.frame(
            area,
            Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(Style::new().dim())
                .title(title),
        )
    }

    pub fn frame(&mut self, area: Rect, block: Block<'_>) -> Rect {
        let block = block.padding(Padding::horizontal(1));
        let inner = block.inner(area);
        self.widget(area, block);
        inner
    }

    /// A solid piece such as a tile or a die, with rows of text centred on its face.
    pub fn piece(&mut self, area: Rect, colour: Color, face: &[String]) {
        let ink = if matches!(colour, Color::Red | Color::Blue | Color::Magenta | Color::Black) {
            Color::White
        } else {
            Color::Black
        };
        let inner = usize::from(area.width.saturating_sub(2));
        self.widget(area, Clear);
        for (place, row) in area.rows().enumerate() {
            let edge = |[left, middle, right]: [&str; 3]| {
                Line::from(format!("{left}{}{right}", middle.repeat(inner))).fg(colour)
            };
            let text =
                place.checked_sub(1).and_then(|place| face.get(place)).map_or("", String::as_str);
            self.line(
                row,
                match place {
                    0 => edge(["▗", "▄", "▖"]),
                    _ if place + 1 == usize::from(area.height) => edge(["▝", "▀", "▘"]),
                    _ => Line::from(vec![
                        "▐".fg(colour),
                        format!("{text:^inner$}").fg(ink).bg(colour),
                        "▌".fg(colour),
                    ]),
                },
            );
        }
    }

    /// A piece with a number or a letter on it, as large as it has room for.
    pub fn tile(&mut self, area: Rect, colour: Color, text: &str) {
        self.piece(area, colour, &font::face(text, area.height.saturating_sub(2), self.look.ascii));
    }

    pub fn clickable(&mut self, area: Rect, input: Input) {
        self.targets.push((area, input));
    }

    /// Takes out of the finished frame whatever the user has asked to do without.
    pub fn finish(self) {
        for cell in &mut self.buffer.content {
            if !self.look.color {
                // No colour is sent at all, for under NO_COLOR a colour reset also undoes bold.
                cell.modifier.set(
                    Modifier::REVERSED,
                    cell.modifier.contains(Modifier::REVERSED) || cell.bg != Color::Reset,
                );
                cell.fg = Color::Reset;
                cell.bg = Color::Reset;
            }
            if self.look.ascii
                && let Some(plain) = cell.symbol().chars().next().and_then(ascii_for)
            {
                cell.set_char(plain);
            }
        }
    }
}

/// The row `offset` lines into an area, which is empty if the area ends sooner.
pub(super) fn row(area: Rect, offset: usize) -> Rect {
    area.rows().nth(offset).unwrap_or_default()
}

/// The area, but no larger than this, and centred.
pub(super) fn at_most(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Max(width), Constraint::Max(height))
}

/// As much of the end of a text as fits in this many columns.
pub(super) fn tail(text: &str, columns: usize) -> &str {
    let mut used = 0;
    for (start, character) in text.char_indices().rev() {
        used += character.width().unwrap_or(0);
        if used > columns {
            return &text[start + character.len_utf8()..];
        }
    }
    text
}

/// A stand-in for a drawing character. Letters, such as those of names, have none.
fn ascii_for(glyph: char) -> Option<char> {
    Some(match glyph {
        '─' | '━' | '▄' | '▀' | '╌' => '-',
        '═' => '=',
        '│' | '┃' | '║' | '▐' | '▌' | '╎' | '▏' => '|',
        '▸' | '→' | '›' => '>',
        '◂' | '←' | '‹' => '<',
        '▴' | '↑' => '^',
        '▾' | '↓' => 'v',
        '●' | '○' | '•' => 'o',
        '·' | '░' | '…' => '.',
        '▒' => ':',
        '✓' => '+',
        '✗' | '×' => 'x',
        '\u{2500}'..='\u{257f}' | '▗' | '▖' | '▝' | '▘' => '+',
        '\u{2580}'..='\u{259f}' => '#',
        '\u{2800}' => ' ',
        '\u{25a0}'..='\u{28ff}' => '*',
        _ => return None,
    })
}
