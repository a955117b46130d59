use serde::{Deserialize, Serialize};

use crate::City;

/// Something that happened on a turn. Within a turn, teleports come first, then the fallen cities
/// in the map's order, then escapes. Aliens are numbered from 1, and come in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are named for what they are")]
pub enum Event<'a> {
    /// Enemies met in a city, and it fell.
    #[non_exhaustive]
    Destroyed { turn: u32, city: City, aliens: &'a [u32] },
    /// A trapped alien used its advanced technology.
    #[non_exhaustive]
    Teleported { turn: u32, alien: u32, city: City },
    /// An alien lost a life, and had another.
    #[non_exhaustive]
    Escaped { turn: u32, alien: u32, city: City },
    /// Every alien jumped to a random city.
    #[non_exhaustive]
    MassTeleport { turn: u32 },
}

/// Why an invasion ended. The variants are in the order in which they are checked.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum End {
    /// No alien is left.
    Extinct,
    /// One alien or one team is left.
    LastStanding,
    /// Nothing more can happen.
    Stalemate,
    /// The last turn was played.
    TurnLimit,
}

impl End {
    pub(crate) const ALL: [Self; 4] =
        [Self::Extinct, Self::LastStanding, Self::Stalemate, Self::TurnLimit];
}

/// How an invasion ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The last turn played.
    pub turn: u32,
    /// Why it was the last.
    pub reason: End,
    /// How many aliens live.
    pub aliens_left: u32,
    /// How many cities stand.
    pub cities_left: u32,
    /// How many fell.
    pub cities_destroyed: u32,
    /// The only team with survivors, if there is one.
    pub winning_team: Option<u32>,
}

/// A living alien.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Alien {
    /// Its number, from 1.
    pub number: u32,
    /// Where it is.
    pub city: City,
}

/// What a finished invasion leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aftermath {
    /// How it ended.
    pub outcome: Outcome,
    pub(super) survivors: Vec<u32>,
    pub(super) standing: Vec<bool>,
}

impl Aftermath {
    /// The numbers of the living aliens, in order.
    pub fn survivors(&self) -> &[u32] {
        &self.survivors
    }

    /// Whether a city stands.
    #[inline]
    pub fn stands(&self, city: City) -> bool {
        self.standing.get(city.index()) == Some(&true)
    }
}
