//! The page's requests, and the screens that answer them.
//!
//! The server and the browser's own worker only carry these. `page/types.d.ts` is made from them.

mod box_screen;
mod caller;
mod card;
mod home;
mod invasion;
mod lineup;
mod lobby;
mod local;
mod match_screen;
mod quackey_screen;
mod records;
mod replies;
mod request;
mod room;
mod scoreboard;
mod setup;
mod study;
mod turn;
#[cfg(test)]
mod typescript;
mod verdicts;

pub use self::caller::Caller;
pub use self::card::CardScreen;
pub use self::invasion::{InvasionChunk, InvasionOdds, InvasionRequest, Invasions, Story, Turns};
pub use self::lobby::{Lobby, Opened};
pub use self::local::Local;
pub use self::match_screen::MatchScreen;
pub use self::replies::{Hello, Invitation, Link, Started};
pub use self::request::{Move, Request};
pub use self::room::Room;
pub use self::setup::Fields;
pub use self::study::{StudyRequest, StudyScreen};
