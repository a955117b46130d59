//! Typed lines, Ctrl-C and the clock, as one thing to wait for.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use crossterm::terminal;

use crate::terminal::exit;
use crate::wait::{receive, receive_or_idle};

pub(super) const MAX_LINE_BYTES: usize = 4096;
/// A line that goes on past this is not typing, so waiting for its end is futile.
const MAX_SKIPPED_BYTES: u64 = 16 << 20;
/// How long the reader is given to pass on a line that was left unfinished.
const HANDOVER: Duration = Duration::from_millis(200);

#[derive(Debug)]
pub(super) enum Heard {
    Line(String),
    TooLong,
    TimeUp,
    End,
}

enum Arrival {
    Heard(Heard),
    Endless,
    Interrupt,
}

pub(super) struct Input {
    messages: Receiver<Arrival>,
    /// Taken when the reading starts, so that a match of bots leaves standard input alone.
    reader: Option<SyncSender<Arrival>>,
    typed_ahead: VecDeque<Arrival>,
    is_cut_short: Arc<AtomicBool>,
}

/// Standard input, with an Enter after whatever is read while it `is_cut_short`.
struct Keyboard {
    is_cut_short: Arc<AtomicBool>,
}

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let room = buffer.len().saturating_sub(1);
        let count = io::stdin().read(&mut buffer[..room])?;
        let is_unfinished = count > 0 && buffer[count - 1] != b'\n';
        if is_unfinished && self.is_cut_short.load(Ordering::SeqCst) {
            buffer[count] = b'\n';
            return Ok(count + 1);
        }
        Ok(count)
    }
}

impl Input {
    pub fn new() -> Result<Self> {
        let (sender, messages) = mpsc::sync_channel(1);
        let wake = sender.clone();
        // If the channel is full, its reader is about to wake anyway.
        exit::catch_interrupts(move || drop(wake.try_send(Arrival::Interrupt)))?;
        Ok(Self {
            messages,
            reader: Some(sender),
            typed_ahead: VecDeque::new(),
            is_cut_short: Arc::default(),
        })
    }

    /// The next line, or the end of the wait.
    pub fn hear(&mut self, until: Option<Instant>) -> Result<Heard> {
        self.hear_or_idle(until, || {})
    }

    /// The same, but `idle` is done first unless the line has come already.
    pub fn hear_or_idle(&mut self, until: Option<Instant>, idle: impl FnOnce()) -> Result<Heard> {
        if let Some(sender) = self.reader.take() {
            let keyboard = Keyboard { is_cut_short: self.is_cut_short.clone() };
            thread::spawn(move || read_lines(keyboard, &sender));
        }
        let typed_ahead = self.typed_ahead.pop_front();
        let message = typed_ahead.or_else(|| receive_or_idle(&self.messages, until, idle));
        exit::check_interrupt()?;
        match message {
            Some(Arrival::Heard(heard)) => Ok(heard),
            Some(Arrival::Endless) => bail!(
                "the input has a line far past the limit of {MAX_LINE_BYTES} bytes; give one \
                 answer a line"
            ),
            Some(Arrival::Interrupt) | None => Ok(Heard::TimeUp),
        }
    }

    /// Takes what has been typed at the terminal with no Enter yet.
    ///
    /// A Unix terminal hands that over on going into raw mode. The Windows console keeps it.
    pub fn take_unfinished_line(&mut self) -> Result<Option<String>> {
        if !cfg!(unix) {
            return Ok(None);
        }

        self.is_cut_short.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        let message = receive(&self.messages, Some(Instant::now() + HANDOVER));
        self.is_cut_short.store(false, Ordering::SeqCst);
        terminal::disable_raw_mode()?;

        if let Some(Arrival::Heard(Heard::Line(line))) = message {
            return Ok(Some(line));
        }
        self.typed_ahead.extend(message);
        Ok(None)
    }

    /// Waits while the table acts. Enter cuts that short, and an answer is kept for its prompt.
    pub fn pause(&mut self, until: Instant, idle: impl FnOnce()) {
        let is_answer = |message: &Arrival| match message {
            Arrival::Heard(Heard::Line(line)) => !line.is_empty(),
            _ => true,
        };
        let typed = receive_or_idle(&self.messages, Some(until), idle).filter(is_answer);
        self.typed_ahead.extend(typed);
    }
}

fn read_lines(keyboard: Keyboard, sender: &SyncSender<Arrival>) {
    let mut input = BufReader::new(keyboard);
    loop {
        let message = read_line(&mut input).unwrap_or(Arrival::Heard(Heard::End));
        let last = matches!(message, Arrival::Endless | Arrival::Heard(Heard::End));
        if sender.send(message).is_err() || last {
            return;
        }
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Arrival> {
    let mut line = Vec::new();
    if input.take(MAX_LINE_BYTES as u64 + 2).read_until(b'\n', &mut line)? == 0 {
        return Ok(Arrival::Heard(Heard::End));
    }
    if line.iter().filter(|byte| !matches!(byte, b'\r' | b'\n')).count() <= MAX_LINE_BYTES
        && (line.ends_with(b"\n") || line.len() <= MAX_LINE_BYTES)
    {
        // PowerShell can put a byte-order mark before what it pipes.
        let text = String::from_utf8_lossy(&line);
        return Ok(Arrival::Heard(Heard::Line(
            text.trim_start_matches('\u{feff}').trim().to_owned(),
        )));
    }
    let endless = !line.ends_with(b"\n")
        && input.take(MAX_SKIPPED_BYTES).skip_until(b'\n')? as u64 == MAX_SKIPPED_BYTES;
    Ok(if endless { Arrival::Endless } else { Arrival::Heard(Heard::TooLong) })
}
