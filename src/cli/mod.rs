//! Turns arguments into validated settings, and runs the one-shot commands.

mod boxes;
pub(crate) mod invasion;
mod manuals;
mod play;
pub(crate) mod quackey;
mod saved;
mod serve;
pub(crate) mod shared;

use std::io::Write;
use std::mem::ManuallyDrop;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::shared::Shared;
use crate::terminal::output;
use crate::tui;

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

// Building only the chosen subcommand's flags saves a good part of a short command's time.
#[derive(Subcommand, Debug)]
#[command(defer = true)]
enum Command {
    /// Shut the Box: dice and tiles for up to six, with wagers, bots and a coach
    Box(boxes::BoxArgs),
    /// Quackey: make words from a rack of letters against the clock
    Quackey(quackey::QuackeyArgs),
    /// Invasion: aliens wander a map, and destroy the cities where they meet
    Invasion(invasion::InvasionArgs),
    /// Go on with an unfinished match
    Resume(play::ResumeArgs),
    /// Show a match's log, with the coach's comments
    Review(saved::ReviewArgs),
    /// List the saved matches, the latest first
    History(saved::HistoryArgs),
    /// Show each player's lifetime figures
    Stats(saved::StatsArgs),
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
        None => tui::run(tui::Start::Menu, look),
        Some(Command::Box(args)) => boxes::run(args, &shared, look),
        Some(Command::Quackey(args)) => quackey::run(args, &shared, look),
        Some(Command::Invasion(args)) => invasion::run(args, &shared, look),
        Some(Command::Resume(args)) => play::resume(args, look),
        Some(Command::Review(args)) => saved::review(&args, look),
        Some(Command::History(args)) => saved::history(&args, look),
        Some(Command::Stats(_)) => saved::stats(look),
        Some(Command::Serve(args)) => serve::run(&args, !shared.no_animation, look),
        Some(Command::Completions(args)) => manuals::completions(&args, look),
        Some(Command::Man(args)) => manuals::man(&args, look),
    }
}

/// Reads the command line. Help, and any complaint about the line, end the program here.
fn parse<T: FromArgMatches>(command: clap::Command) -> Result<T> {
    // Freeing the description of every flag would only delay a short command.
    let error = match ManuallyDrop::new(command).try_get_matches_from_mut(std::env::args_os()) {
        Ok(matches) => return Ok(T::from_arg_matches(&matches)?),
        Err(error) => error,
    };
    // The line did not parse, so the flags that decide how to say so are looked for by hand.
    let words: Vec<_> =
        std::env::args_os().map(|word| word.to_string_lossy().to_lowercase()).collect();
    let line = words.join("=");
    let mut text = error.render().ansi().to_string();
    if line.contains("--color=never") || line.contains(char::is_control) {
        text = error.render().to_string().lines().map(|line| output::escape(line) + "\n").collect();
    } else if line.contains("--color=always") {
        anstream::ColorChoice::Always.write_global();
    }
    // With the stream gone, the status is all that is left to give.
    let _ = if error.use_stderr() {
        anstream::stderr().write_all(text.as_bytes())
    } else {
        output::stdout().write_all(text.as_bytes())
    };
    std::process::exit(error.exit_code())
}

fn print_help(mut command: clap::Command) -> Result<()> {
    Ok(write!(output::stdout(), "{}", command.render_help().ansi())?)
}
