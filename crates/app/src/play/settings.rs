use oddsbox_table::Settings;

use crate::forms::parse::{set, show_or_off, show_switch, switch, within_or_off};
use crate::forms::{Choice, Flag, Input, MatchDraft, Setting};

/// What both games have, besides their players.
pub const MATCH_LENGTH: &[Setting<MatchDraft>] = &[
    Setting {
        key: "rounds",
        flag: Flag::new("rounds", "N|off"),
        label: "Rounds",
        help: "A fixed number, or off to play on until the match is won or you stop.",
        input: Input::Text,
        choices: || Choice::plain(["off", "1", "3", "5", "10"]),
        is_main: true,
        applies: |draft| draft.letters.is_none(),
        show: |draft| show_or_off(draft.rounds),
        read: |draft, text| set(&mut draft.rounds, within_or_off(Settings::ROUNDS, text)),
    },
    Setting {
        key: "real-dice",
        flag: Flag::switch("real-dice"),
        label: "Real dice",
        help: "People roll their own dice, and enter what they show.",
        input: Input::Switch,
        choices: Choice::switch,
        is_main: true,
        // While it is on it has its effect, and so must not be hidden.
        applies: |draft| {
            draft.real_dice || draft.letters.is_none() && draft.players.first_person().is_some()
        },
        show: |draft| show_switch(draft.real_dice),
        read: |draft, text| set(&mut draft.real_dice, switch(text)),
    },
];
