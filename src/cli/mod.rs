//! Turns arguments into validated settings, and runs the one-shot commands.

mod boxes;
pub(crate) mod invasion;
mod play;
pub(crate) mod quackey;
mod saved;
pub(crate) mod shared;

use std::io::Write;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use self::shared::Shared;
use crate::output;

/// Three games of chance that know their own odds
#[derive(Parser, Debug)]
#[command(
    name = "oddsbox",
    version,
    help_template = "{about-with-newline}
Watch the games play themselves:
  oddsbox box --players bot:casual,bot:perfect
  oddsbox quackey --players bot:expert
  oddsbox invasion start --map big

Play:
  oddsbox
  oddsbox box --players Ann,bot:expert --ante 5

{usage-heading} {usage}

{all-args}"
)]
struct Oddsbox {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    shared: Shared,
}

#[derive(Subcommand, Debug)]
enum Command {
    Box(boxes::BoxArgs),
    Quackey(quackey::QuackeyArgs),
    Invasion(invasion::InvasionArgs),
    Resume(play::ResumeArgs),
    Review(saved::ReviewArgs),
    History(saved::HistoryArgs),
    Stats(saved::StatsArgs),
}

pub(crate) fn oddsbox() -> Result<()> {
    let Oddsbox { command, shared } = Oddsbox::parse();
    let look = shared.look();
    match command {
        None => print_help(Oddsbox::command()),
        Some(Command::Box(args)) => boxes::run(args, &shared, look),
        Some(Command::Quackey(args)) => quackey::run(args, &shared, look),
        Some(Command::Invasion(args)) => invasion::run(args, &shared, look),
        Some(Command::Resume(args)) => play::resume(args, look),
        Some(Command::Review(args)) => saved::review(&args, look),
        Some(Command::History(args)) => saved::history(&args, look),
        Some(Command::Stats(_)) => saved::stats(look),
    }
}

fn print_help(mut command: clap::Command) -> Result<()> {
    Ok(write!(output::stdout(), "{}", command.render_help().ansi())?)
}
