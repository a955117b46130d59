use std::ops::RangeInclusive;

use oddsbox_chance::Complaint;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

/// What happens on turn 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Landing {
    #[default]
    Fight,
    /// Nobody fights until turn 1.
    Truce,
    /// Aliens reposition so that each has a city to itself.
    Spread,
}

/// How team-mates in one city move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Allies {
    /// Each goes its own way.
    #[default]
    Pass,
    /// Those who begin a turn together make the same move, or the same teleport.
    Band,
}

/// What comes of enemies meeting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Enemies {
    /// The city falls, and each alien in it loses a life.
    #[default]
    Destroy,
    /// A team with more aliens there than any other keeps the city, and loses nothing.
    Outnumber,
}

/// Rules as they were asked for. They become [`Rules`] through `try_from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub aliens: u32,
    /// Whether a trapped alien teleports to a standing city that has an exit.
    pub advanced_tech: bool,
    pub landing: Landing,
    /// How many fights it takes to kill an alien. Until then it escapes to a random city.
    pub lives: u32,
    /// How many teams the aliens are dealt to. With none, all are enemies.
    pub teams: Option<u32>,
    /// After this many turns without a fight, every alien jumps to a random city.
    pub mass_teleport: Option<u32>,
    /// The last turn that may be played.
    pub max_turns: u32,
    /// How team-mates in one city move. Any choice but the default needs teams.
    #[serde(skip_serializing_if = "is_default")]
    pub allies: Allies,
    /// What comes of enemies meeting. Any choice but the default needs teams.
    #[serde(skip_serializing_if = "is_default")]
    pub enemies: Enemies,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Setup {
    pub const ALIENS: RangeInclusive<u32> = 1..=10_000_000;
    pub const LIVES: RangeInclusive<u32> = 1..=1000;
    pub const TEAMS: RangeInclusive<u32> = 2..=1000;
    pub const QUIET_TURNS: RangeInclusive<u32> = 1..=1_000_000_000;
    pub const TURNS: RangeInclusive<u32> = 0..=1_000_000_000;
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            aliens: 10,
            advanced_tech: false,
            landing: Landing::default(),
            lives: 1,
            teams: None,
            mass_teleport: None,
            max_turns: 10_000,
            allies: Allies::default(),
            enemies: Enemies::default(),
        }
    }
}

fn check_range(
    key: &'static str,
    value: u32,
    limits: RangeInclusive<u32>,
) -> Result<(), Complaint> {
    if limits.contains(&value) {
        return Ok(());
    }
    Err(Complaint::out_of_range(key, value, *limits.start(), *limits.end()))
}

fn needs_teams(key: &'static str, choice: impl std::fmt::Display) -> Complaint {
    let cause = Complaint::about(key).text(format!(" {choice} needs teams; give "));
    cause.setting("teams").text(" a number, such as 2")
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Setup")]
pub struct Rules(pub(crate) Setup);

impl TryFrom<Setup> for Rules {
    type Error = Complaint;

    fn try_from(setup: Setup) -> Result<Self, Complaint> {
        check_range("aliens", setup.aliens, Setup::ALIENS)?;
        check_range("lives", setup.lives, Setup::LIVES)?;
        check_range("most-turns", setup.max_turns, Setup::TURNS)?;
        setup.teams.map_or(Ok(()), |teams| check_range("teams", teams, Setup::TEAMS))?;
        setup
            .mass_teleport
            .map_or(Ok(()), |quiet| check_range("mass-teleport", quiet, Setup::QUIET_TURNS))?;

        if setup.teams.is_none() && setup.allies == Allies::Band {
            return Err(needs_teams("allies", setup.allies));
        }
        if setup.teams.is_none() && setup.enemies == Enemies::Outnumber {
            return Err(needs_teams("enemies", setup.enemies));
        }
        Ok(Self(setup))
    }
}

impl Rules {
    pub fn setup(self) -> Setup {
        self.0
    }

    /// An alien's team, if there are teams. Both count from 1.
    pub fn team(self, alien: u32) -> Option<u32> {
        self.0.teams.map(|teams| alien.saturating_sub(1) % teams + 1)
    }

    /// A number that an alien shares only with its friends.
    pub(crate) fn side(self, alien: u32) -> u32 {
        self.team(alien).unwrap_or(alien)
    }

    /// Whether an alien can ever get somewhere other than by road.
    pub(crate) fn allow_jumps(self) -> bool {
        self.0.advanced_tech || self.0.lives > 1 || self.0.mass_teleport.is_some()
    }

    pub(crate) fn check_room(self, cities: usize) -> Result<(), Complaint> {
        let Setup { aliens, landing, .. } = self.0;
        if landing != Landing::Spread || aliens as usize <= cities {
            return Ok(());
        }

        let cause = format!("{aliens} aliens cannot each have one of {cities} cities; lower ");
        Err(Complaint::new(cause).setting("aliens").text(" or change ").setting("landing"))
    }
}
