//! Draws a question whose answer is typed on one line.

use oddsbox_app::text::sentence;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{ACCENT, BAD, Canvas, at_most, row, tail};

pub(super) struct Prompt<'a> {
    pub question: &'a str,
    pub typed: &'a str,
    pub advice: &'a str,
    /// It takes the place of the note.
    pub refusal: Option<&'a str>,
    pub note: &'a str,
}

impl Prompt<'_> {
    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let area = at_most(area, 72, 10);
        let inside = canvas.panel(Rect { height: 5, ..area }, self.question);
        let typed = tail(self.typed, usize::from(inside.width).saturating_sub(3));
        canvas.line(row(inside, 0), vec!["› ".fg(ACCENT), typed.bold(), "▏".into()]);
        canvas.line(row(inside, 2), self.advice.dim());

        let note = match self.refusal {
            Some(refusal) => Line::from(format!("✗ {}", sentence(refusal))).fg(BAD).bold(),
            None => self.note.into(),
        };
        canvas.paragraph(Rect { y: area.y + 6, height: 4, ..area }, vec![note.centered()]);
    }
}
