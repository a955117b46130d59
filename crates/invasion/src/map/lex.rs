//! Splits one line of a map into its city and its roads.
//!
//! The general rules work a character at a time. Tidy ASCII, which is nearly all of a large map,
//! takes a shortcut of sixteen bytes at a time that gives the same answer.

use std::ops::Range;

use super::Direction;
use super::hashed_name::{BLOCK, Hasher, Name};
use super::names::MAX_NAME_BYTES;
use super::problem::{Fault, Flaw};

pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    /// The city that opens a tidy line. The shortcuts have results of their own, because one that
    /// may also be an error goes through memory, and that doubles the time.
    #[inline]
    pub fn tidy_opener(&self) -> Option<Name> {
        self.tidy_name(self.at).filter(|name| self.word_follows(*name))
    }

    /// The city that opens any line, if one does, and whether its first road is glued on to it.
    pub fn opener(&mut self) -> Result<Option<(Name, bool)>, Flaw> {
        let Some(word) = self.next_word()? else { return Ok(None) };
        if !self.take_equals() {
            return Ok(Some((self.name(word)?, false)));
        }
        let glued = Direction::ALL.iter().find_map(|direction| {
            let split =
                word.end.checked_sub(direction.name().len()).filter(|&split| split > word.start)?;
            self.text.get(split..word.end)?.eq_ignore_ascii_case(direction.name()).then_some(split)
        });
        let split = glued.ok_or(Flaw(Fault::NoCity, word.clone()))?;
        Ok(Some((self.name(word.start..split)?, true)))
    }

    /// The next road of the line, if it is written tidily.
    #[inline]
    pub fn tidy_road(&mut self) -> Option<(Direction, Name)> {
        let (direction, length) = tidy_direction(self.block(self.at)? as u64)?;
        let name = self.tidy_name(self.at + length).filter(|name| self.word_follows(*name))?;
        self.at = name.end as usize;
        Some((direction, name))
    }

    #[inline]
    pub fn is_at_line_end(&self) -> bool {
        matches!(self.text.as_bytes().get(self.at), Some(b'\n' | b'\r'))
    }

    /// Whether what comes after the name's space cannot be an `=` that belongs to it.
    #[inline]
    fn word_follows(&self, name: Name) -> bool {
        let after = &self.text.as_bytes()[name.end as usize..];
        after.get(1).is_some_and(|&next| next.is_ascii_alphanumeric() || next == b'\n')
    }

    /// The next road of the line, however it is written.
    pub fn road(&mut self) -> Result<Option<(Direction, Name)>, Flaw> {
        let Some(word) = self.next_word()? else { return Ok(None) };
        let direction = direction_named(&self.text[word.clone()]);
        let direction = match (direction, self.take_equals()) {
            (Some(direction), true) => direction,
            (None, true) => return Err(Flaw(Fault::UnknownDirection, word)),
            (Some(_), false) => return Err(Flaw(Fault::NoEquals, word)),
            (None, false) => return Err(Flaw(Fault::StrayWord, word)),
        };
        self.skip(is_space);
        let target = self.word()?;
        let doubled = self.take_equals();
        if target.is_empty() != doubled
            && (target.is_empty() || direction_named(&self.text[target.clone()]).is_some())
        {
            Err(Flaw(Fault::NoTarget, word))
        } else if doubled {
            Err(Flaw(Fault::TwoEquals, word.start..self.at))
        } else {
            Ok(Some((direction, self.name(target)?)))
        }
    }

    /// A name of plain ASCII that ends at a space or a line end.
    #[inline(always)]
    fn tidy_name(&self, start: usize) -> Option<Name> {
        let (mut hasher, mut end) = (Hasher::default(), start);
        loop {
            let block = self.block(end)?;
            let length = plain_bytes(block);
            hasher.take(block, length);
            end += length;
            if length < BLOCK {
                let tidy = matches!(self.text.as_bytes().get(end), Some(b' ' | b'\n' | b'\r'));
                return (tidy && (1..=MAX_NAME_BYTES).contains(&(end - start))).then(|| Name {
                    start: start as u32,
                    end: end as u32,
                    hash: hasher.finish(),
                });
            }
        }
    }

    /// The bytes at a place, unless the text ends too soon.
    #[inline]
    fn block(&self, at: usize) -> Option<u128> {
        let bytes = self.text.as_bytes().get(at..)?.first_chunk()?;
        Some(u128::from_le_bytes(*bytes))
    }

    fn name(&self, span: Range<usize>) -> Result<Name, Flaw> {
        if span.len() > MAX_NAME_BYTES {
            return Err(Flaw(Fault::LongName, span));
        }
        Ok(Name::of(self.text, span))
    }

    /// The next word, unless the line or all but its comment has ended.
    fn next_word(&mut self) -> Result<Option<Range<usize>>, Flaw> {
        self.skip(|c| is_space(c) || c == ',' || c == ';');
        let word = self.word()?;
        match self.peek() {
            _ if !word.is_empty() => Ok(Some(word)),
            Some('=') => Err(Flaw(Fault::NoDirection, self.at..self.at + 1)),
            _ => Ok(None),
        }
    }

    fn word(&mut self) -> Result<Range<usize>, Flaw> {
        let start = self.at;
        self.skip(|c| !(is_space(c) || c.is_control() || matches!(c, '=' | ',' | ';' | '#')));
        match self.peek() {
            Some(c) if c.is_control() && !matches!(c, '\t' | '\n' | '\r') => {
                Err(Flaw(Fault::Control, self.at..self.at + c.len_utf8()))
            }
            Some('#') if self.at > start => Err(Flaw(Fault::StuckMark, start..self.at + 1)),
            _ => Ok(start..self.at),
        }
    }

    fn take_equals(&mut self) -> bool {
        self.skip(is_space);
        let found = self.peek() == Some('=');
        self.at += usize::from(found);
        found
    }

    fn skip(&mut self, skipped: impl Fn(char) -> bool) {
        let rest = &self.text[self.at..];
        self.at += rest.find(|c| !skipped(c)).unwrap_or(rest.len());
    }

    fn peek(&self) -> Option<char> {
        self.text[self.at..].chars().next()
    }
}

