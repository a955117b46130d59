//! What there is to learn from a play, however good it was.

use std::cmp::Reverse;

use serde::Serialize;

use crate::{Entry, Play, Search, Solution, Word, WordList};

/// A play beside all that its rack allowed. It names no offensive word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The best sheet. Of equal words it has the player's own, and then the commonest.
    pub best: Play,
    /// For each length that had room and a word for it, the most valuable first.
    pub near_misses: Vec<NearMiss>,
    /// Every word of the rack, longest first and then in alphabetical order.
    pub words: Vec<Entry>,
}

/// What one more word of some length was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct NearMiss {
    /// The commonest word that would have done.
    pub word: Word,
    /// What it would have added.
    pub points: i32,
    /// Whether it would have completed a bonus.
    pub earns_bonus: bool,
}

impl Lesson {
    /// Studies a play as it stands.
    ///
    /// ```
    /// use oddsbox_quackey::{Lesson, Play, RuleSet, WordList};
    ///
    /// let list = WordList::built_in();
    /// let mut play = Play::new(RuleSet::Classic.into(), "tac".parse()?);
    /// play.enter("cat", &list)?;
    /// let miss = Lesson::of(&play, &list).near_misses[0];
    /// assert_eq!((miss.word.to_string(), miss.points), ("act".into(), 10));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(play: &Play, list: &WordList) -> Self {
        let mut words = Search::new(list).words(play.rack()).to_vec();
        words.retain(|&entry| play.rules().allows(entry) && !entry.is_offensive());
        words.sort_unstable();

        // A word that cannot be explained teaches nothing.
        let has_meaning =
            |entry: &&Entry| !entry.is_undefined() || list.definition(entry.word()).is_some();

        let mut near_misses = Vec::new();
        for length in play.rules().lengths() {
            let of_length = words.iter().filter(|entry| entry.length() == length);
            near_misses.extend(
                of_length.filter(has_meaning).find_map(|entry| near_miss(play, entry.word())),
            );
        }
        near_misses.sort_by_key(|miss| Reverse(miss.points));

        let best = best_sheet(play, &words);
        words.sort_by_cached_key(|entry| (Reverse(entry.length()), entry.word().to_string()));
        Self { best, near_misses, words }
    }
}

fn near_miss(play: &Play, word: Word) -> Option<NearMiss> {
    let mut with = play.clone();
    with.replay(word).ok()?;

    let earns_bonus = with.bonus_points() > play.bonus_points();
    Some(NearMiss { word, points: with.gain_over(play), earns_bonus })
}

/// Puts the player's words in the solver's sheet, wherever that costs nothing.
fn best_sheet(play: &Play, words: &[Entry]) -> Play {
    let solved = Solution::of(words, play.rules()).play;
    let mut best: Vec<Word> = solved.iter().map(|entry| entry.word()).collect();

    let is_listed = |word: &&Word| words.iter().any(|entry| entry.word() == **word);
    for &own in play.words().iter().filter(is_listed) {
        let gives_way = |word: &Word| word.length() == own.length() && !play.words().contains(word);
        let Some(place) = best.iter().rposition(gives_way) else { continue };

        let mut changed = best.clone();
        changed[place] = own;
        let mut trial = Play::new(play.rules(), play.rack().clone());
        if changed.iter().all(|&word| trial.replay(word).is_ok()) {
            best = changed;
        }
    }
    Play::with_words(play.rules(), play.rack().clone(), &best)
}
