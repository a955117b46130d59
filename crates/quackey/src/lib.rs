//! Quackey, a timed anagram game: rules, word index, an exact solver and bots.
//!
//! Make as many words as you can from a rack of letters. Words have 3 to 10 letters, and at most
//! five of each length count. [`RuleSet`] tells the two variants apart.
//!
//! ```
//! use oddsbox_quackey::{Play, Rack, RuleSet, Search, Solution, WordList};
//!
//! let words = WordList::built_in();
//! let rack: Rack = "cadifrhusk".parse()?;
//!
//! let mut play = Play::new(RuleSet::Classic.into(), rack.clone());
//! play.enter("shark", &words)?;
//! assert!(play.enter("zoo", &words).is_err());
//! assert_eq!(play.score(), 200);
//!
//! let best = Solution::of(Search::new(&words).words(&rack), play.rules());
//! assert!(best.score > 3000);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
mod contest;
mod daily;
mod language;
mod lesson;
mod phrases;
mod play;
mod rack;
mod review;
mod rules;
mod solver;
mod word;
mod word_serde;
mod words;

pub use bot::{Bot, Find};
pub use contest::{Contest, DEFAULT_ROUNDS, DEFAULT_TARGET, Standing};
pub use daily::Day;
pub use language::Language;
pub use lesson::{Lesson, NearMiss};
pub use play::{Bonus, Column, Play, Refusal};
pub use rack::{Rack, RackError};
pub use review::{Missed, Review};
pub use rules::{RuleSet, Rules};
pub use solver::Solution;
pub use word::{Entry, Word};
pub use words::{Dictionary, ListError, ListWarning, NOTICES, Search, WordList};
