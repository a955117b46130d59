//! Signals, job control, and a terminal that goes away.

use std::os::fd::AsFd;
use std::sync::mpsc::Sender;
use std::{io, iter, thread};

use anyhow::Result;
use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::unistd::{getpgid, getpgrp, getppid, getsid};
use ratatui::crossterm::event::{self, Event};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::tui::full_screen::{FullScreen, give_back};
use crate::tui::messages::{Control, Message};

pub(in crate::tui) fn events() -> impl Iterator<Item = Event> {
    iter::from_fn(|| event::read().ok())
}

pub(in crate::tui) fn watch_signals(inbox: Sender<Message>) -> Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| match signal {
            SIGTSTP => inbox.send(Message::Control(Control::Suspend)).map_err(drop),
            SIGINT => inbox.send(Message::Control(Control::Interrupt)).map_err(drop),
            _ => end_by(signal).map_err(drop),
        })
    });
    thread::spawn(end_when_the_terminal_is_lost);
    Ok(())
}

/// Stops the program as Ctrl-Z does, where there is a shell to continue it.
pub(in crate::tui) fn suspend(screen: &mut FullScreen) -> Result<()> {
    if !is_a_job_of_a_shell() {
        return Ok(());
    }
    screen.leave_during(|| emulate_default_handler(SIGTSTP))
}

/// A shell with job control gives each job a process group, within the shell's own session.
/// PowerShell and scripts keep the program in their own group, and `ssh -t` gives it a session.
/// They would all wait for ever on a program that had stopped.
fn is_a_job_of_a_shell() -> bool {
    let parent = getppid();
    getsid(Some(parent)) == getsid(None) && getpgid(Some(parent)) != Ok(getpgrp())
}

/// SIGHUP goes only to a session's leader, which need not pass it on. The reader of keys does not
/// notice either: it takes a lost terminal for one with no key yet, and asks again for ever.
fn end_when_the_terminal_is_lost() -> io::Result<()> {
    let terminal = io::stdin();
    // With no event asked for, only a hang-up or a fault ends the wait.
    let mut watched = [PollFd::new(terminal.as_fd(), PollFlags::empty())];
    while poll(&mut watched, PollTimeout::NONE) == Err(Errno::EINTR) {}

    if watched[0].revents().is_some_and(|events| events.contains(PollFlags::POLLHUP)) {
        end_by(SIGHUP)?;
    }
    Ok(())
}

fn end_by(signal: i32) -> io::Result<()> {
    // Holding standard output keeps a frame from being drawn after this.
    let _drawing = io::stdout().lock();
    give_back();
    emulate_default_handler(signal)
}
