//! Notices a list that is not what it is being read as.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::error::ListError;
use super::text::{entries, read_field, split_first_field};
use super::warning::{LineCount, ListWarning};
use crate::Language;

/// English lists have an accent in a few words of a thousand, and the others in one of five or more.
const ENTRIES_TO_AN_ACCENT: usize = 20;

/// A letter of the list's, if most of its entries are in a script other than the Latin one.
pub(super) fn other_script(text: &str) -> Option<char> {
    if text.is_ascii() {
        return None;
    }

    let is_latin = |letter: char| letter <= '\u{2ff}' || letter == 'ẞ';
    let initial = |line: &str| split_first_field(line).0.nfkd().find(|c| c.is_alphabetic());
    let initials = || entries(text).filter_map(|(_, line)| initial(line));
    let others = initials().filter(|&letter| !is_latin(letter)).count();
    if 2 * others <= initials().count() {
        return None;
    }
    text.chars().find(|letter| letter.is_alphabetic() && !letter.nfkd().any(is_latin))
}

/// Refuses a list that has the letters of another language that can be played.
pub(super) fn check_english(text: &str) -> Result<(), ListError> {
    if text.is_ascii() {
        return Ok(());
    }

    let mut lost = LineCount::default();
    let mut accented = LineCount::default();
    let mut total = 0;
    for (number, line) in entries(text) {
        total += 1;
        let (field, _) = split_first_field(line);
        if field.is_ascii() {
            continue;
        }
        if field.nfkd().any(is_combining_mark) {
            accented.add(number);
        }

        let is_word_in = |language| read_field(field, language).is_some();
        if field.contains(['ß', 'ẞ', 'œ', 'Œ', 'æ', 'Æ'])
            && (is_word_in(Language::German) || is_word_in(Language::French))
        {
            lost.add(number);
        }
    }

    let has_many_accents = accented.count > 1 && accented.count * ENTRIES_TO_AN_ACCENT > total;
    let sign = if lost.count > 0 {
        lost.have("ß, œ or æ")
    } else if has_many_accents && other_script(text).is_none() {
        accented.have("accents")
    } else {
        return Ok(());
    };
    Err(ListError::NeedsLanguage { line: sign.line, sign: sign.message })
}

/// A Hunspell dictionary opens with its count of entries, and has flags after a slash.
pub(super) fn hunspell(text: &str) -> Option<ListWarning> {
    if !text.contains('/') {
        return None;
    }

    let mut flagged = LineCount::default();
    let mut total = 0;
    for (number, line) in entries(text) {
        total += 1;
        if split_first_field(line).1.starts_with('/') {
            flagged.add(number);
        }
    }

    let (_, first) = entries(text).next()?;
    let has_count = first.trim_start_matches('\u{feff}').trim_end().parse::<u32>().is_ok();
    let is_hunspell = 2 * flagged.count > total || (has_count && flagged.count > 0);
    is_hunspell.then(|| {
        flagged.have(
            "Hunspell's flags, so the list holds stems only; `unmunch FILE.dic FILE.aff` writes out \
             their other forms",
        )
    })
}
