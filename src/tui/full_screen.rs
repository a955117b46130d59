//! Takes over the terminal, and gives it back on every way out.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::mpsc::Sender;
use std::time::Instant;

use anyhow::Result;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute, style};

use super::messages::Message;
use super::window::Window;
use crate::terminal::output::Look;

pub(super) struct FullScreen(Terminal<CrosstermBackend<BufWriter<Stdout>>>);

impl FullScreen {
    pub fn enter(look: Look, inbox: Sender<Message>) -> Result<Self> {
        style::force_color_output(look.color);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            // The other threads must not go on drawing on a terminal that is no longer theirs.
            std::process::exit(101);
        }));
        watch_signals(inbox)?;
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

    /// Stops the program as Ctrl-Z does, and takes the terminal again when it is continued.
    pub fn suspend(&mut self) -> Result<()> {
        give_back();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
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
fn give_back() {
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

#[cfg(unix)]
fn watch_signals(inbox: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    use super::messages::Control;

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    std::thread::spawn(move || {
        signals.forever().try_for_each(|signal| match signal {
            SIGTSTP => inbox.send(Message::Control(Control::Suspend)).map_err(drop),
            SIGINT => inbox.send(Message::Control(Control::Interrupt)).map_err(drop),
            _ => {
                // Holding standard output keeps a frame from being drawn after this.
                let _drawing = io::stdout().lock();
                give_back();
                signal_hook::low_level::emulate_default_handler(signal).map_err(drop)
            }
        })
    });
    Ok(())
}

/// Windows sends Ctrl-C as a key, and has no other signal that leaves the console behind.
#[cfg(not(unix))]
fn watch_signals(_: Sender<Message>) -> io::Result<()> {
    Ok(())
}
