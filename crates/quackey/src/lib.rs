//! Quackey, a timed anagram game: rules, word index, an exact solver and bots.
