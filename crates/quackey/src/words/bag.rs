//! Draws letters as often as a list's words have them.

use oddsbox_chance::Key;

use crate::Word;
use crate::word::ALPHABET;

const VOWELS: &str = "aeiouåäö";

/// Each letter, and how often the words have it.
#[derive(Clone, Debug)]
pub(crate) struct Bag {
    vowels: Vec<(char, u32)>,
    consonants: Vec<(char, u32)>,
}

impl Bag {
    /// Of at least one word.
    pub(super) fn of(words: impl Iterator<Item = Word>) -> Self {
        let mut counts = [0; ALPHABET.len()];
        for letter in words.flat_map(Word::letters) {
            counts[usize::from(letter)] += 1;
        }
        let letters = ALPHABET.into_iter().zip(counts);
        let (vowels, consonants) = letters.partition(|&(letter, _)| VOWELS.contains(letter));
        Self { vowels, consonants }
    }

    /// The vowels come first. They get their share to the nearest letter, up or down by chance,
    /// which keeps each letter's frequency and spares a player a rack with no vowel.
    pub(crate) fn draw(&self, count: usize, key: Key) -> String {
        let vowels = total(&self.vowels);
        let all = vowels + total(&self.consonants);
        let rounding = u64::from(key.named("vowels").below(all));
        let vowels_drawn = (count as u64 * u64::from(vowels) + rounding) / u64::from(all);

        let letter = |place| {
            let kind = if place < vowels_drawn { &self.vowels } else { &self.consonants };
            pick(kind, key.at(place))
        };
        (0..count as u64).map(letter).collect()
    }
}

fn total(letters: &[(char, u32)]) -> u32 {
    letters.iter().map(|(_, count)| count).sum()
}

fn pick(letters: &[(char, u32)], key: Key) -> char {
    let mut left = key.below(total(letters));
    for &(letter, count) in letters {
        if left < count {
            return letter;
        }
        left -= count;
    }
    unreachable!("the draw is below the total")
}
