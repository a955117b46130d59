//! The terminal's alternate screen, of which the scrollback keeps nothing.

use std::io;

use crossterm::cursor::MoveTo;
use crossterm::execute;
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};

/// All that is written or typed while this lasts is gone afterwards.
pub(super) struct PrivateScreen {
    seat: usize,
}

impl PrivateScreen {
    pub fn is_possible() -> bool {
        std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }

    pub fn open(seat: usize) -> io::Result<Self> {
        execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), MoveTo(0, 0))?;
        Ok(Self { seat })
    }

    pub fn seat(&self) -> usize {
        self.seat
    }
}

impl Drop for PrivateScreen {
    /// It is cleared first, for a terminal that has only one screen.
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0), LeaveAlternateScreen);
    }
}
