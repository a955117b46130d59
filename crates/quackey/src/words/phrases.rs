//! Tells a phrase, which is no word, from a word with its meaning beside it.

use super::cells::{is_tag, is_word};

/// Whether a word is followed by another. `chat NOM` is a word with its tag.
pub(super) fn has_another_word(text: &str) -> bool {
    text.split_whitespace().skip(1).any(|part| is_word(part) && !is_tag(part))
}

/// Whether this row is several words, with only spaces between them.
pub(super) fn is_phrase(row: &str) -> bool {
    has_another_word(row) && !row.trim().contains('\t') && row.split_whitespace().all(is_word)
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
