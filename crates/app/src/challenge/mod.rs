//! Challenging a friend to the same dice or rack, with nothing but a link.

mod accepting;
mod attempt;
mod box_attempt;
mod link;
mod making;
mod quackey_attempt;
mod rivals;
mod versus;

pub use self::accepting::{Accepted, Welcome};
pub use self::link::seal_text;
pub use self::making::ChallengeLink;
pub(crate) use self::making::why_no_challenge;
pub use self::rivals::Rivalry;
pub use self::versus::{Duel, VersusScreen};
