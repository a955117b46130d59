//! The form that offers every rule of a game.

use std::mem::take;
use std::path::Path;

use oddsbox_app::forms::{Field, Form, GameName, Input as FieldKind, MatchDraft, Plan, SeedChoice};
use oddsbox_app::quackey::ListCopy;
use oddsbox_app::text::Section;
use oddsbox_app::{Failure, names};
use oddsbox_chance::{Complaint, printable};
use oddsbox_table::Game;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{ACCENT, Canvas, POINTER, at_most, row, tail};
use super::input::{Binding, ENTER, ESCAPE, Input, bind, edit, explain, key, moved};
use super::messages::{InvasionPlan, Reply, Request, WorldChoice};
use super::screen::{Context, Screen};
use super::watch::WatchScreen;
use crate::storage::home;
use crate::terminal::output::Look;

const VALUE_COLUMNS: usize = 52;
const HELP_HEIGHT: u16 = 2;

pub(super) struct SetupScreen {
    form: Form,
    /// A place among all the fields, so that it stays put as others come and go.
    cursor: usize,
    /// Whether the field has been typed in. Until then, typing replaces it.
    is_typing: bool,
}

/// Starts the game that a form asks for.
pub(super) fn start_form(form: &Form, context: &mut Context) -> Result<(), Failure> {
    match form.plan()? {
        Plan::Match { mut settings, seed, dice_color } => {
            if let Game::Quackey(game) = &mut settings.game
                && let Some(path) = &mut game.word_list.path
                && ListCopy::named(path).is_none()
            {
                *path = home::lasting_name(Path::new(path)).map_err(|error| {
                    error.downcast::<Complaint>().map_or_else(Failure::invalid, Failure::from)
                })?;
            }
            if form.game() == GameName::Box {
                context.look.dice = dice_color;
            }
            context.requests.push(Request::Start(settings, seed));
        }
        Plan::Invasion { source, rules, seed } => {
            let seed = context.app.seed(&seed)?;
            let plan = InvasionPlan { world: WorldChoice::ToLoad(source), rules, seed };
            let screen = WatchScreen::new(plan, context);
            context.show(screen);
        }
    }
    Ok(())
}

impl SetupScreen {
    pub fn new(form: Form) -> Self {
        let form = form.with_named_games();
        let cursor = form.fields().iter().position(|field| field.applies).unwrap_or(0);
        Self { form, cursor, is_typing: false }
    }

    pub fn for_match(draft: MatchDraft, seed: &SeedChoice, look: Look) -> Self {
        let seed = match seed {
            SeedChoice::Fresh => "",
            SeedChoice::Given(seed) => seed.as_str(),
        };
        let mut form = Form::for_match(&MatchDraft { dice_color: look.dice, ..draft });
        form.set("seed", seed).expect("every form has a seed");
        Self::new(form)
    }

    fn field(&self) -> &Field {
        &self.form.fields()[self.cursor]
    }

    /// The places of the fields that make a difference.
    fn shown(&self) -> Vec<usize> {
        let fields = self.form.fields();
        (0..fields.len()).filter(|&place| fields[place].applies).collect()
    }

    fn set(&mut self, value: &str) {
        self.form.set(self.field().key, value).expect("the key is the form's own");
    }

    fn start(&mut self, context: &mut Context) {
        if let Err(failure) = start_form(&self.form, context) {
            self.point_at(&failure);
            context.fail(failure);
        }
    }

    fn point_at(&mut self, failure: &Failure) {
        let is_at_fault = |field: &Field| field.applies && Some(field.key) == failure.field;
        self.cursor = self.form.fields().iter().position(is_at_fault).unwrap_or(self.cursor);
    }

    fn cycle(&mut self, forward: bool) {
        let Field { choices, value, .. } = self.field();
        let count = choices.len();
        let next = match choices.iter().position(|choice| choice.value == *value) {
            Some(place) if forward => (place + 1) % count,
            Some(place) => (place + count - 1) % count,
            None if forward => 0,
            None => count.saturating_sub(1),
        };
        if let Some(choice) = choices.get(next).cloned() {
            self.set(&choice.value);
        }
    }

    fn type_in(&mut self, input: Input, was_typing: bool) {
        let keeps_value = was_typing || input == Input::Key(KeyCode::Backspace);
        let mut value = if keeps_value { self.field().value.clone() } else { String::new() };
        self.is_typing = edit(&mut value, input) || was_typing;
        self.set(&value);
    }

