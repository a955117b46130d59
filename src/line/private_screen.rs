//! The terminal's alternate screen, of which the scrollback keeps nothing.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::MoveTo;
use crossterm::execute;
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use oddsbox_table::Seat;

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// All that is written or typed while this lasts is gone afterwards.
pub(super) struct PrivateScreen {
    seat: Seat,
}

impl PrivateScreen {
    pub fn is_possible() -> bool {
        std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }

    pub fn open(seat: Seat) -> io::Result<Self> {
        #[cfg(unix)]
        close_on_signals()?;
        open_blank()?;
        Ok(Self { seat })
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }
}

impl Drop for PrivateScreen {
    fn drop(&mut self) {
        close();
    }
}

fn open_blank() -> io::Result<()> {
    IS_OPEN.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), MoveTo(0, 0))
}

/// It is cleared first, for a terminal that has only one screen.
fn close() {
    let mut out = io::stdout().lock();
    if IS_OPEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(out, Clear(ClearType::All), MoveTo(0, 0), LeaveAlternateScreen);
    }
}

/// These signals end or stop the program with no `drop`. The dialogue hears Ctrl-C for itself.
#[cfg(unix)]
fn close_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    if IS_WATCHING.swap(true, Ordering::SeqCst) {
        return Ok(());
    }

    let mut signals = Signals::new([SIGHUP, SIGQUIT, SIGTERM, SIGTSTP])?;
    std::thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            if signal == SIGTSTP {
                return suspend();
            }
            close();
            emulate_default_handler(signal)
        })
    });
    Ok(())
}

/// Stops the program as Ctrl-Z does, with the shell on its own screen meanwhile.
#[cfg(unix)]
fn suspend() -> io::Result<()> {
    use crossterm::style::Print;
    use nix::unistd::{getpgrp, getsid};
    use signal_hook::consts::SIGTSTP;
    use signal_hook::low_level::emulate_default_handler;

    // The terminal signals the whole process group, so a script around the game stops too. Only
    // the session leader's group has no shell to continue it.
    if getsid(None) == Ok(getpgrp()) {
        return Ok(());
    }

    // If time runs out meanwhile, the lock makes that `close` wait until the screen is back.
    let mut out = io::stdout().lock();
    let was_open = IS_OPEN.load(Ordering::SeqCst);
    close();
    emulate_default_handler(SIGTSTP)?;
    if was_open {
        open_blank()?;
        execute!(out, Print("/sheet shows the rack again > "))?;
    }
    Ok(())
}
