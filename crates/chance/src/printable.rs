//! Keeps a user's text, such as a seed or a name, from acting on whatever shows it.

use std::borrow::Cow;

/// Whether it is a control, a line break, or a mark that reorders the text after it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with each such character spelt out.
///
/// ```
/// assert_eq!(oddsbox_chance::printable("é\u{202e}\t"), r"é\u{202e}\t");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }

    let mut spelt = String::new();
    for c in text.chars() {
        if is_unprintable(c) {
            spelt.extend(c.escape_default());
        } else {
            spelt.push(c);
        }
    }
    spelt.into()
}
