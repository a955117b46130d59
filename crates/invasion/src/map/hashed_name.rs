//! A name in a map's text, hashed so that its case and composition make no difference.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

/// Where a name stands in the text, and its hash.
#[derive(Clone, Copy)]
pub(super) struct Name {
    pub start: u32,
    pub end: u32,
    pub hash: u32,
}

impl Name {
    pub fn of(text: &str, span: Range<usize>) -> Self {
        let spelling = &text[span.clone()];
        let hash = if spelling.is_ascii() {
            Hasher::of(spelling.as_bytes())
        } else {
            Hasher::of(fold(spelling).as_bytes())
        };
        Self { start: span.start as u32, end: span.end as u32, hash }
    }

    #[inline]
    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// The form in which names are compared.
pub(super) fn fold(name: &str) -> String {
    name.nfc().collect::<String>().to_lowercase()
}

/// How many bytes of a name are taken at once. Few names need a second block.
pub(super) const BLOCK: usize = 16;

/// A hash of a name's bytes, a block at a time, that ignores ASCII case.
#[derive(Clone, Copy, Default)]
pub(super) struct Hasher(u64);

impl Hasher {
    /// Takes the first `length` bytes of a little-endian block.
    #[inline]
    pub fn take(&mut self, block: u128, length: usize) {
        let block = (block | u128::from_le_bytes([0x20; BLOCK])) & first_bytes(length);
        let low = self.0 ^ block as u64 ^ 0x243f_6a88_85a3_08d3;
        let high = (block >> 64) as u64 ^ 0xa076_1d64_78bd_640f;
        let product = u128::from(low) * u128::from(high);
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    pub fn finish(self) -> u32 {
        (self.0 ^ self.0 >> 32) as u32
    }

    /// The same as taking full blocks and then a last, shorter one, which may be empty.
    pub fn of(bytes: &[u8]) -> u32 {
        let mut hasher = Self::default();
        let (blocks, rest) = bytes.as_chunks();
        for &block in blocks {
            hasher.take(u128::from_le_bytes(block), BLOCK);
        }
        let last = rest.iter().rfold(0, |block, &byte| block << 8 | u128::from(byte));
        hasher.take(last, rest.len());
        hasher.finish()
    }
}

/// A mask of up to a block's bytes. Reading it is quicker than shifting so wide a number.
#[inline]
fn first_bytes(length: usize) -> u128 {
    const ONES_THEN_ZEROS: [[u8; BLOCK]; 2] = [[0xff; BLOCK], [0; BLOCK]];
    let mask = ONES_THEN_ZEROS.as_flattened()[BLOCK - length..].first_chunk();
    mask.map_or(0, |&mask| u128::from_le_bytes(mask))
}
