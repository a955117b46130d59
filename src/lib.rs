//! The entry points of the Oddsbox programs. Each reads the process's own command line.
//!
//! The games themselves are in the `oddsbox-…` crates.

mod cli;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod line;
mod platform;
mod plot;
mod server;
mod storage;
mod terminal;
mod tui;
mod wait;
mod worlds;

use std::process::ExitCode;

/// Runs `oddsbox`: all three games.
pub fn oddsbox() -> ExitCode {
    run(cli::oddsbox)
}

/// Runs `invasion`: `oddsbox invasion`, with `start` printing timestamps.
pub fn invasion() -> ExitCode {
    run(cli::invasion::program)
}

/// Runs `qky`: `oddsbox quackey --rules qky`, with the seed as its argument.
pub fn qky() -> ExitCode {
    run(cli::quackey::program)
}

fn run(program: fn() -> anyhow::Result<()>) -> ExitCode {
    terminal::exit::status(program())
}
