//! Finds a city by its name, whatever the name's case or composition.

use hashbrown::HashTable;
use unicode_normalization::UnicodeNormalization;

use super::Names;
use super::doubts::{DoubtKind, Doubts, MapDoubt};
use super::hashed_name::{Name, fold};
use super::spelling::is_punctuated;

pub(super) struct Index {
    names: Names,
    cities: HashTable<u32>,
    hashes: Vec<u32>,
    punctuated: Vec<(u32, Name)>,
}

/// A city, and whether it was named in another case than its own.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub city: u32,
    miscased: bool,
}

impl Found {
    #[inline]
    pub fn note_case<'a>(self, text: &'a str, name: Name, doubts: &mut Doubts<'a>) {
        if self.miscased {
            let kind = DoubtKind::Miscased { city: self.city, end: name.end };
            doubts.add_miscased(&text[name.span()], MapDoubt { at: name.start, kind });
        }
    }
}

impl Index {
    pub fn with_capacity(cities: usize) -> Self {
        Self {
            names: Names::with_capacity(cities),
            cities: HashTable::with_capacity(cities),
            hashes: Vec::with_capacity(cities),
            punctuated: Vec::new(),
        }
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    /// The cities with punctuation around their names, in order, and where each was added.
    pub fn punctuated(&self) -> &[(u32, Name)] {
        &self.punctuated
    }

    pub fn into_names(self) -> Names {
        self.names
    }

    /// The first city whose hash looks right. It is only a guess, but takes no branch that waits
    /// for memory, so the cache misses of many guesses overlap.
    #[inline]
    pub fn guess(&self, name: Name) -> Option<u32> {
        self.cities.find(widen(name.hash), |_| true).copied()
    }

    #[inline]
    pub fn is_spelt(&self, city: u32, text: &str, name: Name) -> bool {
        self.names.is_spelt(city, text.as_bytes(), name.span())
    }

    #[inline(always)]
    pub fn intern(&mut self, text: &str, name: Name) -> Found {
        self.guess(name).and_then(|_| self.find(text, name)).unwrap_or_else(|| {
            let spelling = &text[name.span()];
            let city = self.names.push(spelling);
            if is_punctuated(spelling) {
                self.punctuated.push((city, name));
            }

            self.hashes.push(name.hash);
            self.cities
                .insert_unique(widen(name.hash), city, |&city| widen(self.hashes[city as usize]));
            Found { city, miscased: false }
        })
    }

    pub fn find(&self, text: &str, name: Name) -> Option<Found> {
        let (spelling, hash) = (&text[name.span()], name.hash);
        let same = |&city: &u32| {
            let own = || self.names.get(city);
            self.hashes[city as usize] == hash
                && (own() == spelling || fold(own()) == fold(spelling))
        };
        let city = *self.cities.find(widen(hash), same)?;
        let own = self.names.get(city);
        Some(Found { city, miscased: own != spelling && !own.nfc().eq(spelling.nfc()) })
    }
}

/// The table takes its slot from the low bits, and its tag from the high ones.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
