//! `challenge`: sending a friend the same dice or rack, and playing theirs.

use std::io::Write;

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use oddsbox_app::App;
use oddsbox_app::challenge::ChallengeLink;
use oddsbox_app::names::is_unnamed;
use oddsbox_app::records::{HistoryFilter, Records};
use oddsbox_app::text::Section;
use oddsbox_table::Seat;

use super::players::PlayerArg;
use super::saved;
use crate::line;
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::output::{self, Look, Typed, print_json};
use crate::tui::{self, Start};

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox challenge make
  oddsbox challenge play CODE --player Bob")]
pub(super) struct ChallengeArgs {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the code with which a friend plays the dice or rack that you played alone
    #[command(after_help = "Example:\n  oddsbox challenge make box-7k2m --round 2")]
    Make {
        /// The match, or the start of its id [default: your latest]
        id: Option<String>,
        /// Which of its rounds [default: the last that is over]
        #[arg(long, value_name = "N")]
        round: Option<u32>,
        #[command(flatten)]
        player: PlayerArg,
    },
    /// Play a friend's challenge, and then see the two games side by side
    #[command(after_help = "Example:\n  oddsbox challenge play CODE --player Bob")]
    Play {
        /// The whole link, or the code at its end
        link: String,
        #[command(flatten)]
        player: PlayerArg,
    },
}

pub(super) fn run(args: ChallengeArgs, look: Look) -> Result<()> {
    let app = saved::app()?;
    match args.command {
        Command::Make { id, round, player } => make(&app, id, round, player, look),
        Command::Play { link, player } => play(&app, &link, player, look),
    }
}

fn make(
    app: &App,
    id: Option<String>,
    round: Option<u32>,
    player: PlayerArg,
    look: Look,
) -> Result<()> {
    let (player, records) = player.name(app, look)?;
    let record = app.read(&id.map_or_else(|| latest_match(&records, &player), Ok)?)?;
    let link = records.make_challenge(&record, round, Some(&player))?;
    if look.json {
        return print_json(&link);
    }

    // The code has standard output to itself, so that a script can take it.
    writeln!(output::stdout(), "{}", link.code)?;
    eprintln!("{}\n{}", link.message, ChallengeLink::HOW_TO_PLAY);
    let name = record.players().name(Seat::FIRST);
    if is_unnamed(&name) {
        eprintln!(
            "Every device has a {name}, so your friend sees you as Anonymous. To be named, run \
             `oddsbox players rename \"{name}\" NAME` and make the code again."
        );
    }
    Ok(())
}

fn latest_match(records: &Records, player: &str) -> Result<String> {
    let own = HistoryFilter { player: Some(player.into()), ..HistoryFilter::default() };
    let latest = records.listed(&own).next();
    let latest =
        latest.with_context(|| format!("{player} has no match yet; play a round alone first"))?;
    Ok(records.journal_name(latest).into())
}

fn play(app: &App, link: &str, player: PlayerArg, look: Look) -> Result<()> {
    // A reply is for whoever sent the challenge, and has nothing to play.
    let (player, _) = player.name_or(app, look, |records| app.challenger_of(records, link))?;
    let welcome = app.welcome(link, Some(&player), app.today())?;
    let accepted = app.accept(link, &player, app.today())?;

    if accepted.is_played {
        let comparisons = app.comparisons(&app.read(&accepted.id)?);
        let comparison = comparisons.iter().find(|one| one.code == accepted.code);
        let comparison = comparison.context("the two games cannot be compared")?;
        if look.json {
            return print_json(&Typed { kind: "challenge", fields: comparison });
        }
        return print_blocks(comparison.sections().into_iter().map(Block::from));
    }

    let session = app.reopen(&accepted.id)?.into_new();
    let welcome = Section::new(welcome.title, welcome.sentences);
    if !look.plain {
        return tui::run(app.clone(), Start::Challenge(session.into(), welcome), look);
    }
    if !look.json {
        print_blocks([Block::from(welcome)])?;
        writeln!(output::stdout())?;
    }
    line::play(app, session, look)
}
