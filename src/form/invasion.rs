//! The invasion's form.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::ValueEnum;
use oddsbox_chance::Seed;
use oddsbox_invasion::{Blueprint, Generator, Landing, Map, Rules, Setup, Shape};
use strum::VariantNames;

use super::{Field, Form, OFF, in_a_form};
use crate::cli::shared::{decimal, within};
use crate::worlds::{Bundled, World};

/// Where an invasion's map comes from.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    Bundled(Bundled),
    Generated(Generator),
    File(PathBuf),
    /// With what to call it.
    Loaded(String, Arc<Map>),
}

/// All that one invasion needs.
#[derive(Clone, Debug)]
pub(crate) struct Campaign {
    pub source: Source,
    pub rules: Rules,
    pub seed: Seed,
}

impl Campaign {
    /// The map and what to call it. A generated one is the one that `generate` makes from the seed.
    pub(crate) fn map(&self) -> Result<(String, Arc<Map>)> {
        let named = |world: World| (world.name, Arc::new(world.map));
        Ok(match &self.source {
            Source::Bundled(which) => named(World::bundled(*which)?),
            Source::File(path) => named(World::load(path)?),
            Source::Generated(generator) => (
                format!("{} world", generator.blueprint().shape),
                Arc::new(generator.map(&self.seed)),
            ),
            Source::Loaded(name, map) => (name.clone(), map.clone()),
        })
    }
}

impl Form {
    pub(crate) fn for_invasion() -> Self {
        let usual = Setup::default();
        Self(vec![
            Field::choice(
                "Map",
                "A built-in world, or the shape of a generated one.",
                "big",
                ["big", "small"].iter().chain(Shape::VARIANTS),
            ),
            Field::file("Map file", "A map of your own, in place of that.", ""),
            Field::text(
                "Cities",
                "How many cities a generated world has.",
                48,
                &["24", "48", "400", "10000"],
            ),
            Field::text(
                "Roads",
                "Its mean number of roads out of a city, up to 4. Empty is the usual.",
                "",
                &["", "2", "2.5", "3", "4"],
            ),
            Field::text(
                "One-way share",
                "Its share of roads that have no road back, from 0 to 1.",
                0,
                &["0", "0.2", "0.5", "1"],
            ),
            Field::text(
                "Aliens",
                "How many land.",
                usual.aliens,
                &["4", "10", "20", "100", "1000"],
            ),
            Field::switch(
                "Advanced tech",
                "A trapped alien teleports to a city that has an exit.",
                usual.advanced_tech,
            ),
            Field::choice(
                "Landing",
                "Fight at once, hold a truce, or spread out to a city each.",
                usual.landing,
                Landing::VARIANTS,
            ),
            Field::text(
                "Lives",
                "An alien with a life left escapes from a fight.",
                usual.lives,
                &["1", "2", "3"],
            ),
            Field::text("Teams", "Team-mates do not fight each other.", OFF, &[OFF, "2", "3", "4"]),
            Field::text(
                "Mass teleport",
                "After this many turns without a fight, every alien jumps.",
                OFF,
                &[OFF, "10", "100"],
            ),
            Field::text(
                "Most turns",
                "The last turn that may be played.",
                usual.max_turns,
                &["100", "1000", "10000"],
            ),
            Field::seed(),
        ])
    }

    pub(crate) fn campaign(&self) -> Result<Campaign> {
        let mut setup = Setup::default();
        setup.aliens = self.read("aliens", within(Setup::ALIENS))?;
        setup.lives = self.read("lives", within(Setup::LIVES))?;
        setup.advanced_tech = self.is_on("advanced-tech")?;
        setup.landing = self.named("landing")?;
        setup.teams = self.read_optional("teams", within(Setup::TEAMS))?;
        setup.mass_teleport = self.read_optional("mass-teleport", within(Setup::QUIET_TURNS))?;
        setup.max_turns = self.read("most-turns", within(Setup::TURNS))?;
        Ok(Campaign { source: self.source()?, rules: setup.try_into()?, seed: self.seed()? })
    }

    fn source(&self) -> Result<Source> {
        match (self.text("map-file"), Bundled::from_str(self.text("map"), true)) {
            ("-", _) => {
                anyhow::bail!("Map file: the keyboard is in use, so name a file in place of -")
            }
            ("", Ok(which)) => Ok(Source::Bundled(which)),
            ("", Err(_)) => {
                let mut plan = Blueprint::default();
                plan.shape = self.named("map")?;
                plan.cities = self.read("cities", within(Blueprint::CITIES))?;
                plan.roads = self.read_optional("roads", decimal(Blueprint::ROADS))?;
                plan.one_way = self.read("one-way-share", decimal(Blueprint::ONE_WAY))?;
                Ok(Source::Generated(plan.try_into().map_err(in_a_form)?))
            }
            (path, _) => Ok(Source::File(path.into())),
        }
    }
}
