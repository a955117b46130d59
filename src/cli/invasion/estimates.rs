//! Shows means with their intervals: as a table, as JSON and as a plot.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use oddsbox_app::wording::{count, join, or_dash};
use oddsbox_invasion::lab::{Estimate, Group, Measure, Summary, Tally};
use serde_json::{Map, Value, json};
use strum::VariantArray;

use crate::cli::shared::one_of;
use crate::destination::Destination;
use crate::plot::{self, Plot, short};
use crate::terminal::art::columns;
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::output::{self, Look, print_json};

pub(super) const SHOWN: [Measure; 4] =
    [Measure::CitiesDestroyed, Measure::AliensLeft, Measure::Turns, Measure::Finish];

#[derive(Args, Debug)]
pub(super) struct PlotArgs {
    /// Draw the results
    #[arg(long, value_name = "FILE.svg")]
    pub plot: Option<PathBuf>,
    /// What to draw
    #[arg(long, default_value = "cities_destroyed", value_parser = one_of::<Measure>())]
    #[arg(ignore_case = true)]
    measure: Measure,
    /// How to draw it [default: lines, or a heat map where there would be more than 7]
    #[arg(long, value_name = "KIND", ignore_case = true)]
    plot_kind: Option<PlotKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum PlotKind {
    Lines,
    HeatMap,
}

/// A plot that was asked for, and has a place to go.
pub(super) struct Drawing {
    file: Destination,
    measure: Measure,
    kind: Option<PlotKind>,
}

impl PlotArgs {
    pub fn drawing(&self) -> Result<Option<Drawing>> {
        let Some(path) = &self.plot else { return Ok(None) };
        let file = plot::destination(path)?;
        Ok(Some(Drawing { file, measure: self.measure, kind: self.plot_kind }))
    }
}

/// "4.07 ± 0.02", or an exact mean to more digits.
pub(super) fn show(estimate: Estimate, look: Look) -> String {
    match estimate.ci95 {
        Some([low, high]) => format!(
            "{} {} {}",
            short(estimate.mean),
            look.glyph("±", "+-"),
            short((high - estimate.mean).max(estimate.mean - low))
        ),
        None => format!("{:.6}", estimate.mean),
    }
}

pub(super) fn cells(tally: &Tally, look: Look) -> impl Iterator<Item = String> {
    std::iter::once(tally.trials().to_string())
        .chain(SHOWN.map(|measure| show(tally.estimate(measure), look)))
}

pub(super) fn headings() -> impl Iterator<Item = String> {
    std::iter::once("trials".into()).chain(SHOWN.map(|measure| measure.to_string()))
}

/// Adds the count of trials and every measure to an object.
pub(super) fn with_json(mut object: Value, tally: &Tally) -> Value {
    object["trials"] = json!(tally.trials());
    Measure::VARIANTS
        .iter()
        .for_each(|&measure| object[measure.to_string()] = json!(tally.estimate(measure)));
    object
}

pub(super) fn report(
    summary: &Summary,
    drawing: Option<Drawing>,
    quiet: bool,
    look: Look,
) -> Result<()> {
    // The plot is saved even when nobody is reading.
    let printed = print(summary, quiet, look);
    if let Some(drawing) = drawing {
        draw(summary, &drawing)?;
    }
    printed
}

fn print(summary: &Summary, quiet: bool, look: Look) -> Result<()> {
    let rows: u64 = summary.groups.iter().map(|group| group.tally.trials()).sum();
    if look.json {
        let typed = |cell: &str| {
            if cell.is_empty() || cell == "off" {
                Value::Null
            } else {
                serde_json::from_str(cell).unwrap_or(json!(cell))
            }
        };
        let setting = |group: &Group| {
            group
                .cells
                .iter()
                .map(|(name, cell)| ((*name).to_owned(), typed(cell)))
                .collect::<Map<_, _>>()
        };
        let settings: Vec<_> = summary
            .groups
            .iter()
            .map(|group| with_json(setting(group).into(), &group.tally))
            .collect();
        print_json(&json!({ "seed": summary.seed, "rows": rows, "settings": settings }))?;
    } else if !quiet {
        let varying = summary.varying();
        let names = summary
            .groups
            .iter()
            .take(1)
            .flat_map(|group| varying.iter().map(|&column| group.cells[column].0.to_owned()));
        let mut table = vec![names.chain(headings()).collect()];
        table.extend(summary.groups.iter().map(|group| {
            varying
                .iter()
                .map(|&column| group.cells[column].1.clone())
                .chain(cells(&group.tally, look))
                .collect()
        }));
        let title = format!(
            "{}, with 95% intervals. Seed: {}",
            count(rows, "trial", "trials"),
            or_dash(summary.seed.as_ref())
        );
        let cells = summary.groups.iter().take(1).flat_map(|group| group.cells.iter().enumerate());
        let fixed =
            cells.filter(|(column, (_, cell))| !varying.contains(column) && !cell.is_empty());
        let fixed =
            output::wrap(&join(fixed.map(|(_, (name, cell))| format!("{name}={cell}")), " "));
        let lines = fixed.lines().map(String::from).chain(columns("", &table)).collect();
        print_blocks([Block { title, lines }])?;
    }
    Ok(())
}

fn draw(summary: &Summary, drawing: &Drawing) -> Result<()> {
    let Some(first) = summary.groups.first() else {
        bail!("there are no trials to plot; run the sweep first")
    };
    let mut others = summary.varying();
    let values = |&column: &usize| {
        summary
            .groups
            .iter()
            .map(|group| &group.cells[column].1)
            .collect::<std::collections::HashSet<_>>()
            .len()
    };
    // The flag with the most values runs along the x axis, and the others tell the series apart.
    let x = others.iter().copied().rev().max_by_key(values).unwrap_or(1);
    others.retain(|&column| column != x);

    let measure = drawing.measure.to_string().replace('_', " ");
    let x_name = first.cells[x].0.replace('_', " ");
    let mut plot =
        Plot { title: format!("Mean {measure} by {x_name}"), measure, x_name, ..Plot::default() };
    let mut groups: Vec<&Group> = summary.groups.iter().collect();
    let number = |group: &Group| group.cells[x].1.parse().unwrap_or(f64::MIN);
    groups.sort_by(|a, b| number(a).total_cmp(&number(b)));
    for Group { cells, tally, .. } in groups {
        let series = join(
            others.iter().map(|&column| {
                format!("{} {}", cells[column].0.replace('_', " "), cells[column].1)
            }),
            ", ",
        );
        plot.add(&cells[x].1, &series, tally.estimate(drawing.measure));
    }
    plot.save(
        &drawing.file,
        drawing.kind.map_or(plot.is_crowded(), |kind| kind == PlotKind::HeatMap),
    )
}
