//! Takes a new or a saved match to a front end.

use anyhow::{Context, Result};
use clap::Args;
use oddsbox_chance::Seed;
use oddsbox_table::{Game, Players, Settings};

use super::shared::{fresh_seed, within};
use crate::terminal::art::DiceColor;
use crate::terminal::exit::usage;
use crate::terminal::output::{self, Look};
use crate::tui::{self, Start};
use crate::{home, line};

// The flags that both table games take. A doc comment here would replace their own in the help.
#[derive(Args, Debug)]
pub(super) struct SeatArgs {
    /// 1 to 6, or names and bots: Ann,Bob,bot:expert (also bot:novice, bot:casual, bot:perfect)
    #[arg(long, allow_negative_numbers = true)]
    players: Option<Players>,
    /// Play this many rounds without asking; in a Quackey match, at most this many [there: 20]
    #[arg(long, value_name = "N", value_parser = within(Settings::ROUNDS))]
    #[arg(allow_negative_numbers = true)]
    rounds: Option<u32>,
    /// People type what their own dice show
    #[arg(long)]
    real_dice: bool,
}

impl SeatArgs {
    /// A subcommand would ignore these, and so answer another question than the one asked.
    pub fn refuse_before_subcommand(&self) -> Result<()> {
        if self.players.is_some() || self.rounds.is_some() || self.real_dice {
            return Err(usage(
                "--players, --rounds and --real-dice are for playing; put a subcommand's flags \
                 after its name",
            ));
        }
        Ok(())
    }
}

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  oddsbox resume
  oddsbox resume box-7k2m")]
pub(super) struct ResumeArgs {
    /// The match, or the start of its id [default: the latest unfinished one]
    id: Option<String>,
    /// The colour of the dice
    #[arg(long, value_name = "COLOR", default_value = "red", ignore_case = true)]
    dice_color: DiceColor,
}

pub(super) fn start(seats: SeatArgs, game: Game, seed: Option<Seed>, look: Look) -> Result<()> {
    let store = home::store()
        .inspect_err(|error| output::warn(format_args!("{error:#} to have matches saved")))
        .ok();
    let ask_players = seats.players.is_none() && look.terminal && !look.json;
    let last_players =
        || Some(store.as_ref().filter(|_| ask_players)?.matches().0.pop()?.players().clone());
    let mut settings = Settings::new(seats.players.or_else(last_players).unwrap_or_default(), game);
    settings.rounds = seats.rounds;
    settings.real_dice = seats.real_dice;
    if ask_players && !look.plain {
        return tui::run(Start::Setup(settings.into(), seed), look);
    }
    let seed = seed.map_or_else(fresh_seed, Ok)?;
    if look.plain {
        line::start(settings, ask_players, seed, store.as_ref(), look)
    } else {
        tui::run(Start::Play(home::start(settings, seed, store.as_ref())?.into()), look)
    }
}

pub(super) fn resume(args: ResumeArgs, look: Look) -> Result<()> {
    let store = home::store()?;
    let latest = || {
        Some(
            home::matches(&store)
                .iter()
                .rfind(|record| record.winners().is_none())?
                .opening()
                .id
                .clone(),
        )
    };
    let id = args
        .id
        .or_else(latest)
        .context("no match is unfinished; start one with `oddsbox box` or `oddsbox quackey`")?;
    let (table, look) = (home::resume(&store, &id)?, Look { dice: args.dice_color, ..look });
    if look.plain { line::resume(table, look) } else { tui::run(Start::Play(table.into()), look) }
}
