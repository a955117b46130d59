//! Writing to the terminal: styles, warnings, JSON, and keeping users' text as text.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use serde::Serialize;

use crate::describe::Section;
use crate::terminal::art::DiceColor;

const TEXT_WIDTH: usize = 80;
/// Wide enough to leave tables whole.
const WIDEST_LINE: usize = 150;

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
    serde_json::to_writer(&mut *out, value)?;
    Ok(out.write_all(b"\n")?)
}

/// Prints the one document of a one-shot command.
pub(crate) fn print_json(value: &impl Serialize) -> Result<()> {
    let mut line = Vec::new();
    json_line(&mut line, value)?;
    Ok(std::io::stdout().write_all(&line)?)
}

/// A JSON object with a `type` before its other fields.
#[derive(Serialize)]
pub(crate) struct Typed<'a, T> {
    #[serde(rename = "type")]
    pub kind: &'a str,
    #[serde(flatten)]
    pub fields: T,
}

pub(crate) fn print_sections(sections: &[Section]) -> Result<()> {
    // Leaving the style out is much quicker than having the stream strip it from a long text.
    let styled = anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
    let (style, mut text) = (if styled { BOLD } else { Style::new() }, String::new());
    for Section { title, lines } in sections {
        text += &format!("{}{style}{title}{style:#}\n", if text.is_empty() { "" } else { "\n" });
        for line in lines {
            let long = (line.len() > WIDEST_LINE).then(|| {
                textwrap::fill(
                    line,
                    textwrap::Options::new(WIDEST_LINE).subsequent_indent("      "),
                )
            });
            text.extend(["  ", long.as_ref().unwrap_or(line), "\n"]);
        }
    }
    Ok(if styled {
        stdout().write_all(text.as_bytes())
    } else {
        std::io::stdout().write_all(text.as_bytes())
    }?)
}

/// Prints rows under a comma-separated heading. Cells of users' text come from [`text_cell`].
pub(crate) fn print_csv(heading: &str, rows: impl IntoIterator<Item = Vec<String>>) -> Result<()> {
    let mut out = csv::Writer::from_writer(std::io::stdout().lock());
    out.write_record(heading.split(','))?;
    rows.into_iter().try_for_each(|row| out.write_record(row))?;
    Ok(out.flush()?)
}

/// Keeps a spreadsheet from reading text as a formula.
pub(crate) fn text_cell(text: impl Display) -> String {
    let text = escape(&text.to_string()).into_owned();
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

/// A paragraph, broken to fit a narrow terminal.
pub(crate) fn wrap(paragraph: &str) -> String {
    textwrap::fill(paragraph, textwrap::Options::new(TEXT_WIDTH - 1).subsequent_indent("  ")) + "\n"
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

/// Spells out control characters, which a terminal would otherwise obey.
pub(crate) fn escape(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return text.into();
    }
    let spell = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() };
    text.chars().map(spell).collect::<String>().into()
}
