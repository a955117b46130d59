use std::fmt;
use std::str::FromStr;

use oddsbox_chance::Key;
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::word::number_of;
use crate::{Language, RuleSet, Rules, Word, WordList};

const MAX_LETTERS: usize = 64;

/// The last three are rolled only by a vulnerable player.
const DICE: [&[u8; 6]; 13] = [
    b"aaaeee", b"aaaeee", b"bhikrt", b"fhirsu", b"gimrsu", b"ejqvxz", b"finptu", b"cmoopw",
    b"dlnort", b"bloowy", b"qssvwy", b"bfhlnp", b"cdgjkm",
];

/// Each letter as often as it is drawn in a hundred.
const BAG: &[u8; 100] = b"aaaaaaaabbccddddeeeeeeeeeeeffggghhiiiiiiijkkllllmmmnnnnnn\
                          ooooooppqrrrrrrrssssssstttttttttuuuvvwwxyyz";

/// The letters of one play, in lower case and in the order in which they lie.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Rack(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RackError {
    #[error("{0:?} is not a letter; a rack holds only a to z, and its language's own letters")]
    NotALetter(char),
    #[error("a rack holds 1 to {MAX_LETTERS} letters, not {0}")]
    Size(usize),
    /// A comma, tab or line end between groups of several letters, as between two racks.
    #[error(
        "{0:?} parts groups of letters, as if they were several racks; give one rack, or in a batch one a line"
    )]
    Several(char),
}

impl Rack {
    /// Rolls the dice, or draws from the bag.
    pub fn deal(rules: Rules, key: Key) -> Self {
        let letters = (0..rules.rack_size()).map(|place| draw(rules.set, key, place));
        Self(letters.collect()).shuffled(key.named("order"))
    }

    /// One throw for a whole table: everyone's letters, and then those of the vulnerable alone.
    pub fn throw(set: RuleSet, key: Key) -> Self {
        let Self(mut letters) = Self::deal(set.into(), key);
        let more = Rules::from(set).rack_size()..Rules::new(set, true).rack_size();
        letters.extend(more.map(|place| draw(set, key, place)));
        Self(letters)
    }

    /// Deals for a list: English as [`Rack::deal`] does, and others by their letters' frequencies.
    pub fn deal_for(list: &WordList, rules: Rules, key: Key) -> Self {
        match list.bag() {
            Some(bag) => Self(bag.draw(rules.rack_size(), key)).shuffled(key.named("order")),
            None => Self::deal(rules, key),
        }
    }

    /// Throws for a list, as [`Rack::deal_for`] deals.
    pub fn throw_for(list: &WordList, set: RuleSet, key: Key) -> Self {
        let Some(bag) = list.bag() else { return Self::throw(set, key) };
        let shared = Self::deal_for(list, set.into(), key);
        let more = Rules::new(set, true).rack_size() - shared.size();
        Self(shared.0 + &bag.draw(more, key.named("more")))
    }

    /// Reads typed letters as a language does.
    pub fn read(text: &str, language: Language) -> Result<Self, RackError> {
        Self::of_folded(&language.fold(text))
    }

    fn of_folded(folded: &str) -> Result<Self, RackError> {
        if (1..=MAX_LETTERS).contains(&folded.len())
            && folded.bytes().all(|b| b.is_ascii_lowercase())
        {
            return Ok(Self(folded.into()));
        }

        let mut letters = String::with_capacity(folded.len());
        for letter in folded.chars().filter(|&c| !c.is_whitespace() && c != ',') {
            number_of(letter).ok_or(RackError::NotALetter(letter))?;
            letters.push(letter);
        }
        if let Some(separator) = separator_of_groups(folded) {
            return Err(RackError::Several(separator));
        }
        match letters.chars().count() {
            1..=MAX_LETTERS => Ok(Self(letters)),
            size => Err(RackError::Size(size)),
        }
    }

    pub fn size(&self) -> usize {
        self.0.chars().count()
    }

    /// The letters of a throw that a player under these rules may use.
    #[must_use]
    pub fn share(&self, rules: Rules) -> Self {
        Self(self.0.chars().take(rules.rack_size()).collect())
    }

