//! How a command ends: its message and its exit status.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use crate::output;

/// A command line that cannot be run as it stands.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

/// Ctrl-C stopped the work, which has already said what it kept.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Interrupted;

/// An error that blames the command line, and so ends with status 2.
pub(crate) fn usage(cause: impl Display) -> anyhow::Error {
    Usage(cause.to_string()).into()
}

pub(crate) fn status(outcome: anyhow::Result<()>) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error.is::<Interrupted>() {
        return ExitCode::from(130);
    }
    if error.chain().any(is_closed_pipe) {
        return ExitCode::SUCCESS;
    }
    output::error(format_args!("{error:#}"));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

fn is_closed_pipe(cause: &(dyn std::error::Error + 'static)) -> bool {
    let kind = if let Some(error) = cause.downcast_ref::<serde_json::Error>() {
        error.io_error_kind()
    } else if let Some(csv::ErrorKind::Io(error)) = cause.downcast_ref().map(csv::Error::kind) {
        Some(error.kind())
    } else {
        cause.downcast_ref().map(io::Error::kind)
    };
    kind == Some(io::ErrorKind::BrokenPipe)
}
