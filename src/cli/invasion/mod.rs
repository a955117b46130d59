//! `oddsbox invasion` and `invasion`.

mod check;
mod flags;
mod start;

use anyhow::Result;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::shared::Shared;
use crate::output::Look;

const EXAMPLES: &str = "Examples:
  invasion start --file=\"./assets/small_world.txt\" --numAliens=10 --advancedTech=true
  oddsbox invasion start --map big --teams 2 --lives 3";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct InvasionArgs {
    #[command(subcommand)]
    command: Option<Command>,
}

/// Aliens wander a map, and destroy the cities where they meet
#[derive(Parser, Debug)]
#[command(name = "invasion", version, after_help = EXAMPLES)]
struct Invasion {
    #[command(flatten)]
    args: InvasionArgs,
    #[command(flatten)]
    shared: Shared,
}

#[derive(Subcommand, Debug)]
enum Command {
    Start(start::StartArgs),
    Check(check::CheckArgs),
}

pub(super) fn run(args: InvasionArgs, shared: &Shared, look: Look) -> Result<()> {
    match args.command {
        None => super::print_help(command()),
        Some(Command::Start(args)) => start::run(&args, &shared.seed_or_fresh()?, look),
        Some(Command::Check(args)) => check::run(&args, look),
    }
}

/// The `invasion` program's command line, where `start` prints timestamps unless told not to.
pub(super) fn command() -> clap::Command {
    let stamped =
        |start: clap::Command| start.mut_arg("timestamps", |flag| flag.default_value("true"));
    Invasion::command().mut_subcommands(|command| {
        if command.get_name() == "start" { stamped(command) } else { command }
    })
}

pub(crate) fn program() -> Result<()> {
    let Invasion { args, shared } = Invasion::from_arg_matches(&command().get_matches())?;
    run(args, &shared, shared.look())
}
