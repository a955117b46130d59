//! `delete` and `keep`, which change what `history` lists.

use anyhow::Result;
use clap::Args;
use oddsbox_app::records::transfer::Way;
use serde_json::json;

use super::saved;
use super::shared::one_of;
use crate::terminal::output::Look;

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox delete box-7k2m
  oddsbox delete box-7k2m --undo")]
pub(super) struct DeleteArgs {
    /// The match, or the start of its id
    id: String,
    /// Bring the match back
    #[arg(long)]
    undo: bool,
}

#[derive(Args)]
#[command(after_help = "Example:
  oddsbox keep box-7k2m other

`oddsbox history` shows the two ways.")]
pub(super) struct KeepArgs {
    /// The match, or the start of its id
    id: String,
    /// The way that it was played here, or the other, which was imported
    #[arg(value_parser = one_of::<Way>(), ignore_case = true)]
    way: Way,
}

pub(super) fn delete(args: &DeleteArgs, look: Look) -> Result<()> {
    let app = saved::app()?;
    if args.undo {
        let done = app.bring_back(&args.id)?;
        return saved::report(&done, &done.message, look);
    }

    let done = app.delete(&args.id)?;
    let message = format!("{}\n`oddsbox delete {} --undo` brings it back.", done.message, done.id);
    saved::report(&done, &message, look)
}

pub(super) fn keep(args: &KeepArgs, look: Look) -> Result<()> {
    let message = saved::app()?.keep_way(&args.id, args.way)?;
    saved::report(&json!({ "message": message }), &message, look)
}
