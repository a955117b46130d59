//! Writing to the terminal: styles, warnings, JSON, and keeping users' text as text.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use serde::Serialize;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const NOTE: Style = AnsiColor::Magenta.on_default().bold();

/// How the user asked for things to be shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    pub json: bool,
    /// Whether a person is at a terminal, for both input and output.
    pub terminal: bool,
    pub plain: bool,
    pub color: bool,
    pub ascii: bool,
    pub sound: bool,
    pub animation: bool,
}

impl Look {
    /// Chooses between a drawing character and its stand-in for `--ascii`.
    pub(crate) fn glyph<T>(self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }
}

/// Standard output, which drops styles where colour is off.
pub(crate) fn stdout() -> impl Write {
    anstream::stdout().lock()
}

/// Writes one JSON value on a line of its own.
pub(crate) fn json_line(out: &mut impl Write, value: &impl Serialize) -> Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    Ok(out.write_all(&line)?)
}

/// Prints the one document of a one-shot command.
pub(crate) fn print_json(value: &impl Serialize) -> Result<()> {
    json_line(&mut std::io::stdout().lock(), value)
}

pub(crate) fn warn(message: impl Display) {
    report(NOTE, "warning", message);
}

pub(crate) fn error(message: impl Display) {
    report(BAD, "error", message);
}

fn report(style: Style, kind: &str, message: impl Display) {
    // With standard error gone, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{style}{kind}:{style:#} {message}");
}

/// Spells out control characters, which a terminal would otherwise obey.
pub(crate) fn escape(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return text.into();
    }
    let spell = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() };
    text.chars().map(spell).collect::<String>().into()
}
