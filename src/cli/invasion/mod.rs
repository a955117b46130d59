//! The invasion's commands.

use anyhow::Result;

use super::shared::Shared;

#[derive(clap::Args, Debug)]
pub(crate) struct InvasionArgs {}

pub(crate) fn run(_: InvasionArgs, _: &Shared) -> Result<()> {
    Ok(())
}

pub(crate) fn program() -> Result<()> {
    Ok(())
}
