//! Maps: cities, their names and their one-way roads.

mod assemble;
mod cities;
mod direction;
mod doubts;
mod graph;
mod hashed_name;
mod index;
mod invisible;
mod lex;
mod lookup;
mod names;
mod openers;
mod part;
mod position;
mod problem;
mod punctuation;
mod read;
mod roads;
mod roadworks;
mod spelling;
mod strides;

pub use self::cities::{City, Map, Road};
pub use self::direction::Direction;
pub use self::doubts::Warning;
pub use self::graph::{Columns, EdgeColumn, EdgeOptions, EdgeReading, GraphFormat, Grounds, Ways};
pub(crate) use self::names::Names;
pub use self::position::Position;
pub(crate) use self::position::Sites;
pub use self::problem::{MapError, MapSetting};
pub(crate) use self::roads::{Lists, Roads};
pub use self::roadworks::Link;
pub(crate) use self::roadworks::WrittenBackwards;
