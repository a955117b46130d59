//! `history`, which has a line for each saved match.

use std::io::Write;
use std::mem::ManuallyDrop;

use anyhow::Result;
use clap::Args;
use oddsbox_app::App;
use oddsbox_app::challenge::Rivalry;
use oddsbox_app::forms::TableGame;
use oddsbox_app::play::wording;
use oddsbox_app::records::{HistoryFilter, Records, Shown};
use oddsbox_table::{Opening, Summary};
use rayon::prelude::*;
use serde::Serialize;

use super::csv::{CsvArgs, text_cell};
use super::saved::{self, Listing};
use super::shared::one_of;
use crate::terminal::art::{columns, row};
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::output::{self, Look, indented, print_json};

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox history
  oddsbox history --player Ann --game quackey
  oddsbox history --excel > matches.csv")]
#[command(mut_arg("csv", |flag| flag.help("Write CSV: a row for each match")))]
pub(super) struct HistoryArgs {
    /// List only this player's matches
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// List only this game's matches
    #[arg(long, value_parser = one_of::<TableGame>(), ignore_case = true)]
    game: Option<TableGame>,
    /// List the deleted matches, which `oddsbox delete ID --undo` brings back
    #[arg(long)]
    deleted: bool,
    #[command(flatten)]
    table: CsvArgs,
}

#[derive(Serialize)]
struct History<'a> {
    matches: Vec<Listing<'a>>,
    rivalries: Vec<Rivalry>,
}

pub(super) fn run(args: &HistoryArgs, look: Look) -> Result<()> {
    let as_csv = args.table.is_wanted(look)?;
    let app = saved::app()?;
    let records = saved::records(&app);
    let player = match &args.player {
        Some(name) if name.starts_with("bot:") || args.deleted => Some(name.clone()),
        Some(name) => Some(records.roster().find(name)?.name.clone()),
        None => None,
    };
    let shown = if args.deleted { Shown::Deleted } else { Shown::All };
    let filter = HistoryFilter { player, game: args.game, shown };
    let latest_first = records.narrowed(&filter);

    if look.json {
        let matches = latest_first.map(Listing::of).collect();
        return print_json(&History { matches, rivalries: records.rivalries_of(&filter) });
    }
    if as_csv {
        let heading = "id,started,game,players,rounds,finished,winners,seed";
        return args.table.print(heading, latest_first.map(csv_row));
    }

    // Like the records, these are never freed.
    let heading = row!["Match", "Started", "Rounds", "Players", "Result"];
    let mut rows = ManuallyDrop::new(vec![heading]);
    let listed: Vec<&Summary> = records.listed(&filter).collect();
    rows.par_extend(listed.par_iter().map(|summary| text_row(&app, &records, summary)));
    if rows.len() == 1 {
        return Ok(writeln!(output::stdout(), "There is no match to list.")?);
    }
    if rows.iter().any(|row| row.len() > rows[0].len()) {
        rows[0].push("To settle up".into());
    }
    output::stdout().write_all(indented(columns("<<><<<", &rows)).as_bytes())?;

    let running_scores =
        Vec::from_iter(records.rivalries_of(&filter).iter().map(Rivalry::sentence));
    if !running_scores.is_empty() {
        writeln!(output::stdout(), "\n{}", running_scores.join("\n"))?;
    }
    for two_ways in app.two_ways(&records) {
        writeln!(output::stdout())?;
        let id = two_ways.id.clone();
        let how = |way| Some(format!("`oddsbox keep {id} {way}` chooses this."));
        print_blocks(two_ways.sections(how).into_iter().map(Block::from))?;
    }
    Ok(())
}

fn csv_row(summary: &Summary) -> Vec<String> {
    let Opening { id, started, settings, seed, .. } = &summary.opening;
    let winners = summary.winners.as_deref().unwrap_or_default();
    row![
        text_cell(id),
        started,
        settings.game.name(),
        text_cell(summary.players()),
        summary.rounds,
        summary.winners.is_some(),
        text_cell(winners.join(", ")),
        text_cell(seed)
    ]
}

fn text_row(app: &App, records: &Records, summary: &Summary) -> Vec<String> {
    let Opening { id, started, .. } = &summary.opening;
    let mut cells = row![
        id,
        app.date(*started),
        summary.rounds,
        summary.players().called(),
        records.result(summary)
    ];
    cells.extend(wording::settling_up(summary));
    cells
}
