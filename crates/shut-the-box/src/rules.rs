use std::sync::LazyLock;

use oddsbox_chance::Complaint;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use crate::tiles::{MAX_TILE, Move, Tiles};

const MIN_TILES: u8 = 3;
const MAX_DIGIT_TILES: u8 = 9;
pub(crate) const MAX_ROLL: u8 = 12;

/// For each roll, every set of tiles that adds up to it, highest tiles first.
static SETS_BY_SUM: LazyLock<Vec<Vec<Tiles>>> = LazyLock::new(|| {
    let mut by_sum = vec![Vec::new(); usize::from(MAX_ROLL) + 1];
    for set in (1..=Tiles::up_to(MAX_TILE).0).rev().map(Tiles) {
        if let Some(sets) = by_sum.get_mut(usize::from(set.sum())) {
            sets.push(set);
        }
    }
    by_sum
});

/// When a player may roll one die in place of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum OneDie {
    /// By choice, once no tile above 6 is open.
    #[default]
    HighShut,
    /// By choice, once the open tiles add up to 6 or less.
    LowTotal,
    /// With no choice, once the open tiles add up to 6 or less.
    LowTotalForced,
    /// Always two dice.
    Never,
    /// With no choice, once no tile above 6 is open.
    HighShutForced,
}

/// How the tiles left open are scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Scoring {
    #[default]
    Sum,
    Count,
    /// The number that they spell: 1, 2 and 5 score 125.
    Digits,
}

/// Rules as they were asked for. They become [`Rules`] through `try_from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// The highest tile: 3 to 12.
    pub tiles: u8,
    pub one_die: OneDie,
    pub scoring: Scoring,
    /// The most tiles in one move, if there is a limit.
    pub max_shut: Option<u8>,
    /// The tiles that are open when a turn starts, unless all are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Tiles>,
}

impl Setup {
    pub const TILES: std::ops::RangeInclusive<u8> = MIN_TILES..=MAX_TILE;
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            tiles: 9,
            one_die: OneDie::default(),
            scoring: Scoring::default(),
            max_shut: None,
            start: None,
        }
    }
}

/// A checked set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Setup")]
pub struct Rules(Setup);

impl TryFrom<Setup> for Rules {
    type Error = Complaint;

    fn try_from(setup: Setup) -> Result<Self, Complaint> {
        let Setup { tiles, one_die: _, scoring, max_shut, start } = setup;
        let outside_box = start.unwrap_or_default().iter().find(|&tile| tile > tiles);
        let change = |cause: &str, key| Complaint::new(cause).text("; change ").setting(key);

        if !Setup::TILES.contains(&tiles) {
            let cause = format!("a box has {MIN_TILES} to {MAX_TILE} tiles, not {tiles}");
            Err(change(&cause, "tiles"))
        } else if scoring == Scoring::Digits && tiles > MAX_DIGIT_TILES {
            let cause =
                format!("scoring by digits takes up to {MAX_DIGIT_TILES} tiles, not {tiles}");
            Err(change(&cause, "tiles").text(" or ").setting("scoring"))
        } else if max_shut == Some(0) {
            Err(change("a move shuts at least 1 tile, so the limit cannot be 0", "most-a-move"))
        } else if start.is_some_and(Tiles::is_empty) {
            Err(change("a turn starts with at least 1 tile open", "start"))
        } else if let Some(tile) = outside_box {
            let cause = format!("a box of {tiles} tiles has no tile {tile} to start with");
            Err(change(&cause, "tiles").text(" or ").setting("start"))
        } else {
            Ok(Self(setup))
        }
    }
}

impl Rules {
    pub fn setup(self) -> Setup {
        self.0
    }

    pub fn all_tiles(self) -> Tiles {
        Tiles::up_to(self.0.tiles)
    }

    pub fn start(self) -> Tiles {
        self.0.start.unwrap_or(self.all_tiles())
    }

    /// The numbers of dice that may be rolled, fewest first.
    pub fn dice_allowed(self, open: Tiles) -> &'static [u8] {
        let high_are_shut = Tiles::up_to(6).covers(open);
        match self.0.one_die {
            OneDie::HighShut if high_are_shut => &[1, 2],
            OneDie::HighShutForced if high_are_shut => &[1],
            OneDie::LowTotal if open.sum() <= 6 => &[1, 2],
            OneDie::LowTotalForced if open.sum() <= 6 => &[1],
            OneDie::HighShut
            | OneDie::HighShutForced
            | OneDie::LowTotal
            | OneDie::LowTotalForced
            | OneDie::Never => &[2],
        }
    }

    pub fn possible_totals(self, open: Tiles) -> std::ops::RangeInclusive<u8> {
        let allowed = self.dice_allowed(open);
        allowed[0]..=6 * allowed[allowed.len() - 1]
    }

    /// The legal moves for a roll, highest tiles first.
    pub fn moves(self, open: Tiles, total: u8) -> impl Iterator<Item = Move> {
        let sets = SETS_BY_SUM.get(usize::from(total)).map_or(&[][..], Vec::as_slice);
        sets.iter()
            .filter(move |&&set| open.covers(set) && self.small_enough(set))
            .map(|&set| Move(set))
    }

    pub fn score(self, open: Tiles) -> u32 {
        match self.0.scoring {
            Scoring::Sum => open.sum().into(),
            Scoring::Count => open.count().into(),
            Scoring::Digits => {
                open.iter().fold(0, |n: u32, tile| n.saturating_mul(10).saturating_add(tile.into()))
            }
        }
    }

    pub(crate) fn small_enough(self, set: Tiles) -> bool {
        self.0.max_shut.is_none_or(|most| set.count() <= most)
    }
}

/// The rules as flags name them: "9 tiles, one die high-shut, scoring sum".
impl std::fmt::Display for Rules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Setup { tiles, one_die, scoring, max_shut, start } = self.0;
        write!(f, "{tiles} tiles, one die {one_die}, scoring {scoring}")?;
        if let Some(most) = max_shut {
            write!(f, ", at most {most} shut a move")?;
        }
        if let Some(start) = start {
            write!(f, ", start {start}")?;
        }
        Ok(())
    }
}