/// Tabs, and spaces of every width, none included.
pub(super) fn is_space(c: char) -> bool {
    matches!(c, '\t' | '\u{200b}' | '\u{2060}' | '\u{feff}' | '\u{180e}')
        || c.is_whitespace() && !c.is_control()
}

pub(super) fn direction_named(word: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|direction| word.eq_ignore_ascii_case(direction.name()))
}

/// As in `east=Berlin`.
pub(super) fn is_compass_road(word: &str) -> bool {
    word.split_once('=').is_some_and(|(before, _)| direction_named(before).is_some())
}

/// The direction with which a block starts, as in ` north=`, and that many bytes.
#[inline]
fn tidy_direction(block: u64) -> Option<(Direction, usize)> {
    const fn lead(text: &[u8; 8], direction: Direction, length: usize) -> (u64, Direction, usize) {
        (u64::from_le_bytes(*text), direction, length)
    }
    // One bit from each of the first two letters tells the four apart without a branch.
    const LEADS: [(u64, Direction, usize); 4] = [
        lead(b" east=\0\0", Direction::East, 6),
        lead(b" north=\0", Direction::North, 7),
        lead(b" west=\0\0", Direction::West, 6),
        lead(b" south=\0", Direction::South, 7),
    ];
    let (first, second) = ((block >> 8) as usize, (block >> 16) as usize);
    let (expected, direction, length) = LEADS[first >> 3 & 2 | second >> 1 & 1];
    (block & ((1 << (8 * length)) - 1) == expected).then_some((direction, length))
}

/// How many bytes at the start of a block are surely part of a name.
#[inline]
fn plain_bytes(block: u128) -> usize {
    let [low, high] = [block as u64, (block >> 64) as u64].map(doubtful_bytes);
    (u128::from(high) << 64 | u128::from(low)).trailing_zeros() as usize / 8
}

/// The high bit of each byte that may not be part of a name.
#[inline]
fn doubtful_bytes(bytes: u64) -> u64 {
    const EACH: u64 = 0x0101_0101_0101_0101;
    // A byte's high bit ends up set if the byte is at least `least`.
    let at_least = |least: u8| (bytes & (0x7f * EACH)) + u64::from(0x80 - least) * EACH;
    let between = |low: u8, high: u8| at_least(low) & !at_least(high + 1);
    let plain = (between(b'-', b':') | between(b'>', b'~')) & !bytes;
    !plain & (0x80 * EACH)
}
