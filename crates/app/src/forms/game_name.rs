//! The three games, and the settings that each has.

use serde::{Deserialize, Serialize};

use super::{MatchDraft, Setting, TableGame};
use crate::boxes::{BOX_RULES, BOX_TABLE, DICE_COLOR};
use crate::invasion::{INVASION_RULES, InvasionDraft, MAP_CHOICE, WORLD_RULES};
use crate::play::MATCH_LENGTH;
use crate::quackey::{QUACKEY_MATCH, QUACKEY_RULES};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum GameName {
    Box,
    Quackey,
    Invasion,
}

impl GameName {
    pub const ALL: [Self; 3] = [Self::Box, Self::Quackey, Self::Invasion];

    pub fn title(self) -> &'static str {
        match self {
            Self::Box => "Shut the Box",
            Self::Quackey => "Quackey",
            Self::Invasion => "Invasion",
        }
    }

    pub fn at_table(self) -> Option<TableGame> {
        match self {
            Self::Box => Some(TableGame::Box),
            Self::Quackey => Some(TableGame::Quackey),
            Self::Invasion => None,
        }
    }
}

impl From<TableGame> for GameName {
    fn from(game: TableGame) -> Self {
        match game {
            TableGame::Box => Self::Box,
            TableGame::Quackey => Self::Quackey,
        }
    }
}

pub(super) fn match_settings(
    game: TableGame,
) -> impl Iterator<Item = &'static Setting<MatchDraft>> {
    let groups: &[_] = match game {
        TableGame::Box => &[BOX_RULES, BOX_TABLE, DICE_COLOR, MATCH_LENGTH],
        TableGame::Quackey => &[QUACKEY_RULES, QUACKEY_MATCH, MATCH_LENGTH],
    };
    groups.iter().copied().flatten()
}

pub(super) fn invasion_settings() -> impl Iterator<Item = &'static Setting<InvasionDraft>> {
    let sizes = WORLD_RULES.iter().filter(|setting| setting.key != "shape");
    MAP_CHOICE.iter().chain(sizes).chain(INVASION_RULES)
}
