//! Reads word lists as people save them.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::Word;

/// In the order of preference when two are as frequent.
#[derive(Clone, Copy)]
enum Case {
    Lower,
    Upper,
    Title,
}

/// Typed text as the rules see it: trimmed, in lower case, without accents.
pub fn fold(text: &str) -> String {
    without_accents(text.trim()).to_lowercase()
}

/// The words in the prevailing case, and how many other entries there were.
pub(super) fn read(text: &str) -> (Vec<Word>, usize) {
    in_prevailing_case(text, |word, _| word)
}

/// The same words, each with the rest of its line.
pub(super) fn words_with_rests(text: &str) -> Vec<(Word, &str)> {
    in_prevailing_case(text, |word, rest| (word, rest)).0
}

fn in_prevailing_case<'a, T>(text: &'a str, keep: impl Fn(Word, &'a str) -> T) -> (Vec<T>, usize) {
    let mut by_case = [Vec::new(), Vec::new(), Vec::new()];
    let mut total = 0;
    for (_, line) in entries(text) {
        total += 1;
        let (field, rest) = split_first_field(line);
        if let Some((case, word)) = read_field(field) {
            by_case[case as usize].push(keep(word, rest));
        }
    }
    let words = by_case.into_iter().rev().max_by_key(Vec::len).unwrap_or_default();
    let skipped = total - words.len();
    (words, skipped)
}

/// The lines that are not blank, each with its number.
pub(super) fn entries(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(str::trim_start)).filter(|(_, line)| !line.is_empty())
}

fn split_first_field(line: &str) -> (&str, &str) {
    let end = line.find(|c: char| c.is_whitespace() || matches!(c, '/' | ',' | ';' | ':' | '|'));
    line.split_at(end.unwrap_or(line.len()))
}

fn read_field(field: &str) -> Option<(Case, Word)> {
    let letters = without_accents(field.trim_matches(['"', '\u{feff}', '\u{200b}']));
    if let Some(word) = Word::new(&letters) {
        return Some((Case::Lower, word));
    }
    let word = Word::new(&letters.to_ascii_lowercase())?;
    match letters.bytes().filter(u8::is_ascii_uppercase).count() {
        capitals if capitals == letters.len() => Some((Case::Upper, word)),
        1 if letters.starts_with(char::is_uppercase) => Some((Case::Title, word)),
        _ => None,
    }
}

fn without_accents(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        text.into()
    } else {
        text.nfkd().filter(|&c| !is_combining_mark(c)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> (String, usize) {
        let (words, skipped) = read(text);
        (format!("{words:?}"), skipped)
    }

    #[test]
    fn takes_the_first_field_whatever_the_line_ends() {
        let text = "cat 91\r\n\r\n  fact\t12\rcafé/S\n\"dog\",3\ncafe\u{301}s;x";
        assert_eq!(words(text), ("[cat, fact, cafe, dog, cafes]".into(), 0));
    }

    #[test]
    fn takes_the_prevailing_case() {
        assert_eq!(words("cat\nzoo\nFrance\nNATO\niPod\ndon't\nad"), ("[cat, zoo]".into(), 5));
        assert_eq!(words("Words\nCAT\nZOO"), ("[cat, zoo]".into(), 1));
        assert_eq!(words("Cat\nZoo"), ("[cat, zoo]".into(), 0));
        assert_eq!(words("cat\nZOO"), ("[cat]".into(), 1));
    }
}
