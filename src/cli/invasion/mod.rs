//! `oddsbox invasion` and `invasion`.

mod changes;
mod check;
mod command;
mod compare;
mod compare_report;
mod convert;
mod endings;
mod estimates;
mod figure;
mod generate;
mod grid;
mod map_file;
mod measures;
mod merge;
mod odds;
mod odds_plot;
mod odds_report;
mod optimize;
mod options;
mod reading;
mod replaceable;
mod roads;
mod roads_report;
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
