//! All that the page can ask.

use jiff::civil::Date;
use oddsbox_table::Seat;
use serde::Deserialize;

use crate::boxes::CardGoal;
use crate::forms::{Fields, GameName, TableGame};
use crate::invasion::screen::InvasionRequest;
use crate::play::Order;
use crate::quackey::study::StudyRequest;
use crate::records::HistoryFilter;
use crate::records::transfer::Way;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum Request {
    Hello,
    /// Any `today` is the browser's own date.
    Home {
        #[cfg_attr(test, ts(type = "string | null"))]
        today: Option<Date>,
    },
    Setup {
        game: GameName,
        fields: Fields,
    },
    /// The strategy card for the rules in Shut the Box's form.
    Card {
        fields: Fields,
        goal: CardGoal,
    },
    /// Sent twice with one `once`, it starts one match.
    Start {
        game: TableGame,
        fields: Fields,
        once: String,
    },
    History {
        most: usize,
        filter: HistoryFilter,
    },
    Delete {
        id: String,
    },
    BringBack {
        id: String,
    },
    /// For a match that was played in two ways. The answer says what was done.
    KeepWay {
        id: String,
        way: Way,
    },
    Players,
    /// The name may be new. With `takes_unnamed`, what was played with no name becomes theirs.
    ChoosePlayer {
        name: String,
        takes_unnamed: bool,
    },
    /// Without `merge`, a name that somebody has fails for the reason `name-taken`.
    RenamePlayer {
        from: String,
        to: String,
        merge: bool,
    },
    Stats {
        #[cfg_attr(test, ts(type = "string | null"))]
        today: Option<Date>,
    },
    /// For whoever is playing, starts the daily of this date or today's,
    /// or finds the one that was left unfinished.
    Daily {
        #[cfg_attr(test, ts(type = "string | null"))]
        date: Option<Date>,
        #[cfg_attr(test, ts(type = "string | null"))]
        today: Option<Date>,
    },
    /// The answer is null unless the match is a finished daily.
    DailyResult {
        id: String,
        #[cfg_attr(test, ts(type = "string | null"))]
        today: Option<Date>,
    },
    /// From this round of the match, or else from the last that is over.
    MakeChallenge {
        id: String,
        round: Option<u32>,
    },
    /// What a friend's link says. It changes nothing.
    Welcome {
        link: String,
        #[cfg_attr(test, ts(type = "string | null"))]
        today: Option<Date>,
    },
    /// Takes up the challenge, for whoever is playing.
    Accept {
        link: String,
        #[cfg_attr(test, ts(type = "string | null"))]
        today: Option<Date>,
    },
    Versus {
        id: String,
    },
    Study {
        request: StudyRequest,
    },
    Export,
    Import {
        text: String,
    },
    /// The answer is the value that chooses this list in a form.
    KeepList {
        file_name: String,
        text: String,
    },
    Invasion {
        which: InvasionRequest,
    },
    InvasionTurns {
        which: InvasionRequest,
        from: u32,
    },
    InvasionOdds {
        which: InvasionRequest,
    },
    Review {
        id: String,
        most: usize,
    },
    /// With a `version`, the answer waits a while for another, and is null if none comes.
    Watch {
        id: String,
        version: Option<String>,
        seen: Option<u32>,
    },
    Move {
        id: String,
        order: Order,
    },
    /// Marks the choice as helped. The answer is the screen, with the hint on it.
    Hint {
        id: String,
        /// The count of events on the screen that asks. A choice that has passed is not marked.
        seen: u32,
    },
    /// The answer is null for a word with no definition. `id` is the match whose list has the word.
    Define {
        word: String,
        id: String,
    },
    Leave {
        id: String,
    },
    /// Another match like this one, to which its guests move. `once` is as for `start`.
    Rematch {
        id: String,
        once: String,
    },
    Withdraw {
        id: String,
        #[cfg_attr(test, ts(type = "number"))]
        seat: Seat,
    },
    Invite {
        id: String,
        #[cfg_attr(test, ts(type = "number"))]
        seat: Seat,
    },
}
