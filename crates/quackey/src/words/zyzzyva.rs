//! The marks in the definitions of Zyzzyva and other programs for Scrabble.

use super::cells::is_tag;

/// The text in plain words, if it has any marks.
///
/// `<cat=v>` and `{one=adj}` become the words that they refer to. A part of speech with its
/// inflections, as in `[v -ED, -S]`, goes.
pub(super) fn without_marks(text: &str) -> Option<String> {
    let mut plain = String::new();
    let mut has_marks = false;
    let mut rest = text;
    while let Some(start) = rest.find(['<', '{', '[']) {
        plain += &rest[..start];
        let (bracket, after) = rest[start..].split_at(1);
        rest = match read_mark(bracket, after) {
            Some((shown, beyond)) => {
                has_marks = true;
                plain += shown;
                beyond
            }
            None => {
                plain += bracket;
                after
            }
        };
    }
    plain += rest;

    let senses: Vec<&str> = plain.split(" / ").map(str::trim).filter(|s| !s.is_empty()).collect();
    has_marks.then(|| senses.join(" / "))
}

/// What is shown for the mark that a bracket opens, and the text beyond the mark.
fn read_mark<'a>(bracket: &str, after: &'a str) -> Option<(&'a str, &'a str)> {
    let end = after.find(['<', '{', '[', '>', '}', ']'])?;
    let (inside, beyond) = (&after[..end], &after[end + 1..]);
    match (bracket, &after[end..=end]) {
        ("<", ">") | ("{", "}") => {
            let (word, part_of_speech) = inside.split_once('=')?;
            part_of_speech.chars().all(char::is_alphabetic).then_some((word, beyond))
        }
        ("[", "]") => is_tag(inside.split(' ').next()?).then_some(("", beyond)),
        _ => None,
    }
}
