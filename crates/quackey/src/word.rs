//! Words packed into integers. The build script shares this file, so it uses only `std`.

use std::fmt::{self, Write};

pub(crate) const SHORTEST: usize = 3;
pub(crate) const LONGEST: usize = 10;
/// Every language's letters. A letter's number is its place here.
pub(crate) const ALPHABET: [char; 30] = [
    'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l', 'm', 'n', 'o', 'p', 'q', 'r', 's',
    't', 'u', 'v', 'w', 'x', 'y', 'z', 'å', 'ä', 'ö', 'ñ',
];
const LETTER_BITS: usize = 5;
const WORD_BITS: usize = LETTER_BITS * LONGEST;
const RARITY_MASK: u64 = 0x1ff;
const LENGTH_SHIFT: usize = WORD_BITS + RARITY_MASK.count_ones() as usize;
const UNDEFINED: u16 = 0x80;
const OFFENSIVE: u16 = 0x100;
const HIGHEST_COMMON_LEVEL: u16 = 35;

/// Three to ten letters, of a to z and then å, ä, ö and ñ. Words order by that alphabet.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(u64);

impl Word {
    /// The word, if the text is 3 to 10 lower-case letters.
    pub fn new(text: &str) -> Option<Self> {
        let mut bits = 0;
        let mut length = 0;
        for letter in text.chars() {
            if length == LONGEST {
                return None;
            }
            bits = bits << LETTER_BITS | u64::from(number_of(letter)? + 1);
            length += 1;
        }
        (length >= SHORTEST).then(|| Self(bits << (LETTER_BITS * (LONGEST - length))))
    }

    pub fn length(self) -> usize {
        LONGEST - self.0.trailing_zeros() as usize / LETTER_BITS
    }

    #[inline]
    pub fn chars(self) -> impl Iterator<Item = char> {
        self.letters().map(|letter| match letter {
            0..26 => char::from(b'a' + letter),
            _ => ALPHABET[usize::from(letter)],
        })
    }

    /// The letters, from 0 for a.
    #[inline]
    pub(crate) fn letters(self) -> impl Iterator<Item = u8> {
        (0..LONGEST).map_while(move |place| letter_at(self.0, place))
    }

    /// The word with an s added, unless that is too long or ends in ss, as no plural does.
    pub(crate) fn plural(self) -> Option<Self> {
        if letter_at(self.0, self.length() - 1) == Some(b's' - b'a') {
            return None;
        }
        let shift = LETTER_BITS * (LONGEST - self.length()).checked_sub(1)?;
        Some(Self(self.0 | u64::from(b's' - b'a' + 1) << shift))
    }

    pub(crate) fn bits(self) -> u64 {
        self.0
    }
}

/// A letter's place in the [`ALPHABET`].
#[inline]
pub(crate) fn number_of(letter: char) -> Option<u8> {
    if letter.is_ascii_lowercase() {
        return Some(letter as u8 - b'a');
    }
    number_beyond_z(letter)
}

#[cold]
fn number_beyond_z(letter: char) -> Option<u8> {
    ALPHABET.iter().rposition(|&other| other == letter).map(|place| place as u8)
}

/// Packs up to ten letters with the first one highest, so that integers order as texts do.
pub(crate) fn pack(letters: impl Iterator<Item = u8>) -> u64 {
    let shifts = (0..LONGEST).rev().map(|place| LETTER_BITS * place);
    letters.zip(shifts).map(|(letter, shift)| u64::from(letter + 1) << shift).sum()
}

#[inline]
pub(crate) fn letter_at(packed: u64, place: usize) -> Option<u8> {
    let shift = LETTER_BITS * LONGEST.checked_sub(place + 1)?;
    ((packed >> shift) as u8 & 31).checked_sub(1)
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // No letter of the alphabet takes more than two bytes.
        let mut text = [0; 2 * LONGEST];
        let mut end = 0;
        for letter in self.chars() {
            end += letter.encode_utf8(&mut text[end..]).len();
        }
        f.pad(str::from_utf8(&text[..end]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.chars().try_for_each(|letter| f.write_char(letter))
    }
}

/// A word as a list holds it. Entries order by length, and then commonest first. Those with no
/// meaning come after the rest, and offensive ones last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry(pub(crate) u64);

impl Entry {
    pub(crate) fn new(word: Word, level: u8, offensive: bool) -> Self {
        let rarity = u16::from(level) | if offensive { OFFENSIVE } else { 0 };
        Self((word.length() as u64) << LENGTH_SHIFT | u64::from(rarity) << WORD_BITS | word.0)
    }

    /// The same, for an English word that the built-in dictionary lacks.
    pub(crate) fn undefined(self) -> Self {
        Self(self.0 | u64::from(UNDEFINED) << WORD_BITS)
    }

    pub fn word(self) -> Word {
        Word(self.0 & ((1 << WORD_BITS) - 1))
    }

    /// A key that sorts by length, and then alphabetically.
    #[inline]
    pub fn listing_order(self) -> impl Ord {
        self.0 & !(RARITY_MASK << WORD_BITS)
    }

    /// Its level on SCOWL's scale: 10 for the commonest words, 80 for rare ones, and 95 where
    /// nothing is known of it.
    pub fn level(self) -> u8 {
        (self.rarity() & !(OFFENSIVE | UNDEFINED)) as u8
    }

    /// Whether it is a slur or an obscenity, and so is never suggested.
    pub fn is_offensive(self) -> bool {
        self.rarity() & OFFENSIVE != 0
    }

    pub(crate) fn is_undefined(self) -> bool {
        self.rarity() & UNDEFINED != 0
    }

    /// Whether most players know it, and it is fit to suggest.
    pub fn is_common(self) -> bool {
        self.rarity() <= HIGHEST_COMMON_LEVEL
    }

    pub(crate) fn length(self) -> usize {
        (self.0 >> LENGTH_SHIFT) as usize
    }

    /// The level, but higher than any level for a word that is offensive or has no meaning.
    pub(crate) fn rarity(self) -> u16 {
        (self.0 >> WORD_BITS & RARITY_MASK) as u16
    }
}
