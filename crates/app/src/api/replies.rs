//! The smaller replies.

use oddsbox_table::Game;
use serde::Serialize;

use super::Caller;
use crate::Failure;
use crate::boxes::{CardGoal, card};
use crate::forms::{Fields, GameName, Plan, filled};
use crate::text::Section;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hello {
    pub caller: Caller,
    pub has_server: bool,
}

/// The strategy card, to read or to print.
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

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Started {
    pub id: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Invitation {
    /// One for each way to reach the server, the likeliest first.
    pub links: Vec<Link>,
    /// Whether any of them works from another device.
    pub is_reachable: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Link {
    /// Which network it is on.
    pub label: String,
    pub url: String,
    /// Its QR code, as SVG.
    pub qr: String,
}
