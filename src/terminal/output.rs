//! Writing to the terminal: styles, warnings, JSON, and keeping users' text as text.

use std::fmt::Display;
use std::io::{BufWriter, StdoutLock, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use oddsbox_app::forms::DiceColor;
use serde::Serialize;

const TEXT_WIDTH: usize = 80;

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
    /// Whether to play line by line.
    pub plain: bool,
    pub color: bool,
    pub ascii: bool,
    pub sound: bool,
    pub animation: bool,
    pub dice: DiceColor,
}

impl Look {
    /// Whether a question may be asked.
    pub(crate) fn has_person(self) -> bool {
        self.terminal && !self.json
    }

    /// Chooses between a drawing character and its stand-in for `--ascii`.
    pub(crate) fn glyph<T>(self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }
}

/// Standard output, which drops styles where colour is off.
pub(crate) fn stdout() -> impl Write {
    anstream::stdout().lock()
}

/// Standard output for much text with no styles. Its user must flush it, to hear of a failure.
pub(crate) type Buffered = BufWriter<StdoutLock<'static>>;

pub(crate) fn buffered() -> Buffered {
    BufWriter::with_capacity(1 << 16, std::io::stdout().lock())
}

/// Writes one JSON value on a line of its own.
pub(crate) fn json_line(out: &mut Buffered, value: &impl Serialize) -> Result<()> {
    // With one kind of writer, each type's serialiser is compiled only once.
    serde_json::to_writer(&mut *out, value)?;
    Ok(out.write_all(b"\n")?)
}

/// Prints the one document of a one-shot command.
pub(crate) fn print_json(value: &impl Serialize) -> Result<()> {
    let mut out = buffered();
    json_line(&mut out, value)?;
    Ok(out.flush()?)
}

/// A JSON object with a `type` before its other fields.
#[derive(Serialize)]
pub(crate) struct Typed<'a, T> {
    #[serde(rename = "type")]
    pub kind: &'a str,
    #[serde(flatten)]
    pub fields: T,
}

/// A paragraph, broken to fit a narrow terminal.
pub(crate) fn wrap(paragraph: &str) -> String {
    textwrap::fill(paragraph, textwrap::Options::new(TEXT_WIDTH - 1).subsequent_indent("  ")) + "\n"
}

/// A paragraph as the lines of a block, which indents them.
pub(crate) fn wrapped_lines(paragraph: &str) -> Vec<String> {
    textwrap::wrap(paragraph, TEXT_WIDTH - 3).into_iter().map(String::from).collect()
}

pub(crate) fn indented(lines: impl IntoIterator<Item = impl Display>) -> String {
    lines.into_iter().map(|line| format!("  {line}\n")).collect()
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
