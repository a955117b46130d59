//! The flags that choose a map and the rules.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args};
use oddsbox_invasion::{Landing, Rules, Setup};

use crate::cli::shared::{one_of, within};
use crate::terminal::exit::usage;
use crate::terminal::output;
use crate::worlds::{Bundled, World};

/// The quiet turns of a bare `--mass-teleport`.
pub(super) const QUIET_TURNS: &str = "100";

#[derive(Args, Debug)]
pub(super) struct MapArgs {
    /// A map: one city a line, as in `Boston east=Berlin west=Honolulu`
    #[arg(long, short)]
    pub file: Option<PathBuf>,
    /// A built-in map
    #[arg(long, conflicts_with = "file", ignore_case = true)]
    map: Option<Bundled>,
    /// Treat a map's warnings as errors
    #[arg(long)]
    strict: bool,
}

impl MapArgs {
    /// Reads the map, and reports its warnings on standard error.
    pub fn load(&self, default: Bundled) -> Result<World> {
        let world = self
            .file
            .as_deref()
            .map_or_else(|| World::bundled(self.map.unwrap_or(default)), World::load)?;
        if self.strict && !world.warnings.is_empty() {
            bail!("{}\nMend the map, or leave out --strict.", world.located_warnings().join("\n"));
        }
        world.located_warnings().iter().for_each(output::warn);
        Ok(world)
    }
}

/// A count that can be `off`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Optional(pub Option<u32>);

pub(super) fn or_off(
    limits: RangeInclusive<u32>,
) -> impl Fn(&str) -> Result<Optional, String> + Clone {
    move |text| match text.trim().to_lowercase().as_str() {
        "off" | "false" | "none" => Ok(Optional(None)),
        _ => within(limits.clone())(text)
            .map(|count| Optional(Some(count)))
            .map_err(|limits| limits + ", or off"),
    }
}

pub(super) fn quiet_turns(text: &str) -> Result<Optional, String> {
    or_off(Setup::QUIET_TURNS)(if text.eq_ignore_ascii_case("true") { QUIET_TURNS } else { text })
}

#[derive(Args, Debug)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleArgs {
    /// How many aliens land
    #[arg(long = "numAliens", short = 'n', visible_alias = "aliens")]
    #[arg(alias = "num-aliens", value_name = "N", default_value = "10")]
    #[arg(value_parser = within(Setup::ALIENS), allow_negative_numbers = true)]
    aliens: u32,
    /// A trapped alien teleports to a city that has an exit
    #[arg(long = "advancedTech", visible_alias = "advanced-tech")]
    #[arg(value_name = "BOOL", default_value = "false", action = ArgAction::Set, num_args = 0..=1)]
    #[arg(default_missing_value = "true", value_parser = BoolishValueParser::new())]
    #[arg(hide_possible_values = true)]
    advanced_tech: bool,
    /// On turn 0: fight at once, hold a truce, or spread out to a city each
    #[arg(long, default_value = "fight", value_parser = one_of::<Landing>(), ignore_case = true)]
    landing: Landing,
    /// How many fights it takes to kill an alien; until then it escapes
    #[arg(long, value_name = "N", default_value = "1", value_parser = within(Setup::LIVES))]
    #[arg(allow_negative_numbers = true)]
    lives: u32,
    /// Deal the aliens to teams, whose members do not fight each other
    #[arg(long, value_name = "N", default_value = "off", value_parser = or_off(Setup::TEAMS))]
    #[arg(allow_negative_numbers = true)]
    teams: Optional,
    /// After N turns without a fight (100, if bare), every alien jumps to a random city
    #[arg(long, value_name = "N", default_value = "off", num_args = 0..=1)]
    #[arg(default_missing_value = QUIET_TURNS, value_parser = quiet_turns)]
    #[arg(allow_negative_numbers = true)]
    mass_teleport: Optional,
    /// The last turn that may be played
    #[arg(long, value_name = "N", default_value = "10000", value_parser = within(Setup::TURNS))]
    #[arg(allow_negative_numbers = true)]
    max_turns: u32,
}

impl RuleArgs {
    pub fn rules(&self) -> Result<Rules> {
        let mut setup = Setup::default();
        setup.aliens = self.aliens;
        setup.advanced_tech = self.advanced_tech;
        setup.landing = self.landing;
        setup.lives = self.lives;
        setup.teams = self.teams.0;
        setup.mass_teleport = self.mass_teleport.0;
        setup.max_turns = self.max_turns;
        setup.try_into().map_err(usage)
    }
}
