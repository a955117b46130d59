use std::borrow::Cow;

use oddsbox_chance::Key;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::crowding::{self, ListWarning};
use super::glossary::Glossary;
use super::layout::{self, EntryBytes, NodeBytes};
use super::text;
use crate::{Entry, Word};

/// The copyright notices of the built-in list and its definitions.
pub const NOTICES: &str = concat!(
    include_str!("../../words/SCOWL-NOTICES.txt"),
    include_str!("../../words/OTHER-NOTICES.txt")
);

/// The hash of each edition of the built-in list, ending with today's.
const EDITIONS: [&str; 2] = ["2f1533e7ba0c81ff", "00b6173616e9e81d"];

const OFFENSIVE: &str = include_str!("../../words/offensive.txt");
const UNKNOWN_LEVEL: u8 = 95;

/// A list held no word that could be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "no usable word ({skipped} entries skipped); a list has one word of 3 to 10 letters a line"
)]
#[non_exhaustive]
pub struct EmptyList {
    /// How many entries there were, none of them usable.
    pub skipped: usize,
}

/// The words that may be played, indexed by their letters.
#[derive(Clone)]
pub struct WordList {
    nodes: Cow<'static, [NodeBytes]>,
    pub(super) entries: Cow<'static, [EntryBytes]>,
    skipped: usize,
    warnings: Vec<ListWarning>,
    glossary: Glossary,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub(super) children: u32,
    pub(super) first_child: u32,
}

impl Node {
    #[inline(always)]
    pub(super) fn has(self, place: u8) -> bool {
        self.children >> place & 1 == 1
    }

    #[inline(always)]
    pub(super) fn child(self, place: u8) -> u32 {
        self.first_child + (self.children & ((1 << place) - 1)).count_ones()
    }
}

impl WordList {
    /// SCOWL up to level 80, with corrections. It is indexed at compile time.
    pub fn built_in() -> Self {
        static NODES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/nodes"));
        static ENTRIES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/entries"));
        Self {
            nodes: NODES.as_chunks().0.into(),
            entries: ENTRIES.as_chunks().0.into(),
            skipped: 0,
            warnings: Vec::new(),
            glossary: Glossary::default(),
        }
    }

    /// Reads a list with one entry a line.
    ///
    /// Only a line's first field counts, and only in the list's prevailing case. Accents are
    /// folded. Words take their commonness from the built-in list.
    pub fn parse(text: &str) -> Result<Self, EmptyList> {
        let (words, skipped) = text::read(text);
        if words.is_empty() {
            return Err(EmptyList { skipped });
        }
        let built_in = Self::built_in();
        let offensive: Vec<Word> = OFFENSIVE.lines().filter_map(Word::new).collect();
        let unknown =
            |word| Entry::new(word, UNKNOWN_LEVEL, offensive.binary_search(&word).is_ok());
        let entries =
            words.into_iter().map(|word| built_in.get(word).unwrap_or_else(|| unknown(word)));
        let layout = layout::lay_out(entries.collect());
        Ok(Self {
            nodes: layout.nodes.into(),
            entries: layout.entries.into(),
            skipped,
            warnings: crowding::warnings(text),
            glossary: Glossary::new(text),
        })
    }

    /// Its index as bytes, which [`WordList::from_index`] takes far faster than a text is parsed.
    pub fn to_index(&self) -> Vec<u8> {
        let nodes = (self.nodes.len() as u32).to_le_bytes();
        [&nodes, self.nodes.as_flattened(), self.entries.as_flattened()].concat()
    }

    /// The list whose index this is, if it has the shape of one. Only this version's will do.
    pub fn from_index(index: &[u8]) -> Option<Self> {
        let (count, rest) = index.split_first_chunk()?;
        let node_bytes = size_of::<NodeBytes>().checked_mul(u32::from_le_bytes(*count) as usize)?;
        let (nodes, entries) = rest.split_at_checked(node_bytes)?;
        let list = Self {
            nodes: nodes.as_chunks().0.to_vec().into(),
            entries: entries.as_chunks().0.to_vec().into(),
            skipped: 0,
            warnings: Vec::new(),
            glossary: Glossary::default(),
        };

        // The last node only marks where the entries end.
        let last = list.nodes.len().checked_sub(2)?;
        let (_, [_, end]) = list.node(last as u32);
        (end as usize == list.entries.len()).then_some(list)
    }

    /// How many words it has.
    pub fn size(&self) -> usize {
        self.entries.len()
    }

    /// How many entries of its text could not be used.
    pub fn skipped(&self) -> usize {
        self.skipped
    }

    /// What was doubtful in its text, in the order of the lines.
    pub fn warnings(&self) -> &[ListWarning] {
        &self.warnings
    }

    /// Sixteen hexadecimal digits that depend only on which words it has.
    pub fn hash(&self) -> String {
        let root = Key::of("word list");
        let hashes = self.entries.iter().map(|&bytes| root.at(entry(bytes).word().bits()).bits());
        format!("{:016x}", hashes.fold(0, u64::wrapping_add))
    }

    /// Whether this is the built-in list, and the hash is that of an earlier edition of it.
    pub fn is_correction_of(&self, hash: &str) -> bool {
        let [earlier @ .., latest] = EDITIONS;
        earlier.contains(&hash) && self.hash() == latest
    }

    /// The text after the word in a player's own list, unless that is a number.
    ///
    /// The built-in list's definitions are in [`Dictionary`](crate::Dictionary).
    pub fn definition(&self, word: Word) -> Option<&str> {
        self.glossary.get(word)
    }

    /// The word's entry, if it is in the list.
    pub fn get(&self, word: Word) -> Option<Entry> {
        let at = layout::path(word).try_fold(0, |at, place| {
            let (node, _) = self.node(at);
            node.has(place).then(|| node.child(place))
        })?;
        let (_, [first, end]) = self.node(at);
        let anagrams = self.entries[first as usize..end as usize].iter().copied();
        anagrams.map(entry).find(|entry| entry.word() == word)
    }

    /// A node, and where its entries begin and end.
    #[inline(always)]
    pub(super) fn node(&self, at: u32) -> (Node, [u32; 2]) {
        let pair = &self.nodes[at as usize..at as usize + 2];
        let field = |node: usize, field: usize| u32::from_le_bytes(pair[node].as_chunks().0[field]);
        (Node { children: field(0, 0), first_child: field(0, 1) }, [field(0, 2), field(1, 2)])
    }
}

#[inline(always)]
pub(super) fn entry(bytes: EntryBytes) -> Entry {
    Entry(u64::from_le_bytes(bytes))
}

impl std::fmt::Debug for WordList {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "WordList({} words)", self.size())
    }
}

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::new(&text).ok_or_else(|| de::Error::custom(format!("{text:?} is not a word")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_offensive_list_is_sorted_for_searching() {
        assert!(OFFENSIVE.lines().filter_map(Word::new).is_sorted());
    }

    #[test]
    fn todays_list_is_the_last_edition() {
        let advice = "add the new hash to EDITIONS, so that unfinished matches still resume";
        assert_eq!(Some(&&*WordList::built_in().hash()), EDITIONS.last(), "{advice}");
    }

    #[test]
    fn only_the_built_in_list_corrects_an_earlier_edition() {
        assert!(WordList::built_in().is_correction_of(EDITIONS[0]));
        assert!(!WordList::built_in().is_correction_of("4b4ef9261baaf8c4"));
        assert!(!WordList::parse("cat").unwrap().is_correction_of(EDITIONS[0]));
    }
}
