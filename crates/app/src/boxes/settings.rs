//! The settings of Shut the Box.

use oddsbox_shut_the_box::{Ante, MatchBy, OneDie, Scoring, Setup, Victory};
use oddsbox_table::Coaching;
use strum::VariantNames;

use crate::forms::parse::{
    is_off, named, set, show_or_off, tiles_or_all, typed, within, within_or_off,
};
use crate::forms::{Choice, DiceColor, Flag, Input, MatchDraft, Setting};
use crate::text::join;

/// The rules that the solver takes too.
pub const BOX_RULES: &[Setting<MatchDraft>] = &[
    Setting {
        key: "tiles",
        flag: Flag::new("tiles", "N"),
        label: "Tiles",
        help: "The highest tile, from 3 to 12. Nine is the classic box.",
        input: Input::Choice,
        choices: || Choice::plain(Setup::TILES),
        is_main: true,
        applies: |_| true,
        show: |draft| draft.box_rules.tiles.to_string(),
        read: |draft, text| set(&mut draft.box_rules.tiles, within(Setup::TILES, text)),
    },
    Setting {
        key: "start",
        flag: Flag::new("start", "TILES|all"),
        label: "Start with",
        help: "The tiles that are open when a turn starts, such as 4,5,6,7,8,9 or 4-9.",
        input: Input::Text,
        choices: || {
            vec![
                Choice::new("all", "Every tile"),
                Choice::new("4,5,6,7,8,9", "Three down: 4 to 9"),
                Choice::new("1,3,5,7,9", "Odd tiles: 1, 3, 5, 7, 9"),
            ]
        },
        is_main: false,
        applies: |_| true,
        show: |draft| draft.box_rules.start.map_or("all".into(), |start| join(start.iter(), ",")),
        read: |draft, text| set(&mut draft.box_rules.start, tiles_or_all(text)),
    },
    Setting {
        key: "one-die",
        flag: Flag::new("one-die", "WHEN"),
        label: "One die",
        help: "When one die may be rolled in place of two.",
        input: Input::Choice,
        choices: || Choice::variants(OneDie::label),
        is_main: false,
        applies: |_| true,
        show: |draft| draft.box_rules.one_die.to_string(),
        read: |draft, text| set(&mut draft.box_rules.one_die, named(text)),
    },
    Setting {
        key: "scoring",
        flag: Flag::new("scoring", "HOW"),
        label: "Scoring",
        help: "How the tiles left open are scored. Digits take up to 9 tiles.",
        input: Input::Choice,
        choices: || Choice::variants(Scoring::label),
        is_main: false,
        applies: |_| true,
        show: |draft| draft.box_rules.scoring.to_string(),
        read: |draft, text| set(&mut draft.box_rules.scoring, named(text)),
    },
    Setting {
        key: "most-a-move",
        flag: Flag::new("max-shut", "N|off"),
        label: "Most a move",
        help: "The most tiles that one move may shut.",
        input: Input::Text,
        choices: || Choice::plain(["off", "1", "2", "3", "4"]),
        is_main: false,
        applies: |_| true,
        show: |draft| show_or_off(draft.box_rules.max_shut),
        read: |draft, text| {
            set(&mut draft.box_rules.max_shut, within_or_off(1..=*Setup::TILES.end(), text))
        },
    },
];

/// What only a played match of Shut the Box has.
pub const BOX_TABLE: &[Setting<MatchDraft>] = &[
    Setting {
        key: "match",
        flag: Flag::new("match", "BY"),
        label: "Match goes to",
        help: "What wins the match. For a total, every seat plays every round.",
        input: Input::Choice,
        choices: || Choice::variants(MatchBy::label),
        is_main: true,
        applies: |draft| draft.out_at.is_none(),
        show: |draft| draft.match_by.to_string(),
        read: |draft, text| set(&mut draft.match_by, named(text)),
    },
    Setting {
        key: "out-at",
        flag: Flag::new("out-at", "N|off"),
        label: "Out at",
        help: "Scores add up, a total of this much is out, and the last player left wins. Pubs play to 45.",
        input: Input::Text,
        choices: || Choice::plain(["off", "45", "100"]),
        is_main: true,
        applies: |_| true,
        show: |draft| show_or_off(draft.out_at),
        read: |draft, text| set(&mut draft.out_at, within_or_off(Victory::OUT_AT, text)),
    },
    Setting {
        key: "ante",
        flag: Flag::new("ante", "AMOUNT|off"),
        label: "Ante",
        help: "Play money that each seat stakes on a round, such as 5 or 2.50.",
        input: Input::Text,
        choices: || Choice::plain(["off", "1", "5", "10"]),
        is_main: true,
        // A stake would hold for anybody who joined, and so must not be hidden.
        applies: |draft| draft.players.len() > 1 || draft.ante != Ante::default(),
        show: |draft| show_or_off((draft.ante != Ante::default()).then(|| draft.ante.money())),
        read: |draft, text| {
            let is_none = text.trim().is_empty() || is_off(text);
            set(&mut draft.ante, if is_none { Ok(Ante::default()) } else { typed(text) })
        },
    },
    Setting {
        key: "coach",
        flag: Flag::new("coach", "WHEN"),
        label: "Coach",
        help: "When the coach, who knows perfect play, speaks up.",
        input: Input::Choice,
        choices: || Choice::variants(Coaching::label),
        is_main: false,
        applies: |_| true,
        show: |draft| draft.coach.to_string(),
        read: |draft, text| {
            set(&mut draft.coach, if is_off(text) { Ok(Coaching::Off) } else { named(text) })
        },
    },
];

pub const DICE_COLOR: &[Setting<MatchDraft>] = &[Setting {
    key: "dice-colour",
    flag: Flag { aliases: &["dice-colour"], ..Flag::new("dice-color", "COLOR") },
    label: "Dice colour",
    help: "The colour of the dice.",
    input: Input::Choice,
    choices: || Choice::plain(DiceColor::VARIANTS),
    is_main: false,
    applies: |_| true,
    show: |draft| draft.dice_color.to_string(),
    read: |draft, text| set(&mut draft.dice_color, named(text)),
}];
