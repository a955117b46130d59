//! `oddsbox quackey` and `qky`.

mod command;
mod practice;
mod rules;
mod solve;
mod words;

pub(crate) use self::command::program;
pub(super) use self::command::{QuackeyArgs, description, run};
