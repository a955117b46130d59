//! The saved matches, the latest first.

use oddsbox_app::play::wording;
use oddsbox_app::text::Section;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::widgets::{Row, Table};

use super::canvas::{ACCENT, Canvas, POINTER, at_most, row};
use super::input::{Binding, ENTER, Input, bind, explain, key, moved};
use super::messages::Request;
use super::screen::{Context, Screen};
use crate::terminal::art::shortened;

#[derive(Default)]
pub(super) struct History {
    cursor: usize,
    /// The first row in view.
    top: usize,
}

impl Screen for History {
    fn title(&self) -> String {
        "History".into()
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![bind("Enter", "review", ENTER), bind("r", "resume", key('r')), explain("↑↓", "choose")]
    }

    fn help(&self) -> Vec<Section> {
        let text = "Every saved match, whether it was played here, in line mode or in a browser. \
                    An unfinished one can be resumed.";
        vec![Section::new("History", [text.into()])]
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        let Some(summary) = context.matches().iter().nth_back(self.cursor) else { return };
        let id = summary.opening.id.clone();
        if input == ENTER || input == Input::Pick(self.cursor) {
            context.requests.push(Request::ReviewSaved(id));
        } else if input == key('r') {
            context.requests.push(Request::Resume(id));
        } else {
            self.cursor =
                moved(self.cursor, context.matches().len(), 15, input).unwrap_or(self.cursor);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
        let area = canvas.panel(at_most(area, 130, u16::MAX), "");
        if context.matches().is_empty() {
            return canvas.centred(
                at_most(area, u16::MAX, 1),
                "No match is saved yet. Play one, and it will be here.",
            );
        }
        let room = usize::from(area.height).saturating_sub(1).max(1);
        self.top = self.top.clamp((self.cursor + 1).saturating_sub(room), self.cursor);

        let column_width = usize::from(area.width).saturating_sub(37) / 2;
        let mut rows = Vec::new();
        for (place, summary) in context.matches().iter().rev().enumerate().skip(self.top).take(room)
        {
            let is_chosen = place == self.cursor;
            let pointer = if is_chosen { POINTER } else { "" };
            let style = if is_chosen { Style::new().fg(ACCENT).bold() } else { Style::new() };
            let cells = [
                pointer.into(),
                context.app.date(summary.opening.started),
                summary.opening.settings.game.title().into(),
                shortened(&summary.players().to_string(), column_width),
                shortened(&wording::result(summary), column_width),
            ];
            rows.push(Row::new(cells).style(style));
            canvas.clickable(row(area, rows.len()), Input::Pick(place));
        }

        let widths = [
            Constraint::Length(1),
            Constraint::Length(17),
            Constraint::Length(13),
            Constraint::Fill(1),
            Constraint::Fill(1),
        ];
        canvas.widget(
            area,
            Table::new(rows, widths)
                .header(Row::new(["", "Begun", "Game", "Players", "Result"]).dim()),
        );
    }
}
