//! The `oddsbox` program and its subcommands.

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use super::parse::{parse, print_help};
use super::shared::Shared;
use super::{
    boxes, challenge, history, history_edits, invasion, manuals, play, players, quackey, review,
    serve, stats, transfer,
};

/// Three games of chance that know their own odds
#[derive(Parser)]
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

// Building only the chosen subcommand's flags saves a good part of a short command's time.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Shut the Box: dice and tiles for up to six, with wagers, bots and a coach
    Box(boxes::BoxArgs),
    /// Quackey: make words from a rack of letters against the clock
    Quackey(quackey::QuackeyArgs),
    /// Invasion: aliens wander a map, and destroy the cities where they meet
    Invasion(invasion::InvasionArgs),
    /// Send a friend the dice or rack that you played, or play theirs
    Challenge(challenge::ChallengeArgs),
    /// Go on with an unfinished match
    Resume(play::ResumeArgs),
    /// Show a match's log, with the coach's comments
    Review(review::ReviewArgs),
    /// List the saved matches, the latest first
    History(history::HistoryArgs),
    /// Remove a match from every list and figure, or bring it back
    Delete(history_edits::DeleteArgs),
    /// Choose which way counts, of a match that was played in two places
    Keep(history_edits::KeepArgs),
    /// List the players, say who is playing, or change a name
    Players(players::PlayersArgs),
    /// Show each player's lifetime figures
    Stats(stats::StatsArgs),
    /// Save all of your records as one file, for a browser or another machine
    Export(transfer::ExportArgs),
    /// Take in the records of an export
    Import(transfer::ImportArgs),
    /// Play in a browser, on one screen or on each player's own phone
    Serve(serve::ServeArgs),
    /// Print a script that completes commands in a shell
    Completions(manuals::CompletionsArgs),
    /// Print the man page, or save one for every command
    Man(manuals::ManArgs),
}

pub(crate) fn oddsbox() -> Result<()> {
    let Oddsbox { command, shared } = parse(Oddsbox::command())?;
    let look = shared.look();
    match command {
        None if look.plain => print_help(Oddsbox::command()),
        None => play::menu(look),
        Some(Command::Box(args)) => boxes::run(args, &shared, look),
        Some(Command::Quackey(args)) => quackey::run(args, &shared, look),
        Some(Command::Invasion(args)) => invasion::run(args, &shared, look),
        Some(Command::Challenge(args)) => challenge::run(args, look),
        Some(Command::Resume(args)) => play::resume(args, look),
        Some(Command::Review(args)) => review::run(&args, look),
        Some(Command::History(args)) => history::run(&args, look),
        Some(Command::Delete(args)) => history_edits::delete(&args, look),
        Some(Command::Keep(args)) => history_edits::keep(&args, look),
        Some(Command::Players(args)) => players::run(args, look),
        Some(Command::Stats(_)) => stats::run(look),
        Some(Command::Export(args)) => transfer::export(&args, look),
        Some(Command::Import(args)) => transfer::import(&args, look),
        Some(Command::Serve(args)) => serve::run(&args, !shared.no_animation, look),
        Some(Command::Completions(args)) => manuals::completions(&args, programs(), look),
        Some(Command::Man(args)) => manuals::man(&args, programs(), look),
    }
}

fn programs() -> [clap::Command; 3] {
    [Oddsbox::command(), invasion::description(), quackey::description()]
}
