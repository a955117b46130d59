//! The page's requests, and their one dispatcher.
//!
//! The server and the browser's own worker only carry these. `page/types.d.ts` is made from them.

mod caller;
mod dispatch;
mod home;
mod lobby;
mod local;
mod replies;
mod request;
mod setup;
#[cfg(test)]
mod typescript;

pub use self::caller::{Caller, told_to};
pub use self::dispatch::{Job, PlayWork, Reply, json};
pub use self::lobby::{Carrier, Lobby, NewMatch, Opened};
pub use self::local::Local;
pub use self::replies::{Invitation, Link, Started};
pub use self::request::Request;
