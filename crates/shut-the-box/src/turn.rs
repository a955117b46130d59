use crate::{Move, Rules, Tiles};

/// Why a roll or a move is refused. The variants are in the order in which they are checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Illegal {
    /// A roll where a move is due, or the other way round, or the turn is over.
    #[error("that is not what the turn needs now")]
    OutOfOrder,
    /// Not one of the allowed numbers of dice, which the variant holds.
    #[error("roll {} here", match .0 { [1] => "one die", [2] => "two dice", _ => "one die or two" })]
    DiceCount(&'static [u8]),
    #[error("a die shows 1 to 6, not {0}")]
    BadFace(u32),
    #[error("tile {0} can be shut only once")]
    RepeatedTile(u32),
    /// The tile is shut, or not in the box. The open ones follow.
    #[error("tile {0} is not open; choose from {1}")]
    NotOpen(u32, Tiles),
    /// What the tiles add up to, and the roll.
    #[error("that adds up to {0}, and the roll is {1}")]
    WrongSum(u8, u8),
    #[error("a move may shut at most {0} of the tiles")]
    TooManyTiles(u8),
}

/// One player's turn. Rolls are given to it, so playing is deterministic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    rules: Rules,
    open: Tiles,
    total: Option<u8>,
}

impl Turn {
    pub fn new(rules: Rules) -> Self {
        Self { rules, open: rules.start(), total: None }
    }

    pub fn open(self) -> Tiles {
        self.open
    }

    /// The roll that awaits a move, or that ended the turn.
    pub fn total(self) -> Option<u8> {
        self.total
    }

    /// The numbers of dice that the next roll may use, fewest first.
    pub fn dice_allowed(self) -> &'static [u8] {
        self.rules.dice_allowed(self.open)
    }

    /// The moves that fit the roll, highest tiles first.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        self.rules.moves(self.open, self.total.unwrap_or(0))
    }

    /// The score, once the box is shut or no move fits.
    pub fn score(self) -> Option<u32> {
        let stuck = self.total.is_some() && self.moves().next().is_none();
        (stuck || self.open.is_empty()).then(|| self.rules.score(self.open))
    }

    pub fn check_dice(self, count: usize) -> Result<u8, Illegal> {
        if self.total.is_some() || self.open.is_empty() {
            return Err(Illegal::OutOfOrder);
        }
        let allowed = self.dice_allowed();
        allowed
            .iter()
            .copied()
            .find(|&n| usize::from(n) == count)
            .ok_or(Illegal::DiceCount(allowed))
    }

    /// The turn after dice that show these faces.
    pub fn roll(self, faces: &[u32]) -> Result<Self, Illegal> {
        self.check_dice(faces.len())?;
        if let Some(&face) = faces.iter().find(|face| !(1..=6).contains(*face)) {
            return Err(Illegal::BadFace(face));
        }
        Ok(Self { total: Some(faces.iter().sum::<u32>() as u8), ..self })
    }

    pub fn check_move(self, tiles: &[u32]) -> Result<Move, Illegal> {
        let total = self.total.ok_or(Illegal::OutOfOrder)?;
        if let Some(at) = (0..tiles.len()).find(|&at| tiles[..at].contains(&tiles[at])) {
            return Err(Illegal::RepeatedTile(tiles[at]));
        }
        let mut chosen = Tiles::default();
        for &tile in tiles {
            let open = Tiles::single(tile).filter(|&single| self.open.covers(single));
            chosen.0 |= open.ok_or(Illegal::NotOpen(tile, self.open))?.0;
        }
        if chosen.sum() != total {
            return Err(Illegal::WrongSum(chosen.sum(), total));
        }
        match self.rules.setup().max_shut {
            Some(most) if !self.rules.small_enough(chosen) => Err(Illegal::TooManyTiles(most)),
            _ => Ok(Move(chosen)),
        }
    }

    pub fn shut(self, tiles: &[u32]) -> Result<Self, Illegal> {
        let chosen = self.check_move(tiles)?;
        Ok(Self { open: self.open.without(chosen.0), total: None, ..self })
    }
}
