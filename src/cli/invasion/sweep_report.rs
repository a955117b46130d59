//! What a sweep found: as a table, as CSV or as JSON.

use anyhow::Result;
use oddsbox_app::text::{count, join, or_dash};
use oddsbox_invasion::lab::{Group, Measure, Summary, Tally};
use serde_json::{Value, json};
use strum::VariantArray;

use super::estimates::{self, ONLY_FORMAT_1, warn_if_undecided_at};
use super::figure::print_and_draw;
use super::sweep_plot::{Drawing, draw};
use crate::cli::csv::{CsvArgs, text_cell};
use crate::terminal::art::columns;
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::output::{self, Look, print_json};

/// `quiet` leaves out the table, where standard output has the rows.
pub(super) fn report(
    summary: &Summary,
    drawing: Option<Drawing>,
    csv: &CsvArgs,
    quiet: bool,
    look: Look,
) -> Result<()> {
    let all = summary.groups.iter().map(|group| group.tally).fold(Tally::default(), Tally::join);
    if all.has(Measure::Undecided) {
        warn_of_most_undecided(summary);
    } else if drawing.as_ref().is_none_or(|drawing| all.has(drawing.measure)) {
        output::warn(ONLY_FORMAT_1);
    }

    let print = || {
        if look.json {
            print_json(&document(summary))
        } else if csv.flag().is_some() {
            print_csv(summary, csv)
        } else if quiet {
            Ok(())
        } else {
            print_blocks([block(summary, look)])
        }
    };
    print_and_draw(print, drawing, |drawing| draw(summary, drawing))
}

/// One setting's figures may be cut short, though few of all the games are.
fn warn_of_most_undecided(summary: &Summary) {
    let undecided = |group: &Group| group.tally.estimate(Measure::Undecided);
    let played = summary.groups.iter().filter(|group| group.tally.trials() > 0);
    let worst = played.max_by(|a, b| undecided(a).mean.total_cmp(&undecided(b).mean));
    let Some(worst) = worst else { return };

    let setting = as_flags(summary.varying().into_iter().map(|column| &worst.cells[column]));
    warn_if_undecided_at(&setting, undecided(worst));
}

/// "cities=10 lives=2"
fn as_flags<'a>(cells: impl Iterator<Item = &'a (&'static str, String)>) -> String {
    join(cells.map(|(name, cell)| format!("{name}={cell}")), " ")
}

fn rows(summary: &Summary) -> u64 {
    summary.groups.iter().map(|group| group.tally.trials()).sum()
}

fn document(summary: &Summary) -> Value {
    let settings: Vec<_> = summary.groups.iter().map(group_json).collect();
    json!({ "seed": summary.seed, "rows": rows(summary), "settings": settings })
}

fn group_json(group: &Group) -> Value {
    let setting: Value = group.cells.iter().map(|(name, cell)| (*name, cell_json(cell))).collect();
    let mut object = estimates::with_json(setting, &group.tally);
    object["last_fight"] = json!(group.last_fight());
    object
}

fn cell_json(cell: &str) -> Value {
    if cell.is_empty() || cell == "off" {
        return Value::Null;
    }
    serde_json::from_str(cell).unwrap_or(json!(cell))
}

fn print_csv(summary: &Summary, csv: &CsvArgs) -> Result<()> {
    let setting_row = |group: &Group| {
        let mut cells: Vec<String> = group.cells.iter().map(|(_, cell)| text_cell(cell)).collect();
        cells.push(group.tally.trials().to_string());
        for &measure in Measure::VARIANTS {
            let estimate = group.tally.has(measure).then(|| group.tally.estimate(measure));
            cells.extend(estimate.map(estimates::csv_cells).unwrap_or_default());
        }
        let turns = group
            .last_fight()
            .map(|spread| [spread.median, spread.p90].map(|turn| turn.to_string()));
        cells.extend(turns.unwrap_or_default());
        cells
    };
    let heading = format!(
        "{},trials,{},last_fight_median,last_fight_p90",
        join(Group::columns(), ","),
        estimates::csv_headings(Measure::VARIANTS)
    );
    csv.print(&heading, summary.groups.iter().map(setting_row))
}

fn block(summary: &Summary, look: Look) -> Block {
    let trials = count(rows(summary), "trial", "trials");
    let title = format!("{trials}, with 95% intervals. Seed: {}", or_dash(summary.seed.as_ref()));

    let mut lines: Vec<_> = output::wrap(&fixed_flags(summary)).lines().map(String::from).collect();
    lines.extend(columns("", &table(summary, look)));
    Block { title, lines }
}

/// What all the settings have in common.
fn fixed_flags(summary: &Summary) -> String {
    let varying = summary.varying();
    let cells = summary.groups.iter().take(1).flat_map(|group| group.cells.iter().enumerate());
    let fixed = cells.filter(|(column, (_, cell))| !varying.contains(column) && !cell.is_empty());
    as_flags(fixed.map(|(_, cell)| cell))
}

/// The roads that fit on a grid or a torus are seldom a round number.
fn rounded((name, cell): &(&str, String)) -> String {
    match cell.parse::<f64>() {
        Ok(roads) if *name == "roads" => ((1000.0 * roads).round() / 1000.0).to_string(),
        _ => cell.clone(),
    }
}

/// A row for each setting, under a heading.
fn table(summary: &Summary, look: Look) -> Vec<Vec<String>> {
    let Some(first) = summary.groups.first() else { return Vec::new() };
    let varying = summary.varying();

    let mut heading: Vec<String> =
        varying.iter().map(|&column| first.cells[column].0.into()).collect();
    heading.extend(estimates::headings(&first.tally));
    // The median is that of the last fight, so it comes next to the mean.
    let median_column = heading.iter().position(|name| name == "last_fight").map(|mean| mean + 1);
    if let Some(column) = median_column {
        heading.insert(column, "median".into());
    }

    let mut table = vec![heading];
    for group in &summary.groups {
        let mut row: Vec<String> =
            varying.iter().map(|&column| rounded(&group.cells[column])).collect();
        row.extend(estimates::cells(&group.tally, look));
        if let (Some(column), Some(spread)) = (median_column, group.last_fight()) {
            row.insert(column, spread.median.to_string());
        }
        table.push(row);
    }
    table
}
