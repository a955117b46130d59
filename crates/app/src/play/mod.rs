//! A match of either table game: the one way in, and all that it shows and says.

mod asked;
mod company;
mod ending;
mod guests;
mod news;
mod order;
mod pace;
mod question;
mod review;
mod scoreboard;
mod screen;
mod session;
mod settings;
mod start;
mod telling;
pub mod typed;
pub mod typed_help;
pub mod wording;

pub use self::asked::Asked;
pub use self::ending::Ending;
pub(crate) use self::guests::Appeal;
pub use self::news::News;
pub use self::order::{Order, Response, Signal};
pub use self::question::{Question, TileMove};
pub use self::review::{Review, review_log};
pub use self::scoreboard::{Badge, Mark, Scoreboard};
pub use self::screen::{BoardScreen, Cue, MatchScreen};
pub use self::session::Session;
pub use self::settings::MATCH_LENGTH;
