//! Notices a list that has several words on a line, of which only the first counts.

use serde::Serialize;

use super::text::entries;
use crate::word::SHORTEST;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// Words with no punctuation between them are a list, not a definition, when there are this many.
const LONGER_THAN_A_DEFINITION: usize = 50;

/// Something in a list that was read, but may not be what its author meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ListWarning {
    /// The line, from 1.
    pub line: usize,
    /// What was found, and how it was read.
    pub message: String,
}

/// Some lines of a list: how many, and the number of the first.
#[derive(Default)]
struct Lines {
    count: usize,
    first: usize,
}

impl Lines {
    fn add(&mut self, number: usize) {
        if self.count == 0 {
            self.first = number;
        }
        self.count += 1;
    }

    fn warning(&self, parted_by: &str) -> ListWarning {
        let subject = match self.count {
            1 => "this line has".into(),
            count => format!("{count} lines, from this one, have"),
        };
        let message = format!(
            "{subject} several words parted by {parted_by}, and only a line's first counts; write \
             one word a line"
        );
        ListWarning { line: self.first, message }
    }
}

pub(super) fn warnings(text: &str) -> Vec<ListWarning> {
    let mut separated = Lines::default();
    let mut spaced = Lines::default();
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
        warnings.push(separated.warning("commas, semicolons, tabs or bars"));
    }
    // A phrase or a short definition looks the same, so spaces count only as the list's habit.
    if 2 * spaced.count > total {
        warnings.push(spaced.warning("spaces"));
    }
    warnings.sort_by_key(|warning| warning.line);
    warnings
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
    line.contains(SEPARATORS) && fields(line).all(is_word) && fields(line).count() > 1
}

fn is_spaced_words(line: &str) -> bool {
    let words = || line.split_whitespace();
    let count = words().count();
    let has_no_little_word = || words().all(|word| word.len() >= SHORTEST);
    count > 1 && words().all(is_word) && (count > LONGER_THAN_A_DEFINITION || has_no_little_word())
}

fn is_word(field: &str) -> bool {
    field.starts_with(char::is_alphabetic)
        && !field.contains(|c: char| c.is_whitespace() || c.is_numeric())
}
