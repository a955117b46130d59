//! The strategy card, to read or to print.

use oddsbox_table::Game;
use serde::Serialize;

use super::Fields;
use super::setup::filled;
use crate::Failure;
use crate::settings::{GameName, Plan};
use crate::wording::Section;
use crate::wording::boxes::{CardGoal, card};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CardScreen {
    sections: Vec<Section>,
}

impl CardScreen {
    /// `fields` are those of the game's set-up form.
    pub fn of(fields: &Fields, goal: CardGoal) -> Result<Self, Failure> {
        if let Plan::Match { settings, .. } = filled(GameName::Box, fields)?.plan()?
            && let Game::Box(game) = settings.game
        {
            return Ok(Self { sections: card(game.rules, goal) });
        }
        Err(Failure::invalid("only Shut the Box has a card"))
    }
}
