//! The page's requests, and the screens that answer them.
//!
//! The server and the browser's own worker only carry these. `page/types.d.ts` is made from them.

mod box_screen;
mod card;
mod home;
mod invasion;
mod lineup;
mod lobby;
mod local;
mod match_screen;
mod quackey_screen;
mod records;
mod request;
mod room;
mod setup;
mod study;
mod turn;
#[cfg(test)]
mod typescript;
mod verdicts;

pub use self::card::CardScreen;
pub use self::invasion::{InvasionChunk, InvasionOdds, InvasionRequest, Invasions, Story, Turns};
pub use self::lobby::{Lobby, Opened};
pub use self::local::Local;
pub use self::match_screen::MatchScreen;
pub use self::request::{Caller, Hello, Invitation, Link, Move, Request, Started};
pub use self::room::Room;
pub use self::setup::Fields;
pub use self::study::{StudyRequest, StudyScreen};
