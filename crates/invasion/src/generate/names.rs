use oddsbox_chance::Key;

use crate::map::Names;

const ONSETS: [&str; 16] =
    ["b", "d", "l", "m", "n", "r", "s", "t", "v", "br", "dr", "tr", "st", "th", "w", "qu"];
const VOWELS: [&str; 4] = ["a", "e", "i", "o"];
const ENDINGS: [&str; 8] = ["", "", "n", "r", "s", "l", "th", "m"];
const SYLLABLE_BITS: u32 = 6;
const FEWEST_SYLLABLES: u32 = 2;

/// Spells a one-to-one scramble of each city's number in syllables, so no two names are the same.
pub(super) fn invent(cities: u32, key: Key) -> Names {
    let syllables = (cities.ilog2() + 4).div_ceil(SYLLABLE_BITS).max(FEWEST_SYLLABLES);
    let bits = SYLLABLE_BITS * syllables;
    let scramble = |number: u64, round: u64| {
        let mixed =
            number.wrapping_mul(key.at(round).bits() | 1).wrapping_add(key.at(round).bits() >> 32)
                % (1 << bits);
        mixed ^ mixed >> (bits / 2)
    };
    let (mut names, mut name) = (Names::with_capacity(cities as usize), String::new());
    for city in 0..cities.into() {
        let number = (0..3).fold(city, scramble);
        name.clear();
        for syllable in (0..syllables).map(|place| (number >> (SYLLABLE_BITS * place)) as usize) {
            name.extend([ONSETS[syllable % 16], VOWELS[syllable / 16 % 4]]);
        }
        name.extend(key.named("endings").at(city).pick(&ENDINGS).copied());
        name[..1].make_ascii_uppercase();
        names.push(&name);
    }
    names
}

/// Whether a name is spelt as the invented ones are.
pub(super) fn is_invented(name: &str) -> bool {
    let letters = name.to_ascii_lowercase();
    let mut runs: Vec<&str> =
        letters.split(|c| VOWELS.iter().any(|vowel| vowel.contains(c))).collect();
    let ending = runs.pop().unwrap_or_default();
    name.starts_with(char::is_uppercase)
        && runs.len() >= FEWEST_SYLLABLES as usize
        && runs.iter().all(|onset| ONSETS.contains(onset))
        && ENDINGS.contains(&ending)
}
