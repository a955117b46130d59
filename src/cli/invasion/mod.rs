//! `oddsbox invasion` and `invasion`.

mod check;
mod command;
mod convert;
mod estimates;
mod generate;
mod grid;
mod map_file;
mod odds;
mod optimize;
mod options;
mod outputs;
mod search_report;
mod start;
mod sweep;
mod sweep_file;
mod trials;
mod watch;

pub(crate) use self::command::program;
pub(super) use self::command::{InvasionArgs, description, run};
