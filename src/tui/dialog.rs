//! A box over everything else: the help, a failure or warnings.

use oddsbox_app::text::Section;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear};

use super::canvas::{ACCENT, BAD, Canvas, at_most};
use super::input::{Binding, ESCAPE, Input};
use super::scrolling::{ScrollingText, lay_out, wrapped};

const WIDTH: u16 = 76;
const TEXT_WIDTH: usize = WIDTH as usize - 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Help,
    SettlingUp,
    Challenge,
    Failure,
    Warning,
}

pub(super) struct Dialog {
    kind: Kind,
    text: ScrollingText,
}

impl Dialog {
    pub fn help(sections: Vec<Section>, bindings: &[Binding]) -> Self {
        let entry = |binding: &Binding| {
            let keys = format!("{:>12} ", binding.keys).fg(ACCENT).bold();
            [keys, format!("{:<22}", binding.does).into()]
        };
        let mut lines = lay_out(&sections, &TEXT_WIDTH.into());
        for pair in bindings.chunks(2) {
            lines.push(pair.iter().flat_map(entry).collect());
        }
        Self { kind: Kind::Help, text: ScrollingText::new(lines) }
    }

    pub fn challenge(section: Section) -> Self {
        let lines = lay_out(&[section], &TEXT_WIDTH.into());
        Self { kind: Kind::Challenge, text: ScrollingText::new(lines) }
    }

    pub fn settling_up(message: &str) -> Self {
        Self { kind: Kind::SettlingUp, ..Self::failure(message) }
    }

    pub fn failure(message: &str) -> Self {
        Self { kind: Kind::Failure, text: ScrollingText::new(wrapped(message, &TEXT_WIDTH.into())) }
    }

    /// It goes under any message that is still `open`, so that none is lost.
    pub fn warning(message: &str, open: Option<Self>) -> Self {
        let mut dialog = match open {
            Some(open) if open.kind != Kind::Help => open,
            _ => Self { kind: Kind::Warning, text: ScrollingText::new(Vec::new()) },
        };
        dialog.text.lines().extend(wrapped(message, &TEXT_WIDTH.into()));
        dialog
    }

    /// Says whether the input scrolled it. Any other closes it.
    pub fn scroll(&mut self, input: Input) -> bool {
        self.text.overflows() && self.text.scroll(input)
    }

    pub fn draw(&mut self, whole: Rect, canvas: &mut Canvas<'_>) {
        let wanted = u16::try_from(self.text.lines().len() + 2).unwrap_or(u16::MAX);
        let area = at_most(whole, WIDTH, wanted);
        let title = match self.kind {
            Kind::Help => Line::from(" Help "),
            Kind::SettlingUp => Line::from(" Settling up "),
            Kind::Challenge => Line::from(" Challenge "),
            Kind::Failure => Line::from(" That did not work ").fg(BAD),
            Kind::Warning => Line::from(" Warning ").fg(BAD),
        };
        let footer = if area.height < wanted {
            " ↑↓ PgUp PgDn scroll, and any other key closes this "
        } else {
            " Any key closes this "
        };
        let frame = Block::bordered()
            .border_type(BorderType::Double)
            .title(title.bold())
            .title_bottom(Line::from(footer).right_aligned());

        canvas.widget(area.outer(Margin::new(2, 0)), Clear);
        let inside = canvas.frame(area, frame);
        self.text.draw(inside, canvas);
        canvas.clickable(whole, ESCAPE);
    }
}
