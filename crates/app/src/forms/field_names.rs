//! Errors as a form gives them.

use super::game_name::{GameName, invasion_settings, match_settings};
use crate::Failure;

/// A game crate's error names the flags that mend it. This names the form's fields instead.
pub fn in_form_words(game: GameName, error: impl ToString) -> Failure {
    let names: Vec<_> = match game.at_table() {
        Some(game) => match_settings(game).map(|s| (s.flag.name, s.label, s.key)).collect(),
        None => invasion_settings().map(|s| (s.flag.name, s.label, s.key)).collect(),
    };
    let mut failure = Failure::invalid(error.to_string());
    for (flag, label, key) in names {
        let flag = format!("--{flag}");
        // One flag may begin with another, as --map-format does.
        let is_whole = |&(at, _): &(usize, &str)| {
            let after = &failure.message[at + flag.len()..];
            !after.starts_with(|c: char| c == '-' || c.is_alphanumeric())
        };
        let places: Vec<usize> =
            failure.message.rmatch_indices(&flag).filter(is_whole).map(|(at, _)| at).collect();
        for at in places {
            failure.message.replace_range(at..at + flag.len(), label);
            failure.field.get_or_insert(key);
        }
    }
    failure
}

pub(super) fn blame(key: &'static str, label: &str, cause: impl std::fmt::Display) -> Failure {
    Failure { field: Some(key), ..Failure::invalid(format!("{label}: {cause}")) }
}
