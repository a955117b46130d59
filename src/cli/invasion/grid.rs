//! The flags of a sweep, each of which takes a list, and the settings that they make.

use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use oddsbox_invasion::lab::{Setting, Terrain};
use oddsbox_invasion::{Blueprint, Landing, Setup, Shape};

use super::flags::{MapArgs, Optional, QUIET_TURNS, or_off, quiet_turns};
use super::generate::generator;
use super::values::{MAX_SETTINGS, Values, values};
use crate::cli::shared::{decimal, named, within};
use crate::terminal::exit::usage;
use crate::terminal::output;
use crate::worlds::Bundled;

const SKIPS_NAMED: usize = 10;

#[derive(Args, Debug)]
#[command(
    next_help_heading = "Settings: each takes a list (a,b) or an inclusive range (10..100:10)"
)]
pub(super) struct GridArgs {
    /// Generate a world for each trial: random, grid or torus
    #[arg(long, value_parser = values(named::<Shape>), conflicts_with_all = ["file", "map"])]
    shape: Option<Values<Shape>>,
    /// The cities of a generated world [default: 100]
    #[arg(long, value_name = "N", value_parser = values(within(Blueprint::CITIES)))]
    #[arg(conflicts_with_all = ["file", "map"])]
    cities: Option<Values<u32>>,
    /// Its mean number of roads out of a city
    #[arg(long, value_name = "MEAN", value_parser = values(decimal(Blueprint::ROADS)))]
    #[arg(conflicts_with_all = ["file", "map"])]
    roads: Option<Values<f64>>,
    /// Its share of roads that have no road back
    #[arg(long, value_name = "SHARE", value_parser = values(decimal(Blueprint::ONE_WAY)))]
    #[arg(conflicts_with_all = ["file", "map"])]
    one_way: Option<Values<f64>>,
    /// How many aliens land
    #[arg(long = "numAliens", short = 'n', visible_alias = "aliens")]
    #[arg(alias = "num-aliens", value_name = "N", default_value = "10")]
    #[arg(value_parser = values(within(Setup::ALIENS)))]
    aliens: Values<u32>,
    /// Whether a trapped alien teleports
    #[arg(long = "advancedTech", visible_alias = "advanced-tech")]
    #[arg(value_name = "BOOL", default_value = "false", num_args = 0..=1)]
    #[arg(default_missing_value = "true", value_parser = values(truth))]
    advanced_tech: Values<bool>,
    /// On turn 0: fight, truce or spread
    #[arg(long, default_value = "fight", value_parser = values(named::<Landing>))]
    landing: Values<Landing>,
    /// How many fights it takes to kill an alien
    #[arg(long, value_name = "N", default_value = "1", value_parser = values(within(Setup::LIVES)))]
    lives: Values<u32>,
    /// How many teams, or off
    #[arg(long, value_name = "N", default_value = "off")]
    #[arg(value_parser = values(or_off(Setup::TEAMS)))]
    teams: Values<Optional>,
    /// The turns without a fight before all jump, or off
    #[arg(long, value_name = "N", default_value = "off", num_args = 0..=1)]
    #[arg(default_missing_value = QUIET_TURNS, value_parser = values(quiet_turns))]
    mass_teleport: Values<Optional>,
    /// The last turn that may be played
    #[arg(long, value_name = "N", default_value = "10000")]
    #[arg(value_parser = values(within(Setup::TURNS)))]
    max_turns: Values<u32>,
}

fn truth(text: &str) -> Result<bool, String> {
    text.to_lowercase().parse().map_err(|_| "it takes true or false".into())
}

/// Every way of taking one of `values` into one of `partial`.
fn cross<S: Copy, T: Copy>(
    partial: Vec<S>,
    values: &[T],
    set: impl Fn(&mut S, T),
) -> Result<Vec<S>> {
    let count = partial.len() * values.len();
    if count > MAX_SETTINGS {
        return Err(usage(format!(
            "the flags make at least {count} settings, past the limit of {MAX_SETTINGS}; take \
             larger steps"
        )));
    }
    let with = |mut setting: S, &value: &T| {
        set(&mut setting, value);
        setting
    };
    Ok(partial
        .into_iter()
        .flat_map(|setting| values.iter().map(move |value| (setting, value)))
        .map(|(setting, value)| with(setting, value))
        .collect())
}

impl GridArgs {
    /// The settings in their fixed order. Impossible ones are named on standard error and left out.
    pub fn settings(&self, map: &MapArgs) -> Result<Vec<Setting>> {
        let generated = self.shape.is_some()
            || self.cities.is_some()
            || self.roads.is_some()
            || self.one_way.is_some();
        let map = if generated { None } else { Some(Arc::new(map.load(Bundled::Small)?.map)) };
        let (mut settings, mut skipped) = (Vec::new(), Vec::new());
        for (plan, setup) in self.combinations()? {
            let made = || -> Result<Setting> {
                let terrain = match &map {
                    Some(map) => Terrain::Map(map.clone()),
                    None => Terrain::Generated(generator(
                        plan.shape,
                        plan.cities,
                        plan.roads,
                        plan.one_way,
                    )?),
                };
                Ok(Setting::new(terrain, setup.try_into()?)?)
            };
            match made() {
                Ok(setting) => settings.push(setting),
                Err(error) => skipped.push(error.to_string()),
            }
        }
        name_skipped(skipped, settings.is_empty())?;
        Ok(settings)
    }

    fn combinations(&self) -> Result<Vec<(Blueprint, Setup)>> {
        let mut all = vec![(Blueprint::default(), Setup::default())];
        if let Some(shapes) = &self.shape {
            all = cross(all, &shapes.0, |both, shape| both.0.shape = shape)?;
        }
        if let Some(cities) = &self.cities {
            all = cross(all, &cities.0, |both, cities| both.0.cities = cities)?;
        }
        if let Some(roads) = &self.roads {
            all = cross(all, &roads.0, |both, roads| both.0.roads = Some(roads))?;
        }
        if let Some(shares) = &self.one_way {
            all = cross(all, &shares.0, |both, share| both.0.one_way = share)?;
        }
        all = cross(all, &self.aliens.0, |both, aliens| both.1.aliens = aliens)?;
        all = cross(all, &self.advanced_tech.0, |both, tech| both.1.advanced_tech = tech)?;
        all = cross(all, &self.landing.0, |both, landing| both.1.landing = landing)?;
        all = cross(all, &self.lives.0, |both, lives| both.1.lives = lives)?;
        all = cross(all, &self.teams.0, |both, teams| both.1.teams = teams.0)?;
        all = cross(all, &self.mass_teleport.0, |both, quiet| both.1.mass_teleport = quiet.0)?;
        cross(all, &self.max_turns.0, |both, turns| both.1.max_turns = turns)
    }
}

/// Warns of the settings that cannot be run, and fails if they are all there is.
pub(super) fn name_skipped(mut reasons: Vec<String>, nothing_left: bool) -> Result<()> {
    let skipped = reasons.len();
    let mut seen = std::collections::HashSet::new();
    reasons.retain(|reason| seen.insert(reason.clone()));
    if let Some(reason) = reasons.first().filter(|_| nothing_left) {
        return Err(usage(format!("no setting is possible: {reason}")));
    }
    reasons
        .iter()
        .take(SKIPS_NAMED)
        .for_each(|reason| output::warn(format_args!("skipped: {reason}")));
    if reasons.len() > SKIPS_NAMED {
        output::warn(format_args!("{skipped} impossible settings are skipped in all"));
    }
    Ok(())
}
