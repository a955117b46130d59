//! `invasion watch`.

use anyhow::Result;
use clap::Args;
use oddsbox_app::invasion::Bundled;
use oddsbox_chance::Seed;
use oddsbox_invasion::Simulation;

use super::options::{MapArgs, RuleArgs};
use super::start::{self, StartArgs};
use crate::cli::shared::within;
use crate::storage::home;
use crate::terminal::output::Look;
use crate::{platform, tui};

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox invasion watch --numAliens 16 --teams 2 --lives 2
  oddsbox invasion watch --seed 7 --turn 12

Without a full screen, it prints all the events as `start` does.")]
pub(super) struct WatchArgs {
    /// Open paused at this turn; with --seed, the command shows anyone the same moment
    #[arg(long, value_name = "N", value_parser = within(0..=u32::MAX))]
    #[arg(allow_negative_numbers = true)]
    turn: Option<u32>,
    #[command(flatten)]
    map: MapArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub(super) fn run(args: WatchArgs, seed: Seed, look: Look) -> Result<()> {
    if look.plain {
        return start::run(
            &StartArgs::events_only(args.map, args.rules),
            Bundled::Big,
            &seed,
            look,
        );
    }

    let rules = args.rules.rules()?;
    let world = args.map.load(Bundled::Big)?;
    // A landing that cannot be made is the command line's fault, and is best said there.
    Simulation::new(&world.map, rules, &seed)?;

    let app = platform::app(home::data_folder().ok());
    tui::run(app, tui::Start::Watch { world, rules, seed, turn: args.turn }, look)
}
