//! Makes a word list of a player's own text.

use super::bag::Bag;
use super::error::ListError;
use super::frequency::{self, UNKNOWN_LEVEL};
use super::glossary::Glossary;
use super::list::WordList;
use super::tidy::{Tidy, tidy};
use super::{crowding, layout, mismatch, text};
use crate::{Entry, Language, Word};

const OFFENSIVE: &str = include_str!("../../words/offensive.txt");

impl WordList {
    /// Reads a list as a language's word games do. With no language, it must look English.
    ///
    /// The words are in whichever column holds words, and in the list's prevailing case. English
    /// ones take their commonness from `built_in`, which is passed so that a program need not carry
    /// it. Others take it from the list's column of frequencies, if it has one.
    ///
    /// ```
    /// use oddsbox_quackey::{Language, Word, WordList};
    ///
    /// let list = WordList::parse_in("90 Straße\n4 Mütze", Some(Language::German), None)?;
    /// assert!(list.get(Word::new("strasse").unwrap()).unwrap().is_common());
    /// # Ok::<(), oddsbox_quackey::ListError>(())
    /// ```
    pub fn parse_in(
        text: &str,
        language: Option<Language>,
        built_in: Option<&Self>,
    ) -> Result<Self, ListError> {
        let tidy = tidy(text);
        if language.is_none() {
            mismatch::check_english(&tidy.text)?;
        }
        Self::of_first_fields(tidy, language.unwrap_or_default(), built_in)
    }

    /// Reads a list again for a saved match, which knows the `hash` of the words that it began with.
    ///
    /// Up to release 1.1 every line's first field was a word, even a heading's. A match from then
    /// gets those same words. If neither reading has the hash, the list has changed.
    pub fn parse_again(
        text: &str,
        language: Language,
        built_in: Option<&Self>,
        hash: &str,
    ) -> Result<Self, ListError> {
        let has_hash = |read: &Result<Self, _>| read.as_ref().is_ok_and(|list| list.hash() == hash);
        let today = Self::parse_in(text, Some(language), built_in);
        if has_hash(&today) {
            return today;
        }

        let earlier = Self::of_first_fields(
            Tidy { text: text.into(), left_out: 0, quantity: None },
            language,
            built_in,
        );
        if has_hash(&earlier) { earlier } else { today }
    }

    fn of_first_fields(
        tidy: Tidy,
        language: Language,
        built_in: Option<&Self>,
    ) -> Result<Self, ListError> {
        let text = &tidy.text;
        let (lines, unusable) = text::read(text, language);
        let skipped = unusable + tidy.left_out;
        if unusable > lines.len()
            && let Some(letter) = mismatch::other_script(text)
        {
            return Err(ListError::OtherScript(letter));
        }
        if lines.is_empty() {
            return Err(ListError::NoWords { skipped });
        }

        let mut warnings = crowding::warnings(text);
        warnings.extend(mismatch::hunspell(text));
        let entries = if language.is_english() {
            english_entries(&lines, built_in)
        } else {
            frequency::entries(&lines, tidy.quantity)
        };
        // Laying out a large list needs the room.
        drop(lines);
        warnings.sort_by_key(|warning| warning.line);

        let has_commonness = language.is_english() || entries.iter().any(|entry| entry.is_common());
        let words = entries.iter().map(|entry| entry.word());
        let bag = (!language.is_english()).then(|| Bag::of(words));
        let layout = layout::lay_out(entries);
        Ok(Self {
            nodes: layout.nodes.into(),
            entries: layout.entries.into(),
            skipped,
            warnings,
            glossary: Glossary::new(tidy.text, language),
            language,
            has_commonness,
            bag,
        })
    }
}

fn english_entries(lines: &[(Word, &str)], built_in: Option<&WordList>) -> Vec<Entry> {
    let offensive: Vec<Word> = OFFENSIVE.lines().filter_map(Word::new).collect();
    let entry = |&(word, _): &(Word, &str)| {
        let known = built_in.and_then(|list| list.get(word));
        known.unwrap_or_else(|| {
            Entry::new(word, UNKNOWN_LEVEL, offensive.binary_search(&word).is_ok()).undefined()
        })
    };
    lines.iter().map(entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_offensive_list_is_sorted_for_searching() {
        assert!(OFFENSIVE.lines().filter_map(Word::new).is_sorted());
    }
}
