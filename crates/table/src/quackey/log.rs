//! What happened in a play, beside what its rack allowed.

use oddsbox_quackey::{Language, Missed, Play, Rack, RuleSet, Rules, Word};
use serde::{Deserialize, Serialize};

/// One player's play on one rack.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlayRecord {
    pub round: u32,
    pub player: String,
    /// The rack, in the order in which it last lay.
    pub letters: Rack,
    pub vulnerable: bool,
    /// The words that count.
    pub words: Vec<Word>,
    /// The entries that did not.
    pub refused: Vec<String>,
    /// Those of them that the table allowed after all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub allowed: Vec<Word>,
    #[serde(flatten)]
    pub result: Option<PlayResult>,
}

impl PlayRecord {
    /// Its words as a sheet, without its fines.
    pub fn sheet(&self, set: RuleSet, language: Language) -> Play {
        let rules = Rules::new(set, self.vulnerable).in_language(language);
        Play::with_words(rules, self.letters.clone(), &self.words)
    }
}

/// How a play ended, beside what its rack allowed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayResult {
    pub score: i32,
    /// The perfect score.
    pub max_score: i32,
    /// The perfect score from common words only, or 0 where there is no par.
    pub par: i32,
    /// Common words that would have counted, the most valuable first.
    pub missed: Vec<Missed>,
    /// Whether the score is the penalty for a vulnerable play that made too few points.
    pub short_of_minimum: bool,
    pub timed_out: bool,
}

/// A player's points over some finished plays, beside their par.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct AgainstPar {
    pub score: i64,
    /// The pars added up, none counting as less than 0.
    pub par: i64,
    pub share_of_par: Option<f64>,
}

impl AgainstPar {
    pub fn of(player: &str, plays: &[PlayRecord]) -> Self {
        let results =
            || plays.iter().filter(|play| play.player == player).flat_map(|play| &play.result);
        Self::new(
            results().map(|result| i64::from(result.score)).sum(),
            results().map(|result| i64::from(result.par.max(0))).sum(),
        )
    }

    pub(crate) fn new(score: i64, par: i64) -> Self {
        Self { score, par, share_of_par: (par > 0).then(|| score as f64 / par as f64) }
    }
}
