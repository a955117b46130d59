//! The terminal's alternate screen, of which the scrollback keeps nothing.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::MoveTo;
use crossterm::execute;
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// All that is written or typed while this lasts is gone afterwards.
pub(super) struct PrivateScreen {
    seat: usize,
}

impl PrivateScreen {
    pub fn is_possible() -> bool {
        std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }

    pub fn open(seat: usize) -> io::Result<Self> {
        #[cfg(unix)]
        close_when_ended_by_a_signal()?;
        IS_OPEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), MoveTo(0, 0))?;
        Ok(Self { seat })
    }

    pub fn seat(&self) -> usize {
        self.seat
    }
}

impl Drop for PrivateScreen {
    fn drop(&mut self) {
        close();
    }
}

/// It is cleared first, for a terminal that has only one screen.
fn close() {
    if IS_OPEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0), LeaveAlternateScreen);
    }
}

/// These signals end the program with no `drop`. Ctrl-C needs nothing here, as the dialogue hears it.
#[cfg(unix)]
fn close_when_ended_by_a_signal() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    if IS_WATCHING.swap(true, Ordering::SeqCst) {
        return Ok(());
    }

    let mut signals = Signals::new([SIGHUP, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            close();
            emulate_default_handler(signal)
        })
    });
    Ok(())
}
