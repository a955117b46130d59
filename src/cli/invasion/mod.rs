//! `oddsbox invasion` and `invasion`.

mod check;
mod command;
mod convert;
mod endings;
mod estimates;
mod generate;
mod grid;
mod map_file;
mod merge;
mod odds;
mod odds_report;
mod optimize;
mod options;
mod outputs;
mod reading;
mod replaceable;
mod search_report;
mod start;
mod sweep;
mod sweep_file;
mod sweep_plot;
mod sweep_report;
mod transcript;
mod trials;
mod watch;
mod world_json;

pub(crate) use self::command::program;
pub(super) use self::command::{InvasionArgs, description, run};
