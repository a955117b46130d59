//! Each variant in a player's words. They are here so that one without them does not compile.

use crate::RuleSet;

impl RuleSet {
    /// The choice as a set-up screen offers it.
    pub fn label(self) -> &'static str {
        match self {
            Self::Classic => "Classic: one clock for the play",
            Self::Qky => "Qky: a clock for each word, and fines",
        }
    }

    /// What sets this variant apart, a paragraph at a time.
    pub fn explanation(self) -> Vec<String> {
        match self {
            Self::Classic => vec![
                "A word and its plural in s do not both count. A refused word costs nothing, and \
                 you may take a word back to make room for another."
                    .into(),
            ],
            Self::Qky => vec![format!(
                "A refused word costs {} points, and no word can be taken back.",
                self.penalty()
            )],
        }
    }

    /// What earns a bonus.
    pub fn bonus_explanation(self) -> &'static str {
        match self {
            Self::Classic => "Five words in each of two neighbouring lengths earn a bonus.",
            Self::Qky => "Five words of one length earn a bonus.",
        }
    }
}
