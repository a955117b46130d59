//! Everything that a screen can be asked, and the words for it.

use oddsbox_table::Ask;
use serde::Serialize;

use crate::boxes::dice;
use crate::forms::TableGame;
use crate::text::join;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Question {
    /// It is for the table, or for somebody else, to act.
    Wait,
    Roll {
        dice: Vec<u8>,
    },
    /// The faces of real dice.
    Faces {
        dice: Vec<u8>,
    },
    Tiles {
        total: u8,
        moves: Vec<TileMove>,
    },
    Ready,
    Rack {
        size: usize,
    },
    Word,
    /// A guest's play that the host may not see, and so can only end.
    Finish,
    Again,
    /// A turn or a round is over, and the next begins at a press.
    Close,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TileMove {
    /// The highest first.
    pub tiles: Vec<u32>,
    /// For the button that plays it.
    pub label: String,
}

impl Question {
    pub fn of(ask: &Ask, real_dice: bool) -> Self {
        match ask {
            Ask::Roll { dice_allowed, .. } if real_dice => {
                Self::Faces { dice: dice_allowed.to_vec() }
            }
            Ask::Roll { dice_allowed, .. } => Self::Roll { dice: dice_allowed.to_vec() },
            Ask::Tiles { total, moves, .. } => {
                let moves = moves.iter().map(|one| TileMove::of(one.numbers()));
                Self::Tiles { total: *total, moves: moves.collect() }
            }
            Ask::Ready => Self::Ready,
            Ask::Rack { size } => Self::Rack { size: *size },
            Ask::Word { letters, .. } if letters.is_empty() => Self::Finish,
            Ask::Word { .. } => Self::Word,
            Ask::Again => Self::Again,
        }
    }

    /// The tiles of a roll's only move, which need no picking.
    pub fn only_move(&self) -> Option<&[u32]> {
        let Self::Tiles { moves, .. } = self else { return None };
        let [only] = &moves[..] else { return None };
        Some(&only.tiles)
    }

    /// As it is put to this player, unless it is no question.
    pub(super) fn put_to(&self, player: &str, game: TableGame) -> Option<String> {
        Some(match self {
            Self::Roll { dice: counts } => match counts[..] {
                [1] => format!("{player}, roll one die."),
                [_] => format!("{player}, roll the dice."),
                _ => format!("{player}, roll two dice, or just one."),
            },
            Self::Faces { .. } => format!("{player}, roll your own dice."),
            Self::Tiles { total, .. } => match self.only_move() {
                Some(tiles) => format!("{player}, only {} makes {total}.", join(tiles, "+")),
                None => format!("{player}, pick tiles that add up to {total}."),
            },
            Self::Ready => format!("{player}, are you ready?"),
            Self::Rack { size } => format!("{player}, roll {size} dice and type them."),
            Self::Again if game == TableGame::Box => "Another round?".into(),
            Self::Again => "Another rack?".into(),
            Self::Wait | Self::Word | Self::Finish | Self::Close | Self::Over => return None,
        })
    }

    /// What the main button says, until something has been picked.
    pub(super) fn button(&self, game: TableGame) -> String {
        match self {
            Self::Wait => "Waiting…".into(),
            Self::Roll { dice: counts } => format!("Roll {}", dice(*counts.last().unwrap_or(&2))),
            Self::Faces { .. } => "Enter the roll".into(),
            Self::Tiles { total, .. } => format!("Pick tiles that make {total}"),
            Self::Ready | Self::Rack { .. } => "Start".into(),
            Self::Word => "Enter".into(),
            Self::Finish => "End their turn".into(),
            Self::Again if game == TableGame::Box => "Next round".into(),
            Self::Again => "Another rack".into(),
            Self::Close => "All correct: go on".into(),
            Self::Over => "Play again".into(),
        }
    }
}

impl TileMove {
    fn of(mut tiles: Vec<u32>) -> Self {
        tiles.sort_unstable_by(|a, b| b.cmp(a));
        Self { label: format!("Shut {}", join(&tiles, " + ")), tiles }
    }
}
