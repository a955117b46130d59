//! The entry points of the Oddsbox programs. Each reads the process's own command line.
//!
//! The games themselves are in the `oddsbox-…` crates.

mod cli;
mod exit;
mod files;
mod output;

use std::process::ExitCode;

/// Runs `oddsbox`: all three games.
pub fn oddsbox() -> ExitCode {
    exit::status(cli::oddsbox())
}

/// Runs `invasion`: `oddsbox invasion`, with `start` printing timestamps.
pub fn invasion() -> ExitCode {
    exit::status(cli::invasion::program())
}
