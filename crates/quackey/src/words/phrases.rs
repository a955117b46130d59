//! Tells a phrase, which is no word, from a word with its meaning beside it.

use super::cells::{is_tag, is_word};

/// Whether this row is several words, with only spaces between them. `chat NOM` is a word with its tag.
pub(super) fn is_phrase(text: &str) -> bool {
    let mut parts = text.split_whitespace();
    let has_another_word = parts.clone().skip(1).any(|part| !is_tag(part));
    has_another_word && !text.trim().contains('\t') && parts.all(is_word)
}

/// Whether a list has one column with a few phrases in it, such as `bona fide`.
///
/// Phrases mostly have two words, and a word with its meaning mostly has more.
pub(super) fn are_among_lone_words(rows: &[&str]) -> bool {
    let spaced: Vec<&str> = rows.iter().copied().filter(|row| row.trim().contains(' ')).collect();
    let is_pair = |row: &str| is_phrase(row) && row.split_whitespace().count() == 2;
    let pairs = spaced.iter().filter(|row| is_pair(row)).count();
    2 * spaced.len() <= rows.len() && 2 * pairs > spaced.len()
}
