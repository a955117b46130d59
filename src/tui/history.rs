//! The saved matches, the latest first.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::widgets::{Row, Table};

use super::backstage::Job;
use super::canvas::{ACCENT, Canvas, POINTER, at_most, row, shortened};
use super::pager::Pager;
use super::screen::{Binding, ENTER, Input, Screen, Shared, bind, explain, key, moved};
use crate::describe;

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

    fn about(&self) -> Vec<String> {
        vec![
            "Every saved match, whether it was played here, in line mode or in a browser. An \
             unfinished one can be resumed."
                .into(),
        ]
    }

    fn input(&mut self, input: Input, shared: &mut Shared) {
        let Some(record) = shared.matches().iter().nth_back(self.cursor) else { return };
        if input == ENTER || input == Input::Pick(self.cursor) {
            shared.show(Pager::new(describe::review(record)));
        } else if input == key('r') {
            shared.jobs.push(Job::Resume(record.opening().id.clone()));
        } else {
            self.cursor =
                moved(self.cursor, shared.matches().len(), 15, input).unwrap_or(self.cursor);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, shared: &Shared) {
        let area = canvas.panel(at_most(area, 130, u16::MAX), "");
        if shared.matches().is_empty() {
            return canvas.centred(
                at_most(area, u16::MAX, 1),
                "No match is saved yet. Play one, and it will be here.",
            );
        }
        let room = usize::from(area.height).saturating_sub(1).max(1);
        self.top = self.top.clamp((self.cursor + 1).saturating_sub(room), self.cursor);
        let (mut rows, half) = (Vec::new(), usize::from(area.width).saturating_sub(37) / 2);
        for (place, record) in shared.matches().iter().rev().enumerate().skip(self.top).take(room) {
            let (opening, chosen) = (record.opening(), place == self.cursor);
            let pointer = if chosen { POINTER } else { "" };
            let [players, result] = [record.players().to_string(), describe::result(record)]
                .map(|text| shortened(&text, half));
            let cells = crate::terminal::art::row![
                pointer,
                describe::date(opening.started),
                opening.settings.game.title(),
                players,
                result
            ];
            rows.push(Row::new(cells).style(if chosen {
                Style::new().fg(ACCENT).bold()
            } else {
                Style::new()
            }));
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
