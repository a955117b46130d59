//! One field of a form.

use oddsbox_shut_the_box::MAX_PLAYERS;
use oddsbox_table::{Level, Players};
use serde::Serialize;

use super::{Choice, Input, Setting};
use crate::boxes::NAMED_GAMES;
use crate::names;

pub(super) const SEAT_KEYS: [&str; MAX_PLAYERS] =
    ["seat-1", "seat-2", "seat-3", "seat-4", "seat-5", "seat-6"];
/// The field that sets all the rules of Shut the Box at once, and otherwise only reflects them.
pub(super) const NAMED_GAME_KEY: &str = "named-game";

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Field {
    pub key: &'static str,
    pub label: String,
    pub help: &'static str,
    pub input: Input,
    pub value: String,
    pub choices: Vec<Choice>,
    pub is_main: bool,
    /// Whether it makes any difference, given the other fields.
    pub applies: bool,
    /// Whether its value is not the usual one.
    pub is_changed: bool,
}

pub(super) fn field<D>(setting: &Setting<D>, draft: &D, usual: &D) -> Field {
    let value = (setting.show)(draft);
    Field {
        key: setting.key,
        label: setting.label.into(),
        help: setting.help,
        input: setting.input,
        choices: (setting.choices)(),
        is_main: setting.is_main,
        applies: (setting.applies)(draft),
        is_changed: value != (setting.show)(usual),
        value,
    }
}

pub(super) fn named_game_field() -> Field {
    Field {
        key: NAMED_GAME_KEY,
        label: "Game".into(),
        help: "",
        input: Input::Choice,
        value: String::new(),
        choices: NAMED_GAMES.iter().map(|game| Choice::new(game.key, game.label)).collect(),
        is_main: true,
        applies: true,
        is_changed: false,
    }
}

pub(super) fn seat_field(players: &Players, seat: usize) -> Field {
    let number = seat + 1;
    let value = players.get(seat).map_or(String::new(), |player| match player.bot() {
        Some(level) => bot_name(level),
        None => player.name().into(),
    });

    let mut choices =
        vec![Choice::new("", "Nobody"), Choice::new(names::unnamed(number), "A person")];
    for bot in Choice::variants(Level::label) {
        choices.push(Choice::new(bot_name(bot.value), bot.label));
    }

    Field {
        key: SEAT_KEYS[seat],
        label: format!("Seat {number}"),
        help: "A name, a bot, or nobody.",
        input: Input::Seat,
        value,
        choices,
        is_main: true,
        applies: true,
        is_changed: false,
    }
}

pub(crate) fn bot_name(level: impl std::fmt::Display) -> String {
    format!("bot:{level}")
}
