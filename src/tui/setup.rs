//! The form that offers every rule of a game.

use oddsbox_chance::Seed;
use oddsbox_table::Settings;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::backstage::Job;
use super::canvas::{ACCENT, Canvas, POINTER, at_most, row};
use super::screen::{
    Binding, ENTER, ESCAPE, Input, Screen, Shared, bind, edit, explain, key, moved,
};
use super::watch::WatchScreen;
use crate::form::{Field, Form, TableGame};
use crate::terminal::output::{Look, escape};

const VALUE_CHARS: usize = 44;

pub(super) struct SetupScreen {
    title: &'static str,
    /// `None` for the invasion.
    game: Option<TableGame>,
    form: Form,
    cursor: usize,
    /// Whether the field has been typed in. Until then, typing replaces it.
    typing: bool,
}

impl SetupScreen {
    pub fn for_table(settings: &Settings, seed: Option<Seed>, look: Look) -> Self {
        let mut form = Form::for_table(settings, look.dice);
        form.set("seed", seed.as_ref().map_or("", Seed::as_str));
        Self {
            title: settings.game.title(),
            game: Some(TableGame::of(settings)),
            form,
            cursor: 0,
            typing: false,
        }
    }

    pub fn for_invasion() -> Self {
        Self { title: "Invasion", game: None, form: Form::for_invasion(), cursor: 0, typing: false }
    }

    fn start(&self, shared: &mut Shared) {
        let Some(game) = self.game else { return WatchScreen::open(self.form.campaign(), shared) };
        shared.look.dice = self.form.dice_color().unwrap_or(shared.look.dice);
        shared.order(
            self.form
                .settings(game)
                .and_then(|settings| Ok(Job::Start(settings.into(), self.form.seed()?))),
        );
    }
}

fn cycle(field: &mut Field, forward: bool) {
    let count = field.choices.len();
    let next = match field.choices.iter().position(|choice| *choice == field.value) {
        Some(place) => (place + if forward { 1 } else { count - 1 }) % count,
        None if forward => 0,
        None => count.saturating_sub(1),
    };
    field.value = field.choices.get(next).unwrap_or(&field.value).clone();
}

impl Screen for SetupScreen {
    fn title(&self) -> String {
        format!("Set up {}", self.title)
    }

    fn bindings(&self) -> Vec<Binding> {
        let typing = self.takes_text().then_some(explain("a-z 0-9", "type"));
        [bind("Enter", "start", ENTER), explain("↑↓", "choose"), explain("←→", "change")]
            .into_iter()
            .chain(typing)
            .collect()
    }

    fn about(&self) -> Vec<String> {
        vec![
            "The arrows step through a rule's usual values. Where there is a cursor you can also \
             type your own, and Delete empties the field."
                .into(),
        ]
    }

    fn takes_text(&self) -> bool {
        self.form.0[self.cursor].free
    }

    fn input(&mut self, input: Input, shared: &mut Shared) {
        let (count, was_typing) = (self.form.0.len(), std::mem::take(&mut self.typing));
        let field = &mut self.form.0[self.cursor];
        match input {
            ENTER => self.start(shared),
            ESCAPE => shared.leave = true,
            Input::Key(KeyCode::Left) => cycle(field, false),
            Input::Key(KeyCode::Right) => cycle(field, true),
            Input::Key(KeyCode::Tab) => self.cursor = (self.cursor + 1) % count,
            _ if input == Input::Pick(self.cursor) || input == key(' ') && !field.free => {
                cycle(field, true)
            }
            Input::Key(code @ (KeyCode::Char(_) | KeyCode::Backspace | KeyCode::Delete))
                if field.free =>
            {
                if !was_typing && code != KeyCode::Backspace {
                    field.value.clear();
                }
                self.typing = edit(&mut field.value, input) || was_typing;
            }
            _ => self.cursor = moved(self.cursor, count, count, input).unwrap_or(self.cursor),
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, _: &Shared) {
        let count = self.form.0.len();
        let area = at_most(area, 78, count as u16 + 4);
        let list =
            canvas.panel(at_most(Rect { height: count as u16 + 2, ..area }, 72, u16::MAX), "");
        for (place, field) in self.form.0.iter().enumerate() {
            let value = escape(&field.value);
            let value: String =
                value.chars().skip(value.chars().count().saturating_sub(VALUE_CHARS)).collect();
            let line = if place == self.cursor {
                let [left, right] =
                    if field.choices.is_empty() { ["  "; 2] } else { ["◂ ", " ▸"] };
                let cursor = if field.free { "▏" } else { "" };
                vec![
                    format!("{POINTER} {:<15}", field.label).fg(ACCENT).bold(),
                    left.fg(ACCENT),
                    value.bold(),
                    cursor.into(),
                    right.fg(ACCENT),
                ]
            } else {
                vec![
                    format!("  {:<17}", field.label).into(),
                    if value.is_empty() { "-".dim() } else { value.bold() },
                ]
            };
            canvas.line(row(list, place), Line::from(line));
            canvas.clickable(row(list, place), Input::Pick(place));
        }
        canvas.centred(row(area, count + 3), self.form.0[self.cursor].help);
    }
}