    fn line(&self, place: usize) -> Line<'static> {
        let field = &self.form.fields()[place];
        let is_chosen = place == self.cursor;
        let text = if is_chosen && self.is_typing { &field.value } else { value_in_words(field) };
        let value = tail(&printable(text), VALUE_COLUMNS).to_owned();

        if !is_chosen {
            let value = match field.value.as_str() {
                _ if value.is_empty() => "-".dim(),
                "" => value.dim(),
                _ => value.bold(),
            };
            return Line::from(vec![format!("  {:<17}", field.label).into(), value]);
        }

        let [left, right] = if field.choices.is_empty() { ["  "; 2] } else { ["◂ ", " ▸"] };
        let caret = if self.takes_text() { "▏" } else { "" };
        Line::from(vec![
            format!("{POINTER} {:<15}", field.label).fg(ACCENT).bold(),
            left.fg(ACCENT),
            value.bold(),
            caret.into(),
            right.fg(ACCENT),
        ])
    }
}

/// The label of the choice that the field holds, or else its own text.
fn value_in_words(field: &Field) -> &str {
    // A person is shown by the name that they will play under.
    let is_person = field.input == FieldKind::Seat && names::is_unnamed(&field.value);
    match field.choices.iter().find(|choice| choice.value == field.value) {
        Some(choice) if !is_person => &choice.label,
        _ => &field.value,
    }
}

impl Screen for SetupScreen {
    fn title(&self) -> String {
        format!("Set up {}", self.form.game().title())
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings =
            vec![bind("Enter", "start", ENTER), explain("↑↓", "choose"), explain("←→", "change")];
        if self.takes_text() {
            bindings.push(explain("a-z 0-9", "type"));
        }
        bindings
    }

    fn help(&self) -> Vec<Section> {
        let text = "The arrows step through a rule's usual values. Where there is a cursor you \
                    can also type your own, and Delete empties the field. A rule that would make \
                    no difference is hidden.";
        vec![Section::new("Setting up", [text.into()])]
    }

    fn takes_text(&self) -> bool {
        !matches!(self.field().input, FieldKind::Switch | FieldKind::Choice)
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        let was_typing = take(&mut self.is_typing);
        let shown = self.shown();
        let line = shown.iter().position(|&place| place == self.cursor).unwrap_or(0);
        match input {
            ENTER => self.start(context),
            ESCAPE => context.should_leave = true,
            Input::Key(KeyCode::Left) => self.cycle(false),
            Input::Key(KeyCode::Right) => self.cycle(true),
            Input::Key(KeyCode::Tab) => self.cursor = shown[(line + 1) % shown.len()],
            Input::Key(KeyCode::Char(_) | KeyCode::Backspace | KeyCode::Delete)
                if self.takes_text() =>
            {
                self.type_in(input, was_typing);
            }
            _ if input == Input::Pick(line) || input == key(' ') => self.cycle(true),
            _ => self.cursor = shown[moved(line, shown.len(), shown.len(), input).unwrap_or(line)],
        }
    }

    /// Some faults are found only once the worker has read a map or a word list.
    fn receive(&mut self, reply: &Reply, _: &mut Context) {
        if let Reply::Failed(failure) = reply {
            self.point_at(failure);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, _: &Context) {
        // Hidden fields count towards the height, so that the top stays where it is.
        let area = at_most(area, 78, self.form.fields().len() as u16 + 5);
        let shown = self.shown();
        let height = (shown.len() as u16 + 2).min(area.height - HELP_HEIGHT);
        let frame = Rect { height, ..area };
        let list = canvas.panel(frame, "");

        let rows = usize::from(list.height);
        let cursor = shown.iter().position(|&place| place == self.cursor).unwrap_or(0);
        let top = (cursor + 1).saturating_sub(rows);
        for (line, &place) in shown.iter().enumerate().skip(top).take(rows) {
            canvas.line(row(list, line - top), self.line(place));
            canvas.clickable(row(list, line - top), Input::Pick(line));
        }
        if top + rows < shown.len() {
            canvas.more_below(frame);
        }

        let gap = u16::from(frame.height + HELP_HEIGHT < area.height);
        let below = Rect { y: frame.bottom() + gap, height: HELP_HEIGHT, ..area };
        canvas.paragraph(below, vec![Line::from(self.field().help).centered()]);
    }
}
