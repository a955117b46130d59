//! The games of Shut the Box that people ask for by name.

use super::{BOX_RULES, BOX_TABLE};
use crate::forms::{MatchDraft, Setting, TableGame};
use crate::play::MATCH_LENGTH;

/// The keys of the rules that a named game settles. Players, stakes and dice are left alone.
const RULE_KEYS: [&str; 8] =
    ["tiles", "start", "one-die", "scoring", "most-a-move", "match", "out-at", "rounds"];

#[derive(Debug)]
pub struct NamedGame {
    /// Its value in a form.
    pub key: &'static str,
    pub label: &'static str,
    pub about: &'static str,
    /// Its rules that are not the usual ones, as their settings show them.
    changes: &'static [(&'static str, &'static str)],
}

pub const NAMED_GAMES: &[NamedGame] = &[
    NamedGame {
        key: "classic",
        label: "The classic",
        about: "Nine tiles. Win the most rounds.",
        changes: &[],
    },
    NamedGame {
        key: "pub",
        label: "Pub elimination",
        about: "Out at 45. The last player left wins.",
        changes: &[("match", "total"), ("out-at", "45")],
    },
    NamedGame {
        key: "golf",
        label: "Golf",
        about: "Nine rounds. The lowest total wins.",
        changes: &[("match", "total"), ("rounds", "9")],
    },
    NamedGame {
        key: "twelve",
        label: "Twelve tiles",
        about: "The big box, which is hard to shut.",
        changes: &[("tiles", "12")],
    },
    NamedGame {
        key: "three-down",
        label: "Three down",
        about: "A short game: 1, 2 and 3 start shut.",
        changes: &[("start", "4,5,6,7,8,9")],
    },
];

impl NamedGame {
    /// The game whose rules a draft has, if it has a name.
    pub(crate) fn of(draft: &MatchDraft) -> Option<&'static Self> {
        NAMED_GAMES.iter().find(|game| {
            let mut rules = settled_rules().filter(|rule| (rule.applies)(draft));
            rules.all(|rule| (rule.show)(draft) == game.value_of(rule))
        })
    }

    /// The key and the value of each rule that it settles.
    pub fn rules(&self) -> impl Iterator<Item = (&'static str, String)> {
        settled_rules().map(|rule| (rule.key, self.value_of(rule)))
    }

    fn value_of(&self, rule: &Setting<MatchDraft>) -> String {
        match self.changes.iter().find(|(key, _)| *key == rule.key) {
            Some(&(_, value)) => value.into(),
            None => (rule.show)(&MatchDraft::new(TableGame::Box)),
        }
    }
}

fn settled_rules() -> impl Iterator<Item = &'static Setting<MatchDraft>> {
    let all = BOX_RULES.iter().chain(BOX_TABLE).chain(MATCH_LENGTH);
    all.filter(|setting| RULE_KEYS.contains(&setting.key))
}
