//! The `invasion` command and its subcommands.

use anyhow::Result;
use clap::{Args, CommandFactory, Parser, Subcommand};
use oddsbox_app::invasion::Bundled;

use super::{check, compare, convert, generate, merge, odds, optimize, roads, start, sweep, watch};
use crate::cli::parse::{parse, print_help};
use crate::cli::shared::{Shared, within};
use crate::terminal::output::Look;

const EXAMPLES: &str = "Examples:
  invasion start --file=\"./assets/small_world.txt\" --numAliens=10 --advancedTech=true
  oddsbox invasion odds --map big --teams 2
  oddsbox invasion roads --map big
  oddsbox invasion optimize --numAliens 100";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct InvasionArgs {
    #[command(subcommand)]
    command: Option<Command>,
    /// How many threads to use; results never depend on it [default: one a core]
    #[arg(long, global = true, value_name = "N", value_parser = within(1..=1024usize))]
    #[arg(help_heading = "Every command")]
    threads: Option<usize>,
}

/// Aliens wander a map, and destroy the cities where they meet
#[derive(Parser)]
#[command(name = "invasion", version, after_help = EXAMPLES)]
struct Invasion {
    #[command(flatten)]
    args: InvasionArgs,
    #[command(flatten)]
    shared: Shared,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Run one invasion, and print the world before and after
    Start(start::StartArgs),
    /// Watch one invasion on its map, by default the big world
    Watch(watch::WatchArgs),
    /// Read a map, and report its counts, its shape and anything doubtful
    Check(check::CheckArgs),
    /// Turn a map, an edge list or GraphML into another of them, or into Graphviz
    Convert(convert::ConvertArgs),
    /// Make a map
    Generate(generate::GenerateArgs),
    /// How an invasion of one map is likely to go, sampled or exact
    Odds(odds::OddsArgs),
    /// What a change of rules or roads does, from the same invasions with and without it
    Compare(Box<compare::CompareArgs>),
    /// Rank the roads by what cutting each one does
    Roads(roads::RoadsArgs),
    /// Run many trials of many settings, and compare them
    Sweep(Box<sweep::SweepArgs>),
    /// Join the shards of a sweep into the file that one run would have written
    Merge(merge::MergeArgs),
    /// Search the numbers of cities and roads for the worlds that suit the aliens best
    Optimize(optimize::OptimizeArgs),
}

pub(in crate::cli) fn run(args: InvasionArgs, shared: &Shared, look: Look) -> Result<()> {
    if let Some(threads) = args.threads {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    }
    match args.command {
        None => print_help(Invasion::command()),
        Some(Command::Start(args)) => {
            start::run(&args, Bundled::Small, &shared.seed_or_fresh()?, look)
        }
        Some(Command::Watch(args)) => watch::run(args, shared.seed_or_fresh()?, look),
        Some(Command::Check(args)) => check::run(&args, look),
        Some(Command::Convert(args)) => convert::run(&args, look),
        Some(Command::Generate(args)) => generate::run(&args, &shared.seed_or_fresh()?, look),
        Some(Command::Odds(args)) => odds::run(&args, shared, look),
        Some(Command::Compare(args)) => compare::run(&args, shared, look),
        Some(Command::Roads(args)) => roads::run(&args, shared, look),
        Some(Command::Sweep(args)) => sweep::run(&args, shared, look),
        Some(Command::Merge(args)) => merge::run(&args, look),
        Some(Command::Optimize(args)) => optimize::run(&args, &shared.seed_or_fresh()?, look),
    }
}

pub(crate) fn program() -> Result<()> {
    let Invasion { mut args, shared } = parse(Invasion::command())?;
    if let Some(Command::Start(start)) = &mut args.command {
        start.timestamps.get_or_insert(true);
    }
    run(args, &shared, shared.look())
}

/// The command line of `invasion`.
pub(in crate::cli) fn description() -> clap::Command {
    Invasion::command()
}
