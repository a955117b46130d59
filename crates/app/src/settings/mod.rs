//! One description of each setting, through which flags, forms and sweeps all read.

mod draft;
mod field;
mod field_names;
mod form;
mod game_name;
mod invasion;
mod map_file;
mod named_games;
pub mod parse;
mod seed;
mod setting;
mod table;

pub use self::draft::{DiceColor, MatchDraft, TableGame};
pub use self::field::Field;
pub use self::field_names::in_form_words;
pub use self::form::{Form, Plan, WORD_LIST};
pub use self::game_name::GameName;
pub use self::invasion::{INVASION_RULES, InvasionDraft, WORLD_RULES};
pub use self::map_file::map_failure;
pub use self::named_games::{NAMED_GAMES, NamedGame};
pub use self::seed::SeedChoice;
pub use self::setting::{Choice, Flag, Input, Setting};
pub use self::table::{
    BOX_RULES, BOX_TABLE, DICE_COLOR, LANGUAGE, MATCH_LENGTH, QUACKEY_MATCH, QUACKEY_RULES,
};
