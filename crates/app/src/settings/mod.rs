//! One description of each setting, through which flags, forms and sweeps all read.

mod draft;
mod form;
mod invasion;
mod named_games;
pub mod parse;
mod seed;
mod setting;
mod table;

pub use self::draft::{DiceColor, MatchDraft, TableGame};
pub use self::form::{Field, Form, GameName, Plan, WORD_LIST, in_form_words};
pub use self::invasion::{INVASION_RULES, InvasionDraft, WORLD_RULES};
pub use self::named_games::{NAMED_GAMES, NamedGame};
pub use self::seed::SeedChoice;
pub use self::setting::{Choice, Flag, Input, Setting};
pub use self::table::{
    BOX_RULES, BOX_TABLE, DICE_COLOR, MATCH_LENGTH, QUACKEY_MATCH, QUACKEY_RULES,
};
