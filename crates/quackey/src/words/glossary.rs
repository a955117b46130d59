//! The definitions in a player's own list.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::cells::{SEPARATORS, Splitter, is_number, is_tag, is_word};
use super::{text, zyzzyva};
use crate::word::SHORTEST;
use crate::{Language, Word};

/// Chinese and Japanese, which begin here, put no spaces between words.
const FIRST_UNSPACED_LETTER: char = '\u{2e80}';

/// A list's text, which is read for definitions only once one is asked for.
#[derive(Clone, Default)]
pub(super) struct Glossary {
    text: String,
    language: Language,
    definitions: OnceLock<HashMap<Word, String>>,
}

impl Glossary {
    pub(super) fn new(text: String, language: Language) -> Self {
        Self { text, language, definitions: OnceLock::new() }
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
    let mut splitters = SEPARATORS.map(Splitter::new);
    let mut definitions = HashMap::new();
    let mut lone_words = HashMap::new();
    for (word, rest) in text::read(text, language).0 {
        let cells = cells_after_word(rest, &mut splitters);
        if let Some(prose) = cells.iter().find_map(|cell| prose_in(cell)) {
            definitions.entry(word).or_insert(prose);
        } else if let Some(lone) = cells.into_iter().rfind(|cell| is_plain_word(cell)) {
            lone_words.entry(word).or_insert(lone);
        }
    }

    // One word is a short definition in a list of definitions. Elsewhere it is a lemma or a label.
    if definitions.len() >= lone_words.len() {
        for (word, lone) in lone_words {
            definitions.entry(word).or_insert(lone);
        }
    }
    definitions
}

/// The columns that follow a word and its Hunspell flags. What follows the word parts them.
fn cells_after_word(mut rest: &str, splitters: &mut [Splitter; SEPARATORS.len()]) -> Vec<String> {
    if rest.starts_with('/') {
        rest = rest.trim_start_matches(|c: char| !c.is_whitespace());
    }
    rest = rest.trim_start_matches([' ', ':']);
    let kind = SEPARATORS.iter().position(|&separator| rest.starts_with(separator)).unwrap_or(0);
    let separator = SEPARATORS[kind];

    let mut cells: Vec<String> = Vec::new();
    for cell in splitters[kind].padded(rest) {
        // A comma or a semicolon may instead be part of a sentence.
        let goes_on = cell.starts_with(' ') && !is_label(cell.trim());
        match cells.last_mut() {
            Some(last) if goes_on && matches!(separator, ',' | ';') && is_prose(last) => {
                last.push(separator);
                last.push_str(&cell);
            }
            _ => cells.push(cell),
        }
    }
    cells.iter().map(|cell| tidy(cell)).collect()
}

/// With single spaces, and without a dash before it or quotes round it.
fn tidy(cell: &str) -> String {
    let text = cell.split_whitespace().collect::<Vec<_>>().join(" ");
    let text = text.trim_start_matches(['-', '–', '—', '=', ' ']);
    text.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(text).into()
}

fn prose_in(cell: &str) -> Option<String> {
    match zyzzyva::without_marks(cell) {
        Some(plain) => plain.contains(char::is_alphabetic).then(|| tidy(&plain)),
        None => is_prose(cell).then(|| cell.into()),
    }
}

/// Several words, which are more than a word with its tags and counts.
fn is_prose(cell: &str) -> bool {
    if cell.chars().any(|c| c >= FIRST_UNSPACED_LETTER && c.is_alphabetic()) {
        return true;
    }

    let parts: Vec<&str> = cell.split_whitespace().collect();
    let is_worded = |part: &&&str| !is_label(part) && part.contains(char::is_alphabetic);
    let words: Vec<&&str> = parts.iter().filter(is_worded).collect();
    match words[..] {
        // "A pet" and "9 lives" are prose, and "chat NOM 12" is not.
        [word] => parts.len() == 2 && word.len() >= SHORTEST && !is_tag(parts[1]),
        _ => words.iter().any(|word| word.len() >= SHORTEST),
    }
}

fn is_label(text: &str) -> bool {
    is_number(text) || is_tag(text)
}

fn is_plain_word(cell: &str) -> bool {
    is_word(cell) && !is_tag(cell) && cell.len() >= SHORTEST && cell.contains(char::is_lowercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_cat(text: &str) -> Option<String> {
        Glossary::new(text.into(), Language::English)
            .get(Word::new("cat").unwrap())
            .map(String::from)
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
            "cat,noun,a pet, small,91",
            "cat\tNOM\ta pet, small\tkat",
            "CAT a pet, small [n -S]",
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
    fn tags_are_no_definition() {
        for rest in [
            "\tNOM",
            ",noun,12",
            " n.",
            " NOM m s 57.7",
            " cat NN 12",
            "\tka\tcat\tNOM\tm\t57.7\tind:pre:3s;",
            "\tXYZ\ndog\ta loyal pet",
            " [n CATS]",
            " [n -S] / [v -TED]",
        ] {
            assert_eq!(of_cat(&format!("cat{rest}")), None, "{rest:?}");
        }
    }

    #[test]
    fn one_word_is_a_definition_only_among_definitions() {
        assert_eq!(of_cat("cat\tfeline\ndog\ta loyal pet").as_deref(), Some("feline"));
        assert_eq!(of_cat("cat\tanimal\ndog\tanimal"), None);
    }

    #[test]
    fn zyzzyvas_references_are_shown_as_their_words() {
        for (rest, shown) in [
            ("<kit=v> [v]", "kit"),
            ("{one=adj} [adj]", "one"),
            ("a small {feline=n} [n -S] / to hoist [v -TED, -S]", "a small feline / to hoist"),
            ("less <than> one [sic], or a<b", "less <than> one [sic], or a<b"),
        ] {
            assert_eq!(of_cat(&format!("CAT {rest}")).as_deref(), Some(shown));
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
