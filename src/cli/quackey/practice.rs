//! `quackey daily` and `quackey study`.

use anyhow::Result;
use clap::Args;
use jiff::civil::Date;
use oddsbox_app::quackey::daily;
use oddsbox_app::quackey::study::Sitting;

use super::rules::ChosenRules;
use crate::cli::players::PlayerArg;
use crate::cli::{play, saved};
use crate::line;
use crate::terminal::exit;
use crate::terminal::output::Look;
use crate::tui::{self, Start};

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox quackey daily
  oddsbox quackey daily --date 2026-03-01 --player Ann")]
pub(super) struct DailyArgs {
    /// An earlier day's rack, which is no part of a streak [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    #[command(flatten)]
    player: PlayerArg,
}

#[derive(Args)]
#[command(after_help = "Example:\n  oddsbox quackey study --player Ann")]
pub(super) struct StudyArgs {
    #[command(flatten)]
    player: PlayerArg,
}

pub(super) fn daily(args: DailyArgs, look: Look) -> Result<()> {
    let app = play::app_for_play();
    let (player, records) = args.player.name(&app, look)?;
    let session = daily::open(&app, &records, &player, args.date, app.today());
    let session = session.map_err(exit::failure)?;
    if look.plain {
        return line::play(&app, session, look);
    }
    tui::run(app, Start::Play(session.into()), look)
}

pub(super) fn study(args: StudyArgs, rules: &ChosenRules, look: Look) -> Result<()> {
    let app = saved::app()?;
    let (player, records) = args.player.name(&app, look)?;
    let sitting = match rules.list_path {
        Some(_) => Sitting::on_list(&app, &records, &player, rules.list()?.into()),
        None => Sitting::open(&app, &records, &player, None),
    };
    let sitting = sitting.map_err(exit::failure)?;
    if look.plain {
        return line::study(sitting, look);
    }
    tui::run(app, Start::Study(sitting.into()), look)
}
