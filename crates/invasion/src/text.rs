//! Lines and quotations, for the messages about a file.

const QUOTED_CHARS: usize = 40;

/// In quotation marks, with anything unprintable escaped, and cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}

/// With LF, CR LF or CR as their ends.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

pub(crate) fn line_ends(text: impl AsRef<[u8]>) -> usize {
    let bytes = text.as_ref();
    let ends = memchr::memchr2_iter(b'\n', b'\r', bytes);
    ends.filter(|&at| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n')).count()
}
