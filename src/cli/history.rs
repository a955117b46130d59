//! `history`: a line for each saved match.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use oddsbox_app::App;
use oddsbox_app::play::wording;
use oddsbox_table::{Opening, Summary};
use serde::Serialize;

use super::csv::{CsvArgs, text_cell};
use super::saved::{self, Listing};
use crate::terminal::art::{columns, row};
use crate::terminal::output::{self, Look, indented, print_json};

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  oddsbox history
  oddsbox history --excel > matches.csv")]
#[command(mut_arg("csv", |flag| flag.help("Write CSV: a row for each match")))]
pub(super) struct HistoryArgs {
    #[command(flatten)]
    table: CsvArgs,
}

#[derive(Serialize)]
struct History<'a> {
    matches: Vec<Listing<'a>>,
}

pub(super) fn run(args: &HistoryArgs, look: Look) -> Result<()> {
    let as_csv = args.table.is_wanted(look)?;
    let app = saved::app()?;
    let records = saved::records(&app);
    let latest_first = records.matches.iter().rev();

    if look.json {
        return print_json(&History { matches: latest_first.map(Listing::of).collect() });
    }
    if as_csv {
        let heading = "id,started,game,players,rounds,finished,winners,seed";
        return args.table.print(heading, latest_first.map(csv_row));
    }
    if records.matches.is_empty() {
        return Ok(writeln!(output::stdout(), "There is no match to list.")?);
    }

    let mut rows = vec![row!["Match", "Started", "Rounds", "Players", "Result"]];
    rows.extend(latest_first.map(|summary| text_row(&app, summary)));
    if rows.iter().any(|row| row.len() > rows[0].len()) {
        rows[0].push("To settle up".into());
    }
    Ok(output::stdout().write_all(indented(columns("<<><<<", &rows)).as_bytes())?)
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

fn text_row(app: &App, summary: &Summary) -> Vec<String> {
    let Opening { id, started, .. } = &summary.opening;
    let mut cells =
        row![id, app.date(*started), summary.rounds, summary.players(), wording::result(summary)];
    cells.extend(wording::settling_up(summary));
    cells
}
