//! How a command ends: its message and its exit status.

use std::io;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use oddsbox_app::forms::flag_of;
use oddsbox_app::{Failure, FailureKind};
use oddsbox_chance::Complaint;

use crate::terminal::output;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Ctrl-C stopped the work, which has already said what it kept.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Interrupted;

/// An error that blames the command line, and so ends with status 2.
pub(crate) fn usage(cause: impl Into<Complaint>) -> anyhow::Error {
    anyhow::Error::new(cause.into())
}

/// The app's failure, which blames the command line where that asked for the impossible.
pub(crate) fn failure(failure: Failure) -> anyhow::Error {
    match failure.complaint {
        Some(complaint) => usage(complaint),
        None if failure.kind == FailureKind::Invalid => usage(failure.message),
        None => failure.into(),
    }
}

/// An error and its causes, with each setting called by its flag.
pub(crate) fn message(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| match cause.downcast_ref::<Complaint>() {
        Some(complaint) => complaint.naming(|key| format!("--{}", flag_of(key))),
        None => cause.to_string(),
    });
    causes.collect::<Vec<_>>().join(": ")
}

/// Makes Ctrl-C a request to stop, which [`check_interrupt`] reports. A second one ends the program.
pub(crate) fn catch_interrupts(wake: impl Fn() + Send + 'static) -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(move || {
        if INTERRUPTED.swap(true, Ordering::SeqCst) {
            std::process::exit(130);
        }
        wake();
    })?)
}

pub(crate) fn check_interrupt() -> Result<(), Interrupted> {
    if INTERRUPTED.load(Ordering::SeqCst) { Err(Interrupted) } else { Ok(()) }
}

pub(crate) fn status(outcome: anyhow::Result<()>) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error.is::<Interrupted>() {
        return ExitCode::from(130);
    }
    if error.chain().any(is_closed_pipe) {
        return ExitCode::SUCCESS;
    }
    output::error(format_args!("{}", message(&error)));
    ExitCode::from(if error.is::<Complaint>() { 2 } else { 1 })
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
