//! Clears a map's text of the characters that rearrange a screen, before anything can quote them.

use std::borrow::Cow;

use super::doubts::{DoubtKind, Doubts, MapDoubt};

/// The first bytes, in UTF-8, of all the characters that this module looks for.
const LEAD_BYTES: [u8; 3] = [0xc2, 0xd8, 0xe2];

/// The text with plain line ends, and without marks of text direction, each of which is a doubt.
pub(super) fn cleared(text: &str) -> (Cow<'_, str>, Doubts<'_>) {
    let mut doubts = Doubts::default();
    let [a, b, c] = LEAD_BYTES;
    let mut suspects = memchr::memchr3_iter(a, b, c, text.as_bytes());
    if text.is_ascii()
        || !suspects
            .any(|at| text[at..].starts_with(|c| is_odd_line_end(c) || is_direction_mark(c)))
    {
        return (text.into(), doubts);
    }

    let mut clear = String::with_capacity(text.len());
    let mut in_comment = false;
    for c in text.chars() {
        if is_direction_mark(c) {
            if !in_comment {
                doubts.add(MapDoubt { at: clear.len() as u32, kind: DoubtKind::DirectionMark(c) });
            }
            continue;
        }

        let c = if is_odd_line_end(c) { '\n' } else { c };
        match c {
            '#' => in_comment = true,
            '\n' | '\r' => in_comment = false,
            _ => {}
        }
        clear.push(c);
    }
    (clear.into(), doubts)
}

fn is_odd_line_end(c: char) -> bool {
    matches!(c, '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Unicode's bidirectional controls, and the deprecated controls of shaping that follow them.
pub(super) fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}
