//! Takes over the terminal, and gives it back on every way out.

use std::io::{self, BufWriter, Stdout, Write};
use std::time::Instant;

use anyhow::Result;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute, style};

use super::window::Window;
use crate::terminal::output::Look;

pub(super) struct FullScreen(Terminal<CrosstermBackend<BufWriter<Stdout>>>);

impl FullScreen {
    pub fn enter(look: Look) -> Result<Self> {
        style::force_color_output(look.color);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            // The other threads must not go on drawing on a terminal that is no longer theirs.
            std::process::exit(101);
        }));
        Ok(Self(take_over().inspect_err(|_| give_back())?))
    }

    pub fn draw(&mut self, window: &mut Window) -> Result<()> {
        self.0.draw(|frame| window.draw(frame.buffer_mut(), Instant::now()))?;
        if window.take_bell() {
            self.0.backend_mut().write_all(b"\x07")?;
            self.0.backend_mut().flush()?;
        }
        Ok(())
    }

    /// Gives the terminal back for as long as `pause` takes.
    #[cfg(unix)]
    pub fn leave_during(&mut self, pause: impl FnOnce() -> io::Result<()>) -> Result<()> {
        give_back();
        pause()?;
        self.0 = take_over()?;
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        give_back();
    }
}

fn take_over() -> io::Result<Terminal<CrosstermBackend<BufWriter<Stdout>>>> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
    Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))
}

/// Each step is tried whatever became of the other, as the terminal may be half gone.
pub(super) fn give_back() {
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}
