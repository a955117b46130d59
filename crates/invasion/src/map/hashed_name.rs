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

/// A hash of a name's bytes, eight at a time, that ignores ASCII case.
#[derive(Clone, Copy, Default)]
pub(super) struct Hasher(u64);

impl Hasher {
    /// Takes the first `length` bytes of a little-endian block, from 0 to 8.
    #[inline]
    pub fn take(&mut self, block: u64, length: usize) {
        let kept = ((1u128 << (8 * length)) - 1) as u64;
        let block = (block | 0x2020_2020_2020_2020) & kept;
        let product = u128::from(self.0 ^ block ^ 0x243f_6a88_85a3_08d3) * 0xa076_1d64_78bd_642f;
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
        blocks.iter().for_each(|&block| hasher.take(u64::from_le_bytes(block), 8));
        hasher.take(rest.iter().rfold(0, |block, &byte| block << 8 | u64::from(byte)), rest.len());
        hasher.finish()
    }
}
