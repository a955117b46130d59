//! Reads the word at the start of each line.

use unicode_normalization::UnicodeNormalization;

use crate::{Language, Word};

/// In the order of preference when two are as frequent.
#[derive(Clone, Copy)]
pub(super) enum Case {
    Lower,
    Upper,
    Title,
}

/// The words in the prevailing case, each with the rest of its line, and how many other entries
/// there were.
pub(super) fn read(text: &str, language: Language) -> (Vec<(Word, &str)>, usize) {
    let mut by_case = [Vec::new(), Vec::new(), Vec::new()];
    let mut total = 0;
    for (_, line) in entries(text) {
        total += 1;
        let (field, rest) = split_first_field(line);
        if let Some((case, word)) = read_field(field, language) {
            by_case[case as usize].push((word, rest));
        }
    }
    let words = by_case.into_iter().rev().max_by_key(Vec::len).unwrap_or_default();
    let skipped = total - words.len();
    (words, skipped)
}

/// The lines that are not blank, each with its number.
pub(super) fn entries(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let trimmed = numbered_lines(text).map(|(number, line)| (number, line.trim_start()));
    trimmed.filter(|(_, line)| !line.is_empty())
}

/// Every line with its number, whatever the line ends.
pub(super) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

pub(super) fn split_first_field(line: &str) -> (&str, &str) {
    let is_end = |c: char| c.is_whitespace() || matches!(c, '/' | ',' | ';' | ':' | '|');
    let letters = line.bytes().take_while(u8::is_ascii_alphabetic).count();
    let end = line[letters..].find(is_end).map(|more| letters + more);
    line.split_at(end.unwrap_or(line.len()))
}

pub(super) fn read_field(field: &str, language: Language) -> Option<(Case, Word)> {
    if field.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Some((Case::Lower, Word::new(field)?));
    }

    let field = field.trim_matches(['"', '\u{feff}', '\u{200b}']);
    let word = Word::new(&language.fold(field))?;
    let case = if field.is_ascii() { case_of(field.chars()) } else { case_of(field.nfkd()) };
    match case? {
        Case::Title if language.capitalises_nouns() => Some((Case::Lower, word)),
        case => Some((case, word)),
    }
}

fn case_of(letters: impl Iterator<Item = char>) -> Option<Case> {
    let mut capitals = 0;
    let mut has_small = false;
    let mut starts_with_capital = false;
    for (place, letter) in letters.enumerate() {
        capitals += usize::from(letter.is_uppercase());
        starts_with_capital |= place == 0 && letter.is_uppercase();
        // A text in capitals may keep its ß.
        has_small |= letter.is_lowercase() && letter != 'ß';
    }

    match capitals {
        0 => Some(Case::Lower),
        _ if !has_small => Some(Case::Upper),
        1 if starts_with_capital => Some(Case::Title),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> (String, usize) {
        let (words, skipped) = read(text, Language::English);
        let words: Vec<Word> = words.into_iter().map(|(word, _)| word).collect();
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
