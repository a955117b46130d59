//! SplitMix64 (Steele, Lea and Flood, 2014), used as a counter-based generator.

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// One random value, which is also the root of further independent ones.
///
/// `key.at(i)` is output `i` of a SplitMix64 generator whose state starts at `key`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u64);

impl Key {
    /// The key that a text stands for.
    #[inline]
    pub fn of(text: &str) -> Self {
        Self(0).named(text)
    }

    /// The key for the numbered purpose under this one: a round, a seat, an alien.
    #[inline]
    #[must_use]
    pub const fn at(self, index: u64) -> Self {
        let mut z = self.0.wrapping_add(index.wrapping_add(1).wrapping_mul(GOLDEN_GAMMA));
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(z ^ (z >> 31))
    }

    /// The key for the named purpose under this one.
    #[inline]
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        let little_endian = |chunk: &[u8]| chunk.iter().rfold(0, |w, &b| w << 8 | u64::from(b));
        name.as_bytes().chunks(8).map(little_endian).fold(self.at(name.len() as u64), Self::at)
    }

    /// All 64 random bits.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// A number in `0..count`, or 0 if `count` is 0.
    ///
    /// No draw is rejected, so that one key makes one choice. The bias is below `count / 2^64`.
    #[inline]
    pub const fn below(self, count: u32) -> u32 {
        ((self.0 as u128 * count as u128) >> 64) as u32
    }

    /// A number in `0.0..1.0`, on a grid of 2^53 steps.
    #[inline]
    pub fn fraction(self) -> f64 {
        (self.0 >> 11) as f64 / (1u64 << 53) as f64
    }

    #[inline]
    pub const fn die(self) -> u8 {
        self.below(6) as u8 + 1
    }

    /// One of the items, or `None` if there are none. Only the first 2^32 − 1 can be picked.
    pub fn pick<T>(self, items: &[T]) -> Option<&T> {
        items.get(self.below(saturate(items.len())) as usize)
    }

    /// Puts the items in a random order, by Fisher and Yates's method.
    pub fn shuffle<T>(self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.at(last as u64).below(saturate(last + 1)) as usize);
        }
    }
}

fn saturate(count: usize) -> u32 {
    u32::try_from(count).unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{RngCore, SeedableRng};

    use super::*;

    #[test]
    fn is_splitmix64() {
        for state in [0, 1_234_567, u64::MAX] {
            let mut reference = SplitMix64::seed_from_u64(state);
            for index in 0..100 {
                assert_eq!(Key(state).at(index).bits(), reference.next_u64());
            }
        }
    }

    #[test]
    fn ranges_reach_both_ends_and_no_further() {
        assert_eq!((Key(0).die(), Key(u64::MAX).die()), (1, 6));
        assert_eq!(Key(1 << 63).below(10), 5);
        assert_eq!(Key(u64::MAX).below(0), 0);
        assert!(Key(u64::MAX).fraction() < 1.0);
        assert_eq!(Key(7).pick::<u8>(&[]), None);
    }

    #[test]
    fn similar_texts_give_different_keys() {
        let texts = ["", "\0", "1", "01", "1 ", "a", "A", "12345678", "123456789", "12345678\0"];
        assert_eq!(texts.map(Key::of).iter().collect::<HashSet<_>>().len(), texts.len());
    }

    #[test]
    fn every_order_of_a_shuffle_is_as_likely() {
        let mut seen = HashMap::new();
        for trial in 0..24_000 {
            let mut items = [1, 2, 3, 4];
            Key::of("shuffle").at(trial).shuffle(&mut items);
            *seen.entry(items).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 24);
        assert!(seen.values().all(|count| (870..1130).contains(count)), "{seen:?}");
    }
}
