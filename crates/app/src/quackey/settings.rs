//! The settings of Quackey.

use oddsbox_quackey::{Language, RuleSet};
use oddsbox_table::QuackeySettings;

use crate::forms::parse::{
    is_word, named, set, show_or_empty, show_or_off, show_switch, switch, within, within_or_off,
};
use crate::forms::{Choice, Flag, Input, MatchDraft, Setting};
use crate::text::join;

/// The key of the setting for a word list.
pub const WORD_LIST: &str = "word-list";
/// The key of the setting for a word list's language.
pub const LANGUAGE: &str = "language";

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
        help: "The usual clock is three minutes, or ten seconds a word under the qky rules. \
               For a handicap, give each seat its own, as in 60,180.",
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
        key: WORD_LIST,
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
        help: "Everyone has the same letters, so luck decides nothing.",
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
