//! Splits a line of a list into its cells, and tells what a cell holds.

use csv_core::{ReadFieldResult, ReaderBuilder};

/// What may part the columns of a table, with the likeliest first.
pub(super) const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
/// Stands for any run of white space.
pub(super) const SPACES: char = ' ';

/// Parts of speech, genders and numbers, as word lists and corpora write them.
const TAGS: &str = "a adj adjective adjektiv adp adv adverb art aux cc cconj con conj conjunction \
    det determiner dt f interj interjection intj jj jjr jjs m n nn nnp nns nom noun num ono p pl \
    plural pre prep preposition pro pron pronoun propn prp rb s sconj sg singular subst \
    substantiv sustantivo v vb vbd vbg vbn vbp vbz ver verb verbe verbo";

pub(super) struct Splitter {
    separator: char,
    parser: csv_core::Reader,
}

impl Splitter {
    pub fn new(separator: char) -> Self {
        Self { separator, parser: ReaderBuilder::new().delimiter(separator as u8).build() }
    }

    /// The cells, with their padding. A quotation ends with its line, because many lists have a
    /// lone quotation mark as an entry.
    pub fn padded(&mut self, line: &str) -> Vec<String> {
        if self.separator == SPACES {
            return line.split_whitespace().map(String::from).collect();
        }
        if !line.contains('"') {
            return line.split(self.separator).map(String::from).collect();
        }

        self.parser.reset();
        let mut cells = Vec::new();
        let mut input = line.as_bytes();
        let mut cell = vec![0; line.len() + 1];
        let mut filled = 0;
        loop {
            let (result, taken, written) = self.parser.read_field(input, &mut cell[filled..]);
            input = &input[taken..];
            filled += written;
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    cells.push(String::from_utf8_lossy(&cell[..filled]).into_owned());
                    filled = 0;
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return cells,
            }
        }
    }

    /// The cells, trimmed.
    pub fn cells(&mut self, line: &str) -> Vec<String> {
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '"' | '\u{feff}' | '\u{200b}');
        self.padded(line).iter().map(|cell| cell.trim_matches(is_padding).into()).collect()
    }
}

/// As in `91`, `1.5e-6`, `12'000`, `1 200` and `3%`, but not a date.
pub(super) fn is_number(cell: &str) -> bool {
    let unsigned = cell.trim_start_matches(['+', '-', '(']);
    let digits = unsigned.split_once(['e', 'E']).map_or(unsigned, |(digits, _)| digits);
    let exponent = unsigned[digits.len()..].trim_start_matches(['e', 'E', '+', '-']);

    let is_mark = |c: char| c.is_whitespace() || ".,%'’_):".contains(c);
    digits.contains(|c: char| c.is_ascii_digit())
        && digits.chars().all(|c| c.is_ascii_digit() || is_mark(c))
        && exponent.bytes().all(|byte| byte.is_ascii_digit())
}

/// As in `NOM`, `adj.` and `PRO:per`.
pub(super) fn is_tag(cell: &str) -> bool {
    let cell = cell.trim_start_matches(['(', '[']);
    let end = cell.find([':', '.', ',', ')', ']']).unwrap_or(cell.len());
    !cell.contains(' ') && is_one_of(TAGS, &cell[..end])
}

/// One word of any length and script.
pub(super) fn is_word(cell: &str) -> bool {
    let is_foreign_to_words = |c: char| c.is_whitespace() || c.is_numeric() || ",;:|".contains(c);
    cell.starts_with(char::is_alphabetic) && !cell.contains(is_foreign_to_words)
}

/// Whether a text is among some names that spaces part, whatever its case.
pub(super) fn is_one_of(names: &str, text: &str) -> bool {
    let text = text.to_lowercase();
    names.split(' ').any(|name| name == text)
}
