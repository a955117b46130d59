use std::fmt;

use serde::{Deserialize, Serialize};

pub(crate) const MAX_TILE: u8 = 12;

/// A set of tiles, listed lowest first. Of two sets, the one with the highest tiles is greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
#[serde(into = "Vec<u8>", try_from = "Vec<u8>")]
pub struct Tiles(pub(crate) u16);

impl Tiles {
    pub(crate) fn up_to(highest: u8) -> Self {
        Self((1 << highest) - 1)
    }

    /// The set of one tile, if a box can have that tile.
    pub(crate) fn single(tile: u32) -> Option<Self> {
        (1..=MAX_TILE.into()).contains(&tile).then(|| Self(1 << (tile - 1)))
    }

    pub fn contains(self, tile: u8) -> bool {
        Self::single(tile.into()).is_some_and(|tile| self.covers(tile))
    }

    /// The tiles, lowest first.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = u8> {
        (1..=MAX_TILE).filter(move |tile| self.0 >> (tile - 1) & 1 == 1)
    }

    /// Whether there are no tiles: for the open ones, whether the box is shut.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn sum(self) -> u8 {
        self.iter().sum()
    }

    pub(crate) fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(crate) fn covers(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl From<Tiles> for Vec<u8> {
    fn from(tiles: Tiles) -> Self {
        tiles.iter().collect()
    }
}

impl TryFrom<Vec<u8>> for Tiles {
    type Error = String;

    fn try_from(tiles: Vec<u8>) -> Result<Self, String> {
        tiles.into_iter().try_fold(Self(0), |set, tile| match Self::single(tile.into()) {
            Some(single) => Ok(Self(set.0 | single.0)),
            None => Err(format!("no box has a tile {tile}")),
        })
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&join(self.iter(), " "))
    }
}

/// The tiles shut on one roll, listed highest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<u8>")]
pub struct Move(pub(crate) Tiles);

impl Move {
    pub fn tiles(self) -> Tiles {
        self.0
    }

    /// The tiles as [`Turn::shut`](crate::Turn::shut) takes them.
    pub fn numbers(self) -> Vec<u32> {
        self.0.iter().rev().map(u32::from).collect()
    }
}

impl From<Move> for Vec<u8> {
    fn from(chosen: Move) -> Self {
        chosen.0.iter().rev().collect()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&join(self.0.iter().rev(), "+"))
    }
}

fn join(tiles: impl Iterator<Item = u8>, separator: &str) -> String {
    tiles.map(|tile| tile.to_string()).collect::<Vec<_>>().join(separator)
}
