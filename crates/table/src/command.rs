use oddsbox_chance::Seat;
use oddsbox_shut_the_box::{Illegal, Move, Tiles};
use serde::{Deserialize, Serialize};

/// What a seat does.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Command {
    /// Whose it is.
    pub seat: Seat,
    /// With an id, a command that is sent twice is applied once, even across a resume.
    pub id: Option<String>,
    /// What it does.
    #[serde(flatten)]
    pub action: Action,
}

impl Command {
    /// A command without an id.
    pub fn new(seat: Seat, action: Action) -> Self {
        Self { seat, id: None, action }
    }
}

/// Something that a person can do. Numbers are as typed: the table checks them.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the fields are named for what they are")]
pub enum Action {
    /// Rolls the table's dice: by default, as many as are allowed.
    Roll {
        #[cfg_attr(feature = "typescript", ts(optional))]
        dice: Option<u32>,
    },
    /// Enters what real dice show.
    Faces { faces: Vec<u32> },
    /// Shuts tiles.
    Shut { tiles: Vec<u32> },
    /// Takes back the last entry of a round with real dice.
    Undo,
    /// Changes the ante between rounds.
    Ante { amount: String },
    /// Seats a newcomer or a bot, or somebody who left, from the next round of Shut the Box on.
    Join { name: String },
    /// Lets a player go, from the next round of Shut the Box on.
    Leave { name: String },
    /// Plays another round, or ends the match.
    Again { yes: bool },
    /// Shows the letters and starts the clock.
    Ready,
    /// Enters what real letter dice show.
    Rack { letters: String },
    /// Enters a word.
    Word { word: String },
    /// Takes a word back.
    Drop { word: String },
    /// Reorders the rack.
    Shuffle,
    /// Ends the play.
    Done,
    /// Allows the word that was last refused as unknown or as a plural.
    Accept,
    /// Says what is typed so far, which is entered if it counts when time runs out.
    Typing { word: String },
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
    /// The question.
    #[serde(flatten)]
    pub ask: Ask,
    /// Who is asked. Any person at the table may answer [`Ask::Again`].
    pub player: String,
    /// That player's seat.
    pub seat: Seat,
}

/// A question from the table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the fields are named for what they are")]
pub enum Ask {
    /// For [`Action::Roll`], or with real dice [`Action::Faces`].
    Roll { open: Tiles, dice_allowed: &'static [u8] },
    /// For [`Action::Shut`].
    Tiles { open: Tiles, total: u8, moves: Vec<Move> },
    /// For [`Action::Again`].
    Again,
    /// For [`Action::Ready`].
    Ready,
    /// For [`Action::Rack`], with this many letters.
    Rack { size: usize },
    /// For [`Action::Word`].
    Word { letters: String, score: i32 },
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
    /// An answer that could not be understood.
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
        Illegal::OutOfOrder.into()
    }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::new(illegal.into(), illegal)
    }
}