    #[must_use]
    pub fn shuffled(&self, key: Key) -> Self {
        let mut letters: Vec<char> = self.0.chars().collect();
        key.shuffle(&mut letters);
        Self(letters.into_iter().collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// For each letter of the rack, whether spelling `typed` takes it.
    pub fn used_in(&self, language: Language, typed: &str) -> Vec<bool> {
        let mut wanted: Vec<char> = language.fold(typed).chars().collect();
        let mut take =
            |letter| wanted.iter().position(|&c| c == letter).map(|at| wanted.swap_remove(at));
        self.0.chars().map(|letter| take(letter).is_some()).collect()
    }

    /// Its letters by their numbers, from 0 for a.
    #[inline]
    pub(crate) fn letters(&self) -> impl Iterator<Item = u8> {
        self.0.chars().filter_map(number_of)
    }

    /// The first character of the text that the rack runs out of, and how many of it there are.
    pub(crate) fn lacks(&self, text: &str) -> Option<(char, usize)> {
        let mut left = self.0.clone();
        let missing = text.chars().find(|&c| left.find(c).map(|at| left.remove(at)).is_none())?;
        Some((missing, self.0.matches(missing).count()))
    }
}

fn draw(set: RuleSet, key: Key, place: usize) -> char {
    let faces: &[u8] = match set {
        RuleSet::Classic => DICE[place],
        RuleSet::Qky => BAG,
    };
    char::from(faces[key.at(place as u64).below(faces.len() as u32) as usize])
}

impl FromStr for Rack {
    type Err = RackError;

    fn from_str(text: &str) -> Result<Self, RackError> {
        Self::read(text, Language::English)
    }
}

/// What ends the first group of several letters, if a second such group follows.
fn separator_of_groups(text: &str) -> Option<char> {
    let is_separator = |c| matches!(c, ',' | '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    // Letters that each stand alone are being spelt out, whatever is between them.
    let has_several = |field: &&str| {
        field.split(|c| number_of(c).is_none()).any(|run| run.chars().nth(1).is_some())
    };
    let mut groups = text.split_inclusive(is_separator).filter(has_several);
    let first = groups.next()?;
    groups.next()?;
    first.chars().last()
}

impl From<Word> for Rack {
    fn from(word: Word) -> Self {
        Self(word.to_string())
    }
}

impl<'de> Deserialize<'de> for Rack {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // What was stored is folded already, and English would take the tilde off an ñ.
        let text = String::deserialize(deserializer)?;
        Self::of_folded(&text).or_else(|_| text.parse()).map_err(de::Error::custom)
    }
}

impl fmt::Display for Rack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bag_has_the_scripts_frequencies() {
        let counts = Vec::from_iter((b'a'..=b'z').map(|a| BAG.iter().filter(|&&b| a == b).count()));
        let hundredths =
            [8, 2, 2, 4, 11, 2, 3, 2, 7, 1, 2, 4, 3, 6, 6, 2, 1, 7, 7, 9, 3, 2, 2, 1, 2, 1];
        assert_eq!(counts, hundredths);
    }

    #[test]
    fn reads_racks_as_people_type_them() {
        assert_eq!(" C a,F É ".parse::<Rack>().unwrap().as_str(), "cafe");
        assert_eq!("ab3".parse::<Rack>(), Err(RackError::NotALetter('3')));
        assert_eq!(" ".parse::<Rack>(), Err(RackError::Size(0)));
        assert_eq!("a".repeat(65).parse::<Rack>(), Err(RackError::Size(65)));
    }

    #[test]
    fn two_racks_are_not_read_as_one() {
        for (text, separator) in
            [("quack,cats", ','), ("qu\tack", '\t'), ("cat, a, dog", ','), ("cat\ndog", '\n')]
        {
            assert_eq!(text.parse::<Rack>(), Err(RackError::Several(separator)));
        }
        for text in ["c,a,t", "c\ta\tt", "c,at", "cat,,", "ca t"] {
            assert_eq!(text.parse::<Rack>().unwrap().as_str(), "cat");
        }
    }

    #[test]
    fn typing_uses_each_letter_once() {
        assert_eq!(
            Rack("aaba".into()).used_in(Language::English, "Aaz"),
            [true, true, false, false]
        );
    }
}
