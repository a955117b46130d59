use serde::{Deserialize, Serialize};

use crate::City;

pub(super) type Listener<'a> = &'a mut dyn FnMut(Event<'_>);

/// Something that happened on a turn. Within a turn, teleports come first, then traced moves, then
/// the fights in the map's order, then escapes. Aliens are numbered from 1, and come in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<'a> {
    Destroyed {
        turn: u32,
        city: City,
        aliens: &'a [u32],
    },
    Teleported {
        turn: u32,
        alien: u32,
        city: City,
    },
    /// An alien lost a life, and had another.
    Escaped {
        turn: u32,
        alien: u32,
        city: City,
    },
    MassTeleport {
        turn: u32,
    },
    /// A team outnumbered its enemies, and kept the city. `aliens` are the losers.
    Held {
        turn: u32,
        city: City,
        team: u32,
        aliens: &'a [u32],
    },
    /// An alien landed. Only a [traced](crate::Simulation::traced) invasion says so.
    Landed {
        turn: u32,
        alien: u32,
        city: City,
    },
    /// An alien took a road, or jumped in a mass teleport. Only a traced invasion says so.
    Moved {
        turn: u32,
        alien: u32,
        from: City,
        city: City,
    },
}

/// Why an invasion ended. The variants are in the order in which they are checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum End {
    Extinct,
    LastStanding,
    /// Nothing more can happen.
    Stalemate,
    TurnLimit,
}

impl End {
    pub(crate) const ALL: [Self; 4] =
        [Self::Extinct, Self::LastStanding, Self::Stalemate, Self::TurnLimit];
}

/// What became of the aliens. Unlike an [`End`], it tells those who can never meet again from those
/// who only ran out of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fate {
    Extinct,
    LastStanding,
    /// Enemies live, and no sequence of moves could bring any two together.
    Isolated,
    /// The last turn came while a fight was still possible.
    Undecided,
}

impl Fate {
    pub(crate) const ALL: [Self; 4] =
        [Self::Extinct, Self::LastStanding, Self::Isolated, Self::Undecided];
}

/// How an invasion ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    /// The last turn played.
    pub turn: u32,
    pub reason: End,
    pub aliens_left: u32,
    pub cities_left: u32,
    pub cities_destroyed: u32,
    /// The only team with survivors, if there is one.
    pub winning_team: Option<u32>,
    pub fate: Fate,
    /// The turn of the last fight, or 0 if there was none.
    pub last_fight: u32,
}

/// A living alien.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Alien {
    pub number: u32,
    pub city: City,
}

/// When and where the survivors became [isolated](Fate::Isolated).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CutOff {
    /// The first turn after which no enemies could meet.
    pub turn: u32,
    /// Where they were then, in order. One that had long wandered alone may be missing.
    pub places: Vec<Alien>,
}

/// What a finished invasion leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aftermath {
    pub outcome: Outcome,
    pub(super) survivors: Vec<u32>,
    pub(super) places: Vec<Alien>,
    pub(super) cut_off: Option<CutOff>,
    pub(super) standing: Vec<bool>,
}

impl Aftermath {
    /// The numbers of the living aliens, in order.
    pub fn survivors(&self) -> &[u32] {
        &self.survivors
    }

    /// Where the survivors ended, in order. An alien that can meet no enemy may be missing, because
    /// finishing saves the work of following it.
    pub fn places(&self) -> &[Alien] {
        &self.places
    }

    /// When and where the survivors were cut off from each other, if they were.
    pub fn cut_off(&self) -> Option<&CutOff> {
        self.cut_off.as_ref()
    }

    #[inline]
    pub fn stands(&self, city: City) -> bool {
        self.standing.get(city.index()) == Some(&true)
    }
}
