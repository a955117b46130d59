//! The flags that choose a map and the rules.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Arg, Args};
use oddsbox_app::forms::Setting;
use oddsbox_app::invasion::{Bundled, INVASION_RULES, InvasionDraft, World};
use oddsbox_invasion::Rules;

use super::reading::ReadingArgs;
use crate::cli::flags::{FlagGroup, Flags};
use crate::cli::shared::one_of;
use crate::terminal::exit::usage;
use crate::terminal::output;

// A struct that flattens another gets no group of its own arguments, so this one names them.
#[derive(Args)]
#[group(args = ["file", "map", "strict"])]
#[command(mut_group("ReadingArgs", |group| group.requires("file").conflicts_with("map")))]
pub(super) struct MapArgs {
    /// A map: one city a line, as in `Boston east=Berlin`, or an edge list, GraphML or Matrix Market
    #[arg(long, short)]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingArgs,
    /// A built-in map
    #[arg(long, conflicts_with = "file", value_parser = one_of::<Bundled>(), ignore_case = true)]
    map: Option<Bundled>,
    /// Treat a map's warnings as errors
    #[arg(long)]
    strict: bool,
}

impl MapArgs {
    /// Reads the map, and reports its warnings on standard error.
    pub fn load(&self, default: Bundled) -> Result<World> {
        let world = match &self.file {
            Some(path) => self.reading.load(path)?,
            None => self.map.unwrap_or(default).world(),
        };

        if self.strict && !world.warnings.is_empty() {
            bail!("{}\nMend the map, or leave out --strict.", world.located_warnings().join("\n"));
        }
        world.located_warnings().iter().for_each(output::warn);
        Ok(world)
    }
}

pub(super) struct InvasionRules;

impl FlagGroup for InvasionRules {
    type Draft = InvasionDraft;
    const SETTINGS: &[Setting<InvasionDraft>] = INVASION_RULES;

    fn adjust(arg: Arg) -> Arg {
        arg.help_heading("Rules")
    }
}

pub(super) type RuleArgs = Flags<InvasionRules>;

impl RuleArgs {
    pub(super) fn rules(&self) -> Result<Rules> {
        let mut draft = InvasionDraft::default();
        self.read_into(&mut draft)?;
        draft.setup.try_into().map_err(usage)
    }
}
