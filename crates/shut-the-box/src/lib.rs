//! Shut the Box: rules, an exact solver for up to six players, a coach and bots.
//!
//! Each player in turn starts with every tile open and rolls. They shut a set of open tiles that
//! adds up to the roll, and roll again until no set fits. The tiles left open are their score, and
//! the lowest score wins the round. Shutting every tile wins it at once.
//!
//! ```
//! use oddsbox_shut_the_box::{Goal, Rules, Solver, Turn};
//!
//! let rules = Rules::default();
//! let turn = Turn::new(rules).roll(&[6, 3])?;
//!
//! let strategy = Solver::new(rules).strategy(Goal::Score);
//! let best = strategy.moves(turn.open(), 9)[0];
//! assert_eq!(best.tiles.to_string(), "9");
//! assert_eq!(turn.shut(&[9])?.open().to_string(), "1 2 3 4 5 6 7 8");
//! # Ok::<(), oddsbox_shut_the_box::Illegal>(())
//! ```

mod bot;
mod coach;
mod contest;
mod ledger;
mod money;
mod phrases;
mod round;
mod rules;
mod solver;
mod tiles;
mod turn;
mod victory;

pub use bot::Bot;
pub use coach::{Coach, Decision};
pub use contest::{Contest, MAX_SEATS, Presence, SeatingError, Standing};
pub use ledger::{Account, Ledger};
pub use money::{Ante, AnteError, Money, Payment, settle_up};
pub use round::{Lead, MAX_PLAYERS, Round, Stakes, Yardstick};
pub use rules::{OneDie, Rules, Scoring, Setup};
pub use solver::{
    BotReport, Card, CardEntry, Choice, Fraction, Goal, RatedDice, RatedMove, Report, ScoreChance,
    Shares, Solver, Strategy,
};
pub use tiles::{Move, Tiles};
pub use turn::{Illegal, Turn};
pub use victory::{MatchBy, Victory};
