//! The definitions in a player's own list.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::text;
use crate::{Language, Word};

const SEPARATORS: [char; 5] = [',', ';', ':', '|', '\t'];
/// Those of them that are never part of a number.
const WALLS: [char; 3] = [';', '|', '\t'];

/// A list's text, which is read for definitions only once one is asked for.
#[derive(Clone, Default)]
pub(super) struct Glossary {
    text: String,
    language: Language,
    definitions: OnceLock<HashMap<Word, String>>,
}

impl Glossary {
    pub(super) fn new(text: &str, language: Language) -> Self {
        Self { text: text.into(), language, definitions: OnceLock::new() }
    }

    pub(super) fn get(&self, word: Word) -> Option<&str> {
        self.definitions
            .get_or_init(|| read(&self.text, self.language))
            .get(&word)
            .map(String::as_str)
    }
}

/// Of a word's several lines, the first with a definition counts.
fn read(text: &str, language: Language) -> HashMap<Word, String> {
    let mut definitions = HashMap::new();
    for (word, rest) in text::read(text, language).0 {
        if let Some(definition) = definition_in(rest) {
            definitions.entry(word).or_insert(definition);
        }
    }
    definitions
}

/// What follows a word, without Hunspell's flags, a column of numbers or a spreadsheet's quotes.
fn definition_in(mut rest: &str) -> Option<String> {
    if rest.starts_with('/') {
        rest = rest.trim_start_matches(|c: char| !c.is_whitespace());
    }
    rest = trim(rest);
    if is_numbers(rest) {
        return None;
    }

    // A count may have a column of its own on either side.
    if let Some((first, others)) = rest.split_once(WALLS)
        && is_numbers(first)
    {
        rest = trim(others);
    }
    if let Some((others, last)) = rest.rsplit_once(WALLS)
        && is_numbers(last)
    {
        rest = trim(others);
    }

    // A comma or a colon may instead be part of a number or a sentence.
    if let Some((first, others)) = split_first_column(rest)
        && is_numbers(first)
        && !others.starts_with(|c: char| c.is_ascii_digit())
    {
        rest = trim(others);
    }
    if let Some((others, last)) = rest.rsplit_once(SEPARATORS)
        && is_number(last)
        && !others.ends_with(|c: char| c.is_ascii_digit())
    {
        rest = trim(others);
    }

    let plain = match rest.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')) {
        Some(inner) => inner.replace("\"\"", "\""),
        None => rest.into(),
    };
    let words: Vec<&str> = plain.split_whitespace().collect();
    let definition = words.join(" ");
    let definition = definition.trim_start_matches(['-', '–', '—', '=', ' ']);
    (!definition.is_empty()).then(|| definition.into())
}

fn split_first_column(text: &str) -> Option<(&str, &str)> {
    match text.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"'),
        None => text.split_once(SEPARATORS),
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}

fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

fn is_numbers(text: &str) -> bool {
    text.split(is_padding).all(is_number)
}

/// As in `91`, `1.5e-6`, `"12'000"` and `3%`.
fn is_number(field: &str) -> bool {
    field.chars().all(|c| c.is_ascii_digit() || "+-.eE%'\"_".contains(c))
        && !field.trim_start_matches('"').starts_with(['e', 'E'])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_cat(text: &str) -> Option<String> {
        Glossary::new(text, Language::English).get(Word::new("cat").unwrap()).map(String::from)
    }

    #[test]
    fn the_text_after_a_word_is_its_definition() {
        for text in [
            "CAT\ta pet, small\r\nDOG\ta loyal pet",
            "cat a pet,  small",
            "cat: a pet, small",
            "cat - a pet, small",
            "\"cat\",\"a pet, small\",,",
            "cat;91;a pet, small",
            "cat\t1,200\ta pet, small",
            "cat|a pet, small|1,200",
            "cat;1 200;a pet, small",
            "cat,\"1,200\",\"a pet, small\"",
            "cat\ta pet, small\t0.5",
            "cat/SM a pet, small",
            "cat\ncat|a pet, small\ncat|a whip",
            "Cat\ta name\ncat\ta pet, small\ndog",
        ] {
            assert_eq!(of_cat(text).as_deref(), Some("a pet, small"), "{text:?}");
        }
    }

    #[test]
    fn a_definition_may_hold_numbers() {
        for definition in ["9 lives", "1,000 purrs", "lives: 9", "worth 1,000"] {
            for line in [format!("cat\t{definition}"), format!("cat\t91\t{definition}")] {
                assert_eq!(of_cat(&line).as_deref(), Some(definition));
            }
        }
    }

    #[test]
    fn numbers_and_flags_are_no_definition() {
        for text in
            ["cat", "cat 91", "cat,\"1,234\"", "cat\t1.5e-6\t12", "cat/SM", "cat;;", "dog x"]
        {
            assert_eq!(of_cat(text), None, "{text:?}");
        }
    }
}
