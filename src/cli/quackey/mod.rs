//! `oddsbox quackey` and `qky`.

mod command;
mod routine;
mod rules;
mod solve;
mod words;

pub(crate) use self::command::program;
pub(super) use self::command::{QuackeyArgs, description, run};
