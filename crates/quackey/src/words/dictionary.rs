//! The built-in definitions.

use std::borrow::Cow;

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use crate::Word;

/// Far more than build.rs puts in a block.
const MOST_BLOCK_BYTES: usize = 1 << 20;

/// Short English definitions. Those of the common words are model-labelled, and most others are WordNet's.
///
/// They stay compressed, in blocks in alphabetical order, and a look-up unpacks only one.
///
/// ```
/// use oddsbox_quackey::{Dictionary, Word};
///
/// let geese = Word::new("geese").unwrap();
/// assert!(Dictionary::built_in().define(geese).unwrap().starts_with("goose: "));
/// ```
#[derive(Clone)]
pub struct Dictionary {
    bytes: Cow<'static, [u8]>,
}

struct PackedBlock<'a> {
    /// The bits of its first word.
    first: u64,
    /// Lines of a word, a tab and a definition.
    compressed: &'a [u8],
}

impl Dictionary {
    /// Those of the built-in list. A program that never calls this does not carry them.
    pub fn built_in() -> Self {
        static BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/definitions"));
        Self { bytes: BYTES.into() }
    }

    /// The dictionary whose bytes these are, if they have its shape. Only this version's will do.
    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        let (_, mut rest) = split_block(&bytes)?;
        while !rest.is_empty() {
            (_, rest) = split_block(rest)?;
        }
        Some(Self { bytes: bytes.into() })
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The word's likeliest meaning. That of an inflection begins with its base and a colon.
    pub fn define(&self, word: Word) -> Option<String> {
        let block = self.blocks().take_while(|block| block.first <= word.bits()).last()?;
        let bytes = decompress_to_vec_zlib_with_limit(block.compressed, MOST_BLOCK_BYTES).ok()?;
        let text = String::from_utf8(bytes).ok()?;

        let start = format!("{word}\t");
        text.lines().find_map(|line| line.strip_prefix(&start)).map(String::from)
    }

    fn blocks(&self) -> impl Iterator<Item = PackedBlock<'_>> {
        let all = std::iter::successors(split_block(&self.bytes), |(_, rest)| split_block(rest));
        all.map(|(block, _)| block)
    }
}

/// The first block and what follows it. Its first word and its length lead it, little-endian.
fn split_block(bytes: &[u8]) -> Option<(PackedBlock<'_>, &[u8])> {
    let (first, rest) = bytes.split_first_chunk()?;
    let (length, rest) = rest.split_first_chunk()?;
    let (compressed, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    Some((PackedBlock { first: u64::from_le_bytes(*first), compressed }, rest))
}

impl std::fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Dictionary({} bytes)", self.bytes.len())
    }
}
