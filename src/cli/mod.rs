//! Turns arguments into validated settings, and runs the one-shot commands.

pub(crate) mod invasion;
pub(crate) mod shared;

use anyhow::Result;
use clap::{Parser, Subcommand};

use self::shared::Shared;

/// Three games of chance that know their own odds
#[derive(Parser, Debug)]
#[command(name = "oddsbox", version)]
struct Oddsbox {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    shared: Shared,
}

#[derive(Subcommand, Debug)]
enum Command {
    /// Aliens wander a map and destroy cities
    Invasion(invasion::InvasionArgs),
}

pub(crate) fn oddsbox() -> Result<()> {
    let Oddsbox { command, shared } = Oddsbox::parse();
    match command {
        Command::Invasion(args) => invasion::run(args, &shared),
    }
}
