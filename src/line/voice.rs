//! Everything that line mode has to say, in words or in JSON.

use anyhow::Result;
use oddsbox_app::Failure;
use oddsbox_app::challenge::Duel;
use oddsbox_app::play::Session;
use oddsbox_app::quackey::Lessons;
use oddsbox_app::quackey::daily::DailyResult;
use oddsbox_table::{Event, Hint};

pub(super) enum Message<'a> {
    Opening,
    /// With nothing hidden.
    Event(&'a Event),
    Prompt {
        /// Whether nothing has changed since it was last asked.
        again: bool,
    },
    /// The tutor's question.
    Sure {
        cost: f64,
        question: &'a str,
    },
    Refusal(Failure),
    Help {
        tutor_is_asking: bool,
    },
    Cheat,
    Hint(Hint),
    Lessons(Lessons),
    Meaning {
        word: &'a str,
        definition: Option<&'a str>,
    },
    Daily(&'a DailyResult),
    Challenge(&'a Duel),
    Unfinished,
}

pub(super) trait Voice {
    fn say(&mut self, message: Message<'_>, session: &Session) -> Result<()>;
}
