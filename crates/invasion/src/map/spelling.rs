//! Tells a name from the punctuation around it.

const QUOTES: [char; 10] = ['"', '`', '“', '”', '„', '«', '»', '‹', '›', '＂'];
pub(super) const SINGLE_QUOTES: [char; 4] = ['\'', '‘', '’', '‚'];
const OPENING: [char; 4] = ['(', '[', '{', '<'];
const CLOSING: [char; 11] = [')', ']', '}', '>', '.', ':', '!', '?', '…', '。', '：'];

/// A name in three parts.
#[derive(Clone, Copy)]
pub(super) struct Spelling<'a> {
    pub before: &'a str,
    pub core: &'a str,
    pub after: &'a str,
}

impl<'a> Spelling<'a> {
    pub fn of(name: &'a str, with_single_quotes: bool) -> Self {
        let is_quote = |c| QUOTES.contains(&c) || with_single_quotes && SINGLE_QUOTES.contains(&c);
        let rest = name.trim_start_matches(|c| is_quote(c) || OPENING.contains(&c));
        let core = rest.trim_end_matches(|c| is_quote(c) || CLOSING.contains(&c));
        Self { before: &name[..name.len() - rest.len()], core, after: &rest[core.len()..] }
    }
}

/// Whether a name starts or ends with punctuation. Every new city is asked, so most answer at once.
#[inline]
pub(super) fn is_punctuated(name: &str) -> bool {
    if let [first, .., last] = name.as_bytes()
        && first.is_ascii_alphanumeric()
        && last.is_ascii_alphanumeric()
    {
        return false;
    }
    Spelling::of(name, true).core.len() < name.len()
}
