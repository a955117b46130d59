//! How each language's word games read letters.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const TILDE: char = '\u{303}';
const DIAERESIS: char = '\u{308}';
const RING: char = '\u{30a}';

/// The language of a word list, and so of racks and typed words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantNames)]
pub enum Language {
    /// Every accent folds away.
    #[default]
    #[serde(rename = "en")]
    #[strum(to_string = "en")]
    English,
    /// Ä, ö, ü and ß are ae, oe, ue and ss, and a list keeps its capitalised words.
    #[serde(rename = "de")]
    #[strum(to_string = "de")]
    German,
    /// Ñ is a letter of its own.
    #[serde(rename = "es")]
    #[strum(to_string = "es")]
    Spanish,
    /// Œ and æ are oe and ae.
    #[serde(rename = "fr")]
    #[strum(to_string = "fr")]
    French,
    /// Å, ä and ö are letters of their own.
    #[serde(rename = "sv")]
    #[strum(to_string = "sv")]
    Swedish,
}

impl Language {
    /// Typed text as the rules see it: trimmed, in lower case, and in this language's letters.
    ///
    /// ```
    /// use oddsbox_quackey::Language;
    ///
    /// assert_eq!(Language::German.fold("Größe"), "groesse");
    /// assert_eq!(Language::Spanish.fold("Cañón"), "cañon");
    /// ```
    pub fn fold(self, text: &str) -> String {
        let text = text.trim();
        if text.is_ascii() {
            return text.to_ascii_lowercase();
        }

        let mut folded = String::with_capacity(text.len());
        for character in text.nfkd().flat_map(char::to_lowercase) {
            if let Some(letters) = self.ligature(character) {
                folded.push_str(letters);
            } else if !is_combining_mark(character) {
                folded.push(character);
            } else if let Some(letters) = self.accented(folded.chars().next_back(), character) {
                folded.pop();
                folded.push_str(letters);
            }
        }
        folded
    }

    /// Whether this is the language of the built-in list, its dice and its plural rule.
    pub fn is_english(&self) -> bool {
        *self == Self::English
    }

    pub(crate) fn capitalises_nouns(self) -> bool {
        self == Self::German
    }

    fn ligature(self, letter: char) -> Option<&'static str> {
        match (self, letter) {
            (Self::German, 'ß') => Some("ss"),
            (Self::French, 'œ') => Some("oe"),
            (Self::French, 'æ') => Some("ae"),
            _ => None,
        }
    }

    /// What a letter with an accent is, where the accent does not fold away.
    fn accented(self, letter: Option<char>, accent: char) -> Option<&'static str> {
        match (self, letter?, accent) {
            (Self::German, 'a', DIAERESIS) => Some("ae"),
            (Self::German, 'o', DIAERESIS) => Some("oe"),
            (Self::German, 'u', DIAERESIS) => Some("ue"),
            (Self::Spanish, 'n', TILDE) => Some("ñ"),
            (Self::Swedish, 'a', RING) => Some("å"),
            (Self::Swedish, 'a', DIAERESIS) => Some("ä"),
            (Self::Swedish, 'o', DIAERESIS) => Some("ö"),
            _ => None,
        }
    }
}
