//! The settings of Shut the Box and Quackey.

use oddsbox_quackey::{Language, RuleSet};
use oddsbox_shut_the_box::{Ante, MatchBy, OneDie, Scoring, Setup, Victory};
use oddsbox_table::{Coaching, QuackeySettings, Settings};
use strum::VariantNames;

use super::parse::{
    is_off, is_word, named, set, show_or_empty, show_or_off, show_switch, switch, tiles_or_all,
    typed, within, within_or_off,
};
use super::{Choice, DiceColor, Flag, Input, MatchDraft, Setting};
use crate::wording::join;

/// The key of the setting for a word list's language.
pub const LANGUAGE: &str = "language";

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
        help: "Scores add up, a total of this much is out, and the last one in wins. Pubs play to 45.",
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
        applies: |draft| draft.players.len() > 1,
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

/// The rules that the solver and the bots take too.
pub const QUACKEY_RULES: &[Setting<MatchDraft>] = &[
    Setting {
        key: "rules",
        flag: Flag::new("rules", "RULES"),
        label: "Rules",
        help: "Classic follows the dice game. Qky times each word, and fines a bad one.",
        input: Input::Choice,
        choices: || Choice::variants(RuleSet::label),
        is_main: false,
        applies: |_| true,
        show: |draft| draft.word_rules.to_string(),
        read: |draft, text| set(&mut draft.word_rules, named(text)),
    },
    Setting {
        key: "seconds",
        flag: Flag::new("time", "SECONDS|off"),
        label: "Seconds",
        help: "Usually 180 a play in classic, and 10 a word in qky. 60,180 gives each seat its own.",
        input: Input::Text,
        choices: || Choice::plain(["usual", "30", "60", "90", "300", "off"]),
        is_main: true,
        applies: |_| true,
        show: show_clocks,
        read: read_clocks,
    },
    Setting {
        key: "vulnerable",
        flag: Flag::switch("vulnerable"),
        label: "Vulnerable",
        help: "13 letters and no three-letter words, from the start.",
        input: Input::Switch,
        choices: Choice::switch,
        is_main: false,
        applies: |_| true,
        show: |draft| show_switch(draft.vulnerable),
        read: |draft, text| set(&mut draft.vulnerable, switch(text)),
    },
    Setting {
        key: "word-list",
        flag: Flag::new("word-list", "FILE"),
        label: "Word list",
        help: "A file with one word a line: English, German, Spanish, French or Swedish.",
        input: Input::File,
        choices: Vec::new,
        is_main: false,
        applies: |_| true,
        show: |draft| show_or_empty(draft.word_list.as_ref()),
        read: |draft, text| set(&mut draft.word_list, Ok((!text.is_empty()).then(|| text.into()))),
    },
    Setting {
        key: LANGUAGE,
        flag: Flag::new("language", "LANGUAGE"),
        label: "Language",
        help: "The word list's language, which decides its letters and the racks. Without one, the list \
               must look English.",
        input: Input::Choice,
        choices: || {
            [vec![Choice::new("", "Not chosen")], Choice::variants(Language::label)].concat()
        },
        is_main: false,
        applies: |draft| draft.word_list.is_some(),
        show: |draft| show_or_empty(draft.language),
        read: |draft, text| {
            set(&mut draft.language, (!text.is_empty()).then(|| named(text)).transpose())
        },
    },
];

/// What only a played match of Quackey has.
pub const QUACKEY_MATCH: &[Setting<MatchDraft>] = &[
    Setting {
        key: "same-rack",
        flag: Flag::switch("same-rack"),
        label: "Same rack",
        help: "Everyone plays one throw, all at once on their own devices, so luck decides nothing.",
        input: Input::Switch,
        choices: Choice::switch,
        is_main: true,
        applies: |draft| draft.players.len() > 1,
        show: |draft| show_switch(draft.same_rack),
        read: |draft, text| set(&mut draft.same_rack, switch(text)),
    },
    Setting {
        key: "target",
        flag: Flag::new("target", "POINTS"),
        label: "Target",
        help: "The total that wins a match.",
        input: Input::Text,
        choices: || Choice::plain([2000, 3000, 5000, 10_000]),
        is_main: true,
        applies: |draft| draft.players.len() > 1 && draft.letters.is_none(),
        show: |draft| draft.target.to_string(),
        read: |draft, text| set(&mut draft.target, within(QuackeySettings::TARGETS, text)),
    },
    Setting {
        key: "letters",
        flag: Flag::new("letters", "LETTERS"),
        label: "Letters",
        help: "One round on a rack of your own, of up to 64 letters.",
        input: Input::Text,
        choices: Vec::new,
        is_main: false,
        applies: |_| true,
        show: |draft| show_or_empty(draft.letters.as_ref()),
        read: |draft, text| set(&mut draft.letters, Ok((!text.is_empty()).then(|| text.into()))),
    },
];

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
        applies: |draft| draft.letters.is_none() && draft.players.first_person().is_some(),
        show: |draft| show_switch(draft.real_dice),
        read: |draft, text| set(&mut draft.real_dice, switch(text)),
    },
];

fn show_clocks(draft: &MatchDraft) -> String {
    if draft.seat_clocks.is_empty() {
        return draft.clock.map_or("usual".into(), show_or_off);
    }
    join(draft.seat_clocks.iter().copied().map(show_or_off), ",")
}

fn read_clocks(draft: &mut MatchDraft, text: &str) -> Result<(), String> {
    draft.seat_clocks.clear();
    if is_word(text, "usual") {
        return set(&mut draft.clock, Ok(None));
    }
    if !text.contains(',') {
        return set(&mut draft.clock, within_or_off(QuackeySettings::SECONDS, text).map(Some));
    }

    for clock in text.split(',') {
        if clock.trim().is_empty() {
            return Err("each seat needs its seconds or off, as in 60,180".into());
        }
        draft.seat_clocks.push(within_or_off(QuackeySettings::SECONDS, clock)?);
    }
    set(&mut draft.clock, Ok(Some(draft.seat_clocks[0])))
}
