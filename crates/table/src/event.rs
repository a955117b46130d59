use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;
use oddsbox_chance::{Key, Seed};
use oddsbox_quackey::{Rack, Word};
use oddsbox_shut_the_box::{Account, Ante, Decision, Money, Move, Tiles};
use serde::{Deserialize, Serialize};

use crate::{PlayResult, Settings};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    /// What `resume` and `review` know it by. It says nothing about the seed.
    pub id: String,
    pub seed: Seed,
    pub started: Timestamp,
    #[serde(flatten)]
    pub settings: Settings,
}

impl Opening {
    /// The opening of a new match. Its id comes from the time and from `unique`, which are any
    /// bits that tell it from another match of that moment.
    pub fn new(settings: Settings, seed: Seed, started: Timestamp, unique: u64) -> Self {
        let bits = Key::of("match").at(started.as_nanosecond() as u64).at(unique).bits();
        let id = format!("{}-{}", settings.game.name(), &Seed::from_entropy(bits).as_str()[..8]);
        Self { id, seed, started, settings }
    }
}

/// When a daily's rack was shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    pub at: Timestamp,
    /// The player's own date at that moment.
    pub on: Date,
    /// Whether the player's records held no earlier sight of this rack.
    pub first: bool,
}

/// Something that happened at the table. The journal is these, one a line.
///
/// The coach's `value`, `luck` and costs are by the round's
/// [`Yardstick`](oddsbox_shut_the_box::Yardstick). `left_ms` is the time left on the clock. A
/// choice is `aided` if it followed a hint or the tutor's warning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    /// The first event. It alone holds the seed, so it is not for guests.
    MatchStart(Box<Opening>),
    RoundStart {
        round: u32,
        order: Vec<String>,
    },
    TurnStart {
        player: String,
        to_beat: Option<u32>,
        value: f64,
    },
    /// Dice fell. There is a `decision` if their number was a choice.
    Rolled {
        player: String,
        dice: Vec<u32>,
        luck: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        decision: Option<Decision<u8>>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        aided: bool,
    },
    /// Tiles were shut. There is a `decision` if another move fitted.
    Shut {
        player: String,
        tiles: Move,
        #[serde(skip_serializing_if = "Option::is_none")]
        decision: Option<Decision<Move>>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        aided: bool,
    },
    TurnEnd {
        player: String,
        score: u32,
        open: Tiles,
    },
    /// A round of Shut the Box is over. The winnings are the match's running net.
    ///
    /// A match of totals has those as `points`, and as `out` whoever went out in this round. A
    /// solo score is `better_than` that share of perfectly played turns.
    RoundEnd {
        round: u32,
        scores: BTreeMap<String, u32>,
        winners: Vec<String>,
        winnings_cents: BTreeMap<String, Money>,
        #[serde(skip_serializing_if = "Option::is_none")]
        points: Option<BTreeMap<String, u64>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        out: Option<Vec<String>>,
        #[serde(default)]
        accounts: BTreeMap<String, Account>,
        #[serde(skip_serializing_if = "Option::is_none")]
        better_than: Option<f64>,
    },
    /// This player's entry, the last of the round, is taken back with all that followed it.
    Undo {
        player: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        left_ms: Option<u32>,
    },
    Ante {
        cents: Ante,
    },
    /// A player has sat down at the box, or come back.
    Joined {
        player: String,
    },
    Left {
        player: String,
    },
    /// A player is to join once this round is over, or is not to leave after all.
    Joining {
        player: String,
    },
    /// A player is to leave once this round is over, or is not to join after all.
    Leaving {
        player: String,
    },
    /// A hint or the tutor's warning was shown on the choice that is due. It changes nothing at the
    /// table, so only the journal has it.
    Aided {
        player: String,
    },
    /// A daily's rack is about to be shown. Only the journal has it.
    Seen(Sighting),
    /// Time has passed with no entry. Only the journal has it.
    Clock {
        player: String,
        left_ms: u32,
    },
    /// A play of Quackey begins. There is a `throw` where real dice showed more letters, for the
    /// vulnerable players on the same rack.
    Rack {
        player: String,
        letters: Rack,
        vulnerable: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        throw: Option<Rack>,
    },
    /// A word counts. If it is `allowed`, it was refused and the table has overruled that.
    Accepted {
        player: String,
        word: Word,
        score: i32,
        left_ms: Option<u32>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        allowed: bool,
    },
    Rejected {
        player: String,
        word: String,
        reason: String,
        message: String,
        score: i32,
        left_ms: Option<u32>,
    },
    Dropped {
        player: String,
        word: Word,
        score: i32,
        left_ms: Option<u32>,
    },
    Shuffled {
        player: String,
        letters: Rack,
        left_ms: Option<u32>,
    },
    PlayEnd {
        player: String,
        #[serde(flatten)]
        result: PlayResult,
    },
    /// The last event. The totals are points in Quackey, and rounds won in Shut the Box.
    MatchEnd {
        winners: Vec<String>,
        totals: BTreeMap<String, i64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        points: Option<BTreeMap<String, u64>>,
    },
}

impl Event {
    /// Who did it, where one player did.
    pub fn player(&self) -> Option<&str> {
        match self {
            Self::TurnStart { player, .. }
            | Self::Rolled { player, .. }
            | Self::Shut { player, .. }
            | Self::TurnEnd { player, .. }
            | Self::Undo { player, .. }
            | Self::Joined { player }
            | Self::Left { player }
            | Self::Joining { player }
            | Self::Leaving { player }
            | Self::Aided { player }
            | Self::Clock { player, .. }
            | Self::Rack { player, .. }
            | Self::Accepted { player, .. }
            | Self::Rejected { player, .. }
            | Self::Dropped { player, .. }
            | Self::Shuffled { player, .. }
            | Self::PlayEnd { player, .. } => Some(player),
            Self::MatchStart(_)
            | Self::RoundStart { .. }
            | Self::RoundEnd { .. }
            | Self::Ante { .. }
            | Self::Seen(_)
            | Self::MatchEnd { .. } => None,
        }
    }
}
