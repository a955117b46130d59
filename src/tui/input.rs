//! Keys and clicks, and the usual things that they do.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

use super::messages::Control;

/// A key, or a click on something that a screen drew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(KeyCode),
    /// The numbered row or tile.
    Pick(usize),
}

pub(super) const ENTER: Input = Input::Key(KeyCode::Enter);
pub(super) const ESCAPE: Input = Input::Key(KeyCode::Esc);

pub(super) const fn key(character: char) -> Input {
    Input::Key(KeyCode::Char(character))
}

/// One entry of the list that feeds both the key bar and the help.
#[derive(Clone, Copy, Debug)]
pub(super) struct Binding {
    pub keys: &'static str,
    pub does: &'static str,
    /// What a click on it in the key bar sends.
    pub click: Option<Input>,
}

pub(super) const fn bind(keys: &'static str, does: &'static str, click: Input) -> Binding {
    Binding { keys, does, click: Some(click) }
}

pub(super) const fn explain(keys: &'static str, does: &'static str) -> Binding {
    Binding { keys, does, click: None }
}

/// Ctrl-C and Ctrl-Z, which are keys like any other while the terminal is raw.
pub(super) fn control_of(event: &Event) -> Option<Control> {
    let press = event.as_key_press_event()?;
    match press.code {
        KeyCode::Char('c') if has_ctrl(press) => Some(Control::Interrupt),
        KeyCode::Char('z') if has_ctrl(press) => Some(Control::Suspend),
        _ => None,
    }
}

/// What an event means, given the places that can be clicked.
pub(super) fn input_of(event: &Event, targets: &[(Rect, Input)]) -> Option<Input> {
    match *event {
        // Windows reports releases too, which would make every key act twice.
        Event::Key(press) if press.kind == KeyEventKind::Press => key_input(press),
        Event::Mouse(mouse) => mouse_input(mouse, targets),
        _ => None,
    }
}

/// With Alt as well, it is how Windows reports a letter typed with AltGr.
fn has_ctrl(press: KeyEvent) -> bool {
    press.modifiers.contains(KeyModifiers::CONTROL) && !press.modifiers.contains(KeyModifiers::ALT)
}

fn key_input(press: KeyEvent) -> Option<Input> {
    if !has_ctrl(press) {
        return Some(Input::Key(press.code));
    }
    match press.code {
        // A pasted line that ends in LF alone.
        KeyCode::Char('j') => Some(ENTER),
        KeyCode::Char('h') => Some(Input::Key(KeyCode::Backspace)),
        KeyCode::Char('u' | 'w') => Some(Input::Key(KeyCode::Delete)),
        _ => None,
    }
}

fn mouse_input(mouse: MouseEvent, targets: &[(Rect, Input)]) -> Option<Input> {
    match mouse.kind {
        MouseEventKind::ScrollUp => Some(Input::Key(KeyCode::Up)),
        MouseEventKind::ScrollDown => Some(Input::Key(KeyCode::Down)),
        MouseEventKind::Down(MouseButton::Left) => {
            let position = Position::new(mouse.column, mouse.row);
            let (_, input) = targets.iter().rfind(|(area, _)| area.contains(position))?;
            Some(*input)
        }
        _ => None,
    }
}

/// Where the usual keys move a cursor among `count` rows, if they do.
pub(super) fn moved(cursor: usize, count: usize, page: usize, input: Input) -> Option<usize> {
    let place = match input {
        Input::Key(KeyCode::Up) => cursor.saturating_sub(1),
        Input::Key(KeyCode::Down) => cursor + 1,
        Input::Key(KeyCode::PageUp) => cursor.saturating_sub(page),
        Input::Key(KeyCode::PageDown) => cursor + page,
        Input::Key(KeyCode::Home) => 0,
        Input::Key(KeyCode::End) => count,
        Input::Pick(row) => row,
        Input::Key(_) => return None,
    };
    Some(place.min(count.saturating_sub(1)))
}

/// Types into a line of text, and says whether the input was typing.
pub(super) fn edit(text: &mut String, input: Input) -> bool {
    const MAX_BYTES: usize = 4096;
    match input {
        Input::Key(KeyCode::Char(typed)) if text.len() < MAX_BYTES && !typed.is_control() => {
            text.push(typed)
        }
        Input::Key(KeyCode::Backspace) => drop(text.pop()),
        Input::Key(KeyCode::Delete) => text.clear(),
        _ => return false,
    }
    true
}
