use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{Entry, Play, Search, Solution, Word, WordList};

const MOST_MISSED: usize = 24;
const LONG_WORD: usize = 7;

/// A word that was not played: a common one, where the list knows which those are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missed {
    pub word: Word,
    /// What it alone would have added.
    pub points: i32,
}

/// How a play compares with what its rack allowed. It names no offensive word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub max_score: i32,
    /// The perfect score from common words only, or 0 if the list has no commonness.
    pub par: i32,
    /// Up to 24 words that would have counted, the most valuable first.
    pub missed: Vec<Missed>,
    /// Every possible word of seven letters or more, longest first.
    pub long_words: Vec<Word>,
}

impl Review {
    pub fn of(play: &Play, list: &WordList) -> Self {
        let mut all = Search::new(list).words(play.rack()).to_vec();
        all.sort_unstable();
        let common: Vec<Entry> = all.iter().copied().filter(|entry| entry.is_common()).collect();

        let worth = |entry: &Entry| {
            let mut with = play.clone();
            let word = with.replay(entry.word()).ok()?;
            Some(Missed { word, points: with.gain_over(play) })
        };
        let worth_knowing = if list.has_commonness() { &common } else { &all };
        let mut missed: Vec<Missed> = worth_knowing.iter().filter_map(worth).collect();
        missed.sort_by_key(|missed| Reverse(missed.points));
        missed.truncate(MOST_MISSED);

        let long = all.iter().filter(|entry| entry.length() >= LONG_WORD && !entry.is_offensive());
        let mut long_words: Vec<Word> = long.map(|entry| entry.word()).collect();
        long_words.sort_unstable_by_key(|&word| (Reverse(word.length()), word));

        let best = |words| Solution::of(words, play.rules()).score;
        let par = if list.has_commonness() { best(&common) } else { 0 };
        Self { max_score: best(&all), par, missed, long_words }
    }
}
