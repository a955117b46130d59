//! Everything that line mode has to say, in words or in JSON.

use anyhow::Result;
use oddsbox_app::daily::DailyResult;
use oddsbox_app::{Failure, Session};
use oddsbox_table::Event;

pub(super) enum Message<'a> {
    Opening {
        resumed: bool,
    },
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
    Hint,
    Meaning {
        word: &'a str,
        definition: Option<&'a str>,
    },
    Daily(&'a DailyResult),
    Unfinished,
}

pub(super) trait Voice {
    fn say(&mut self, message: Message<'_>, session: &Session) -> Result<()>;
}
