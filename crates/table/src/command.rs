use oddsbox_chance::Seat;
use oddsbox_shut_the_box::{Illegal, Move, Tiles};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Command {
    pub seat: Seat,
    /// With an id, a command that is sent twice is applied once, even across a resume.
    pub id: Option<String>,
    #[serde(flatten)]
    pub action: Action,
}

impl Command {
    pub fn new(seat: Seat, action: Action) -> Self {
        Self { seat, id: None, action }
    }
}

/// Something that a person can do. Numbers are as typed: the table checks them.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Action {
    /// Rolls the table's dice: by default, as many as are allowed.
    Roll {
        #[cfg_attr(feature = "typescript", ts(optional))]
        dice: Option<u32>,
    },
    /// Enters what real dice show.
    Faces {
        faces: Vec<u32>,
    },
    Shut {
        tiles: Vec<u32>,
    },
    /// Takes back the last entry of a round with real dice.
    Undo,
    Ante {
        amount: String,
    },
    /// Seats a newcomer or a bot, or somebody who left, from the next round of Shut the Box on.
    Join {
        name: String,
    },
    /// Lets a player go, from the next round of Shut the Box on.
    Leave {
        name: String,
    },
    /// Plays another round, or ends the match.
    Again {
        yes: bool,
    },
    /// Ends the match at any moment. What is unfinished does not count, but a daily keeps its score.
    End,
    /// Shows the letters and starts the clock.
    Ready,
    /// Enters what real letter dice show.
    Rack {
        letters: String,
    },
    Word {
        word: String,
    },
    Drop {
        word: String,
    },
    Shuffle,
    Done,
    /// Allows the word that was last refused as unknown or as a plural.
    Accept,
    /// Says what is typed so far, which is entered if it counts when time runs out.
    Typing {
        word: String,
    },
}

impl Action {
    /// Whether it is a joining or a leaving, which needs no turn.
    pub fn changes_seats(&self) -> bool {
        matches!(self, Self::Join { .. } | Self::Leave { .. })
    }
}

/// What the table is waiting for, and from whom.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Prompt {
    #[serde(flatten)]
    pub ask: Ask,
    /// Who is asked. Any person at the table may answer [`Ask::Again`].
    pub player: String,
    pub seat: Seat,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum Ask {
    /// For [`Action::Roll`], or with real dice [`Action::Faces`].
    Roll {
        open: Tiles,
        dice_allowed: &'static [u8],
    },
    Tiles {
        open: Tiles,
        total: u8,
        moves: Vec<Move>,
    },
    Again,
    Ready,
    Rack {
        size: usize,
    },
    Word {
        letters: String,
        score: i32,
    },
}

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// A fixed name for programs, such as `wrong-sum`.
    pub reason: &'static str,
    /// The cause and the fix, for people.
    pub message: String,
}

impl Refusal {
    pub fn unreadable(message: impl ToString) -> Self {
        Self::new("unreadable", message)
    }

    pub(crate) fn new(reason: &'static str, message: impl ToString) -> Self {
        Self { reason, message: message.to_string() }
    }

    pub(crate) fn nothing_to_undo(real_dice: bool) -> Self {
        let why = if real_dice {
            "the round has no entry to take back"
        } else {
            "only a match with real dice can take an entry back"
        };
        Self::new("nothing-to-undo", why)
    }

    pub(crate) fn out_of_order() -> Self {
        Self::new(Illegal::OutOfOrder.into(), "that cannot be done at this point in the match")
    }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::new(illegal.into(), illegal)
    }
}
