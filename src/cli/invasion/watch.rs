//! `invasion watch`.

use anyhow::Result;
use clap::Args;
use oddsbox_chance::Seed;
use oddsbox_invasion::Simulation;

use super::flags::{MapArgs, RuleArgs};
use super::start::{self, StartArgs};
use crate::form::{Campaign, Source};
use crate::terminal::exit::usage;
use crate::terminal::output::Look;
use crate::tui;
use crate::worlds::{Bundled, World};

#[derive(Args, Debug)]
#[command(after_help = "Example:
  oddsbox invasion watch --numAliens 16 --teams 2 --lives 2

Without a full screen, it prints the events as `start` does.")]
pub(super) struct WatchArgs {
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
    let (rules, World { name, map, .. }) = (args.rules.rules()?, args.map.load(Bundled::Big)?);
    // A landing that cannot be made is the command line's fault, and is best said there.
    Simulation::new(&map, rules, &seed).map_err(usage)?;
    tui::run(
        tui::Start::Watch(Campaign { source: Source::Loaded(name, map.into()), rules, seed }),
        look,
    )
}
