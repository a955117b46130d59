//! Notices a list that has several words on a line, of which only one counts.

use super::cells::{SEPARATORS, is_tag, is_word};
use super::text::entries;
use super::warning::{LineCount, ListWarning};
use crate::word::SHORTEST;

/// Words with no punctuation between them are a list, not a definition, when there are this many.
const LONGER_THAN_A_DEFINITION: usize = 50;

pub(super) fn warnings(text: &str) -> Vec<ListWarning> {
    // Most lists are bare words, and need no second reading.
    if text.is_ascii()
        && !text.bytes().any(|byte| byte == b' ' || SEPARATORS.contains(&byte.into()))
    {
        return Vec::new();
    }

    let mut separated = LineCount::default();
    let mut spaced = LineCount::default();
    let mut total = 0;
    for (number, line) in entries(text).skip(usize::from(has_heading(text))) {
        total += 1;
        if is_separated_words(line) {
            separated.add(number);
        } else if is_spaced_words(line) {
            spaced.add(number);
        }
    }

    let mut warnings = Vec::new();
    if separated.count > 0 {
        warnings.push(warning(&separated, "commas, semicolons, tabs or bars"));
    }
    // A phrase or a short definition looks the same, so spaces count only as the list's habit.
    if 2 * spaced.count > total {
        warnings.push(warning(&spaced, "spaces"));
    }
    warnings
}

fn warning(lines: &LineCount, parted_by: &str) -> ListWarning {
    lines.have(&format!(
        "several words parted by {parted_by}, and only one of them counts; write one word a line"
    ))
}

/// As `word,count` is, above `cat,91`.
fn has_heading(text: &str) -> bool {
    let Some((_, second)) = entries(text).nth(1) else { return false };
    fields(second).count() > 1 && !is_separated_words(second)
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let fields = line.split(SEPARATORS).map(|field| field.trim().trim_matches('"'));
    fields.filter(|field| !field.is_empty())
}

fn is_separated_words(line: &str) -> bool {
    line.contains(SEPARATORS) && fields(line).all(is_word) && has_a_second_word(fields(line))
}

fn is_spaced_words(line: &str) -> bool {
    let words = || line.split_whitespace();
    let count = words().count();
    let has_no_little_word = || words().all(|word| word.len() >= SHORTEST);
    // After a comma, spaces part the words of a definition.
    !line.contains(SEPARATORS)
        && has_a_second_word(words())
        && words().all(is_word)
        && (count > LONGER_THAN_A_DEFINITION || has_no_little_word())
}

/// A part of speech is not one.
fn has_a_second_word<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    fields.skip(1).any(|field| !is_tag(field))
}
