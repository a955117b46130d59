//! Each variant in a player's words. They are here so that one without them does not compile.

use crate::{Language, RuleSet, Rules};

impl RuleSet {
    pub fn label(self) -> &'static str {
        match self {
            Self::Classic => "Classic: one clock for the whole turn",
            Self::Qky => "Qky: a clock for each word, and fines",
        }
    }

    pub fn bonus_explanation(self) -> &'static str {
        match self {
            Self::Classic => "Five words in each of two neighbouring lengths earn a bonus.",
            Self::Qky => "Five words of one length earn a bonus.",
        }
    }
}

impl Language {
    pub fn label(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::German => "German",
            Self::Spanish => "Spanish",
            Self::French => "French",
            Self::Swedish => "Swedish",
        }
    }

    /// How its words are spelt on a rack, where a player needs telling.
    pub fn explanation(self) -> Option<&'static str> {
        match self {
            Self::English => None,
            Self::German => Some("The words are German: ä, ö, ü and ß are ae, oe, ue and ss."),
            Self::Spanish => {
                Some("The words are Spanish: ñ is a letter of its own, and accents do not count.")
            }
            Self::French => {
                Some("The words are French: œ and æ are oe and ae, and accents do not count.")
            }
            Self::Swedish => Some("The words are Swedish: å, ä and ö are letters of their own."),
        }
    }
}

impl Rules {
    /// What sets the variant and the language apart, a paragraph at a time.
    pub fn explanation(self) -> Vec<String> {
        let mut paragraphs = Vec::from_iter(self.language.explanation().map(String::from));
        let plurals = if self.bars_plurals() {
            "You may play a word or its plural in s, but not both. "
        } else {
            ""
        };
        paragraphs.push(match self.set {
            RuleSet::Classic => format!(
                "{plurals}A refused word costs nothing, and you may take a word back to make room \
                 for another."
            ),
            RuleSet::Qky => format!(
                "A refused word costs {} points, and no word can be taken back.",
                self.set.penalty()
            ),
        });
        paragraphs
    }
}
