//! How a setting is described, and the forms that are made from each game's settings.

mod draft;
mod field;
mod form;
mod game_name;
pub mod parse;
mod seed;
mod setting;
mod setting_names;

pub use self::draft::{DiceColor, MatchDraft, TableGame};
pub use self::field::Field;
pub(crate) use self::field::bot_name;
pub(crate) use self::form::filled;
pub use self::form::{Fields, Form, Plan, fields_of};
pub use self::game_name::GameName;
pub use self::seed::SeedChoice;
pub use self::setting::{Choice, Flag, Input, Setting};
pub use self::setting_names::flag_of;
