//! A match of Shut the Box or Quackey in progress: seats, bots, clock, journal and statistics.
//!
//! There is one way through. A front end turns a key, a line or a click into a [`Command`]. The
//! [`Table`] checks it, appends the resulting [`Event`] to the journal, and only then returns it to
//! be drawn. What needs no person, such as a bot's move or the clock running out, comes from
//! [`Table::tick`]. A [`Match`] is the fold of the events, so play, resume, review and statistics
//! share one path.
//!
//! ```
//! use std::time::Instant;
//! use oddsbox_table::{Action, Ask, BoxSettings, Command, Game, Opening, Settings, Table};
//!
//! let settings = Settings::new("Ann,bot:expert".parse()?, Game::Box(BoxSettings::default()));
//! let opening = Opening::new(settings, "picnic".parse()?, jiff::Timestamp::UNIX_EPOCH, 0);
//! let mut table = Table::open(opening, None, None)?;
//! while table.tick(Instant::now()).is_some() {}
//!
//! let prompt = table.prompt().ok_or("Ann is first")?;
//! assert!(matches!(prompt.ask, Ask::Roll { .. }));
//! table.submit(Command::new(prompt.seat, Action::Roll { dice: None }), Instant::now())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aliases;
mod boxes;
mod command;
mod dealer;
mod event;
mod impossible;
mod journal;
mod next_step;
mod player;
mod quackey;
mod record;
mod settings;
mod sight;
mod stats;
mod summary;
mod table;
mod view;

pub use aliases::Aliases;
pub use boxes::{
    BoxBoard, BoxRound, BoxSeat, BoxTurn, Hint, RollRecord, RoundScores, SeatChange, Skill,
};
pub use command::{Action, Ask, Command, Prompt, Refusal};
pub use event::{Event, Opening, Sighting};
pub use journal::{Claim, JournalWriter, Replay, StoreError};
pub use next_step::Upcoming;
pub use oddsbox_chance::Seat;
pub use player::{Level, Player, Players, PlayersError, called, identity, is_same_player};
pub use quackey::{
    AgainstPar, PlayRecord, PlayResult, QuackeyBoard, QuackeySeat, Sheet, daily_rack,
};
pub use record::{Log, Match};
pub use settings::{
    BoxSettings, Coaching, Game, QuackeySettings, Settings, SettingsError, WordSource,
};
pub use sight::{Observer, SeenPlay, Sight};
pub use stats::{BoxStats, DiceStats, PlayerStats, QuackeyStats, Stats, TrendPoint};
pub use summary::{BoxFigures, Figures, QuackeyFigures, Stage, Summary};
pub use table::Table;
pub use view::{Board, View};
