//! Seeds, keyed random draws and dice that are the same on every platform, with the few plain
//! types that all three games share.
//!
//! Randomness is keyed, not consumed: a draw depends on the seed and on what it is for, so a hint,
//! a shuffle or a resumed match never shifts the dice.
//!
//! ```
//! use oddsbox_chance::Seed;
//!
//! let dice = "picnic".parse::<Seed>()?.key().named("dice");
//! let (round, seat) = (3, 0);
//! let face = dice.at(round).at(seat).die();
//!
//! assert!((1..=6).contains(&face));
//! assert_eq!(face, dice.at(round).at(seat).die());
//! # Ok::<(), oddsbox_chance::SeedError>(())
//! ```

mod complaint;
mod key;
mod printable;
mod seat;
mod seed;

pub use complaint::Complaint;
pub use key::Key;
pub use printable::{is_unprintable, printable};
pub use seat::Seat;
pub use seed::{Seed, SeedError};
