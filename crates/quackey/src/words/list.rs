//! A word list, and its index.

use std::borrow::Cow;
use std::fmt;

use oddsbox_chance::Key;

use super::bag::Bag;
use super::glossary::Glossary;
use super::layout::{self, EntryBytes, NodeBytes};
use super::warning::ListWarning;
use crate::{Entry, Language, Word};

/// The copyright notices of the built-in list and its definitions.
pub const NOTICES: &str = concat!(
    include_str!("../../words/SCOWL-NOTICES.txt"),
    include_str!("../../words/OTHER-NOTICES.txt")
);

/// The hash of each edition of the built-in list, ending with today's.
const EDITIONS: [&str; 3] = ["2f1533e7ba0c81ff", "00b6173616e9e81d", "d5bb2318d6e3634c"];

/// The words that may be played, indexed by their letters.
#[derive(Clone)]
pub struct WordList {
    pub(super) nodes: Cow<'static, [NodeBytes]>,
    pub(super) entries: Cow<'static, [EntryBytes]>,
    pub(super) skipped: usize,
    pub(super) warnings: Vec<ListWarning>,
    pub(super) glossary: Glossary,
    pub(super) language: Language,
    pub(super) has_commonness: bool,
    /// English has dice and a bag of its own.
    pub(super) bag: Option<Bag>,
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
        Self::indexed(NODES.as_chunks().0.into(), ENTRIES.as_chunks().0.into())
    }

    /// An English list with no text behind it.
    fn indexed(nodes: Cow<'static, [NodeBytes]>, entries: Cow<'static, [EntryBytes]>) -> Self {
        Self {
            nodes,
            entries,
            skipped: 0,
            warnings: Vec::new(),
            glossary: Glossary::default(),
            language: Language::English,
            has_commonness: true,
            bag: None,
        }
    }

    /// Its index as bytes, which [`WordList::from_index`] takes far faster than a text is parsed.
    pub fn to_index(&self) -> Vec<u8> {
        let nodes = (self.nodes.len() as u32).to_le_bytes();
        [&nodes, self.nodes.as_flattened(), self.entries.as_flattened()].concat()
    }

    /// The English list whose index this is, if it has the shape of one. Only this version's will do.
    pub fn from_index(index: &[u8]) -> Option<Self> {
        let (count, rest) = index.split_first_chunk()?;
        let node_bytes = size_of::<NodeBytes>().checked_mul(u32::from_le_bytes(*count) as usize)?;
        let (nodes, entries) = rest.split_at_checked(node_bytes)?;
        let list = Self::indexed(
            nodes.as_chunks().0.to_vec().into(),
            entries.as_chunks().0.to_vec().into(),
        );

        // The last node only marks where the entries end.
        let last = list.nodes.len().checked_sub(2)?;
        let (_, [_, end]) = list.node(last as u32);
        (end as usize == list.entries.len()).then_some(list)
    }

    pub fn size(&self) -> usize {
        self.entries.len()
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Whether anything tells its common words from its rare ones. If not, a rack has no par.
    pub fn has_commonness(&self) -> bool {
        self.has_commonness
    }

    pub(crate) fn bag(&self) -> Option<&Bag> {
        self.bag.as_ref()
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

    /// The prose beside the word in a player's own list.
    ///
    /// The built-in list's definitions are in [`Dictionary`](crate::Dictionary).
    pub fn definition(&self, word: Word) -> Option<&str> {
        self.glossary.get(word)
    }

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

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WordList({} words)", self.size())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn todays_list_is_the_last_edition() {
        let advice = "add the new hash to EDITIONS, so that unfinished matches still resume";
        assert_eq!(Some(&&*WordList::built_in().hash()), EDITIONS.last(), "{advice}");
    }

    #[test]
    fn only_the_built_in_list_corrects_an_earlier_edition() {
        assert!(WordList::built_in().is_correction_of(EDITIONS[0]));
        assert!(!WordList::built_in().is_correction_of("4b4ef9261baaf8c4"));
        assert!(!WordList::parse_in("cat", None, None).unwrap().is_correction_of(EDITIONS[0]));
    }
}
