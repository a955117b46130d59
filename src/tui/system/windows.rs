//! The Windows console.

use std::iter;
use std::sync::mpsc::Sender;

use anyhow::Result;
use ratatui::crossterm::event::{self, Event};

use super::alt_codes::AltCodes;
use crate::terminal::exit;
use crate::tui::full_screen::FullScreen;
use crate::tui::messages::{Control, Message};

pub(in crate::tui) fn events() -> impl Iterator<Item = Event> {
    let mut alt_codes = AltCodes::default();
    iter::from_fn(|| event::read().ok()).map(move |event| alt_codes.as_press(event))
}

/// A raw console sends Ctrl-C as a key, but Ctrl-Break is always a signal.
pub(in crate::tui) fn watch_signals(inbox: Sender<Message>) -> Result<()> {
    // If nobody is listening, the program is ending already.
    exit::catch_interrupts(move || drop(inbox.send(Message::Control(Control::Interrupt))))
}

/// Windows has no jobs to suspend.
pub(in crate::tui) fn suspend(_: &mut FullScreen) -> Result<()> {
    Ok(())
}
