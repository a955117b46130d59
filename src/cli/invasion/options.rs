//! The flags that choose a map and the rules.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Arg, Args};
use oddsbox_app::invasion::{Bundled, MapFormat, MapReading, World};
use oddsbox_app::settings::{INVASION_RULES, InvasionDraft, Setting};
use oddsbox_invasion::Rules;

use crate::cli::flags::{Flags, Group};
use crate::cli::shared::one_of;
use crate::terminal::exit::usage;
use crate::terminal::output;
use crate::worlds;

#[derive(Args)]
pub(super) struct MapArgs {
    /// A map: one city a line, as in `Boston east=Berlin west=Honolulu`
    #[arg(long, short)]
    pub file: Option<PathBuf>,
    /// How that file is written [default: plain]
    #[arg(long, value_name = "FORMAT", requires = "file", conflicts_with = "map")]
    #[arg(value_parser = one_of::<MapFormat>(), ignore_case = true)]
    map_format: Option<MapFormat>,
    /// Give each road of an edge list a way back
    #[arg(long, requires = "file", conflicts_with = "map")]
    two_way: bool,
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
            Some(path) => {
                worlds::load(path, reading(self.map_format.unwrap_or_default(), self.two_way)?)?
            }
            None => self.map.unwrap_or(default).world(),
        };

        if self.strict && !world.warnings.is_empty() {
            bail!("{}\nMend the map, or leave out --strict.", world.located_warnings().join("\n"));
        }
        world.located_warnings().iter().for_each(output::warn);
        Ok(world)
    }
}

pub(super) fn reading(format: MapFormat, is_two_way: bool) -> Result<MapReading> {
    if is_two_way && format != MapFormat::Edges {
        return Err(usage(format!(
            "--two-way is for edge lists, and a {format} map gives each road's way itself; leave it out, or give --map-format edges"
        )));
    }
    Ok(MapReading { format, is_two_way })
}

pub(super) struct InvasionRules;

impl Group for InvasionRules {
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
