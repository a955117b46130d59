//! Shows means with their intervals: as a table, as JSON and as a plot.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use oddsbox_app::wording::{count, join, or_dash, percent};
use oddsbox_invasion::lab::{Estimate, Group, Measure, Summary, Tally};
use serde_json::{Map, Value, json};
use strum::VariantArray;

use crate::cli::shared::one_of;
use crate::destination::Destination;
use crate::plot::{self, Plot, Scale, short};
use crate::terminal::art::columns;
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::output::{self, Look, print_json};

const SHOWN: [Measure; 5] = [
    Measure::CitiesDestroyed,
    Measure::AliensLeft,
    Measure::LastFight,
    Measure::Finish,
    Measure::Isolated,
];
const SHOWN_OF_FORMAT_1: [Measure; 4] =
    [Measure::CitiesDestroyed, Measure::AliensLeft, Measure::Turns, Measure::Finish];
/// With more undecided games than this, the figures depend on the turn limit.
const MOST_UNDECIDED: f64 = 0.01;
const ONLY_FORMAT_1: &str = "the file is in format 1, which has no fates or last fights; for those, run the sweep with a new --out";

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
    /// Draw the x axis on a logarithmic scale
    #[arg(long, requires = "plot")]
    log_x: bool,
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
    scale: Scale,
}

impl PlotArgs {
    pub fn drawing(&self) -> Result<Option<Drawing>> {
        let Some(path) = &self.plot else { return Ok(None) };
        let file = plot::destination(path)?;
        let scale = Scale::logarithmic_if(self.log_x);
        Ok(Some(Drawing { file, measure: self.measure, kind: self.plot_kind, scale }))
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

fn shown(tally: &Tally) -> &'static [Measure] {
    if tally.has(Measure::LastFight) { &SHOWN } else { &SHOWN_OF_FORMAT_1 }
}

pub(super) fn cells(tally: &Tally, look: Look) -> impl Iterator<Item = String> {
    let estimates = shown(tally).iter().map(move |&measure| show(tally.estimate(measure), look));
    std::iter::once(tally.trials().to_string()).chain(estimates)
}

/// For the cells of this tally and its like.
pub(super) fn headings(tally: &Tally) -> impl Iterator<Item = String> {
    std::iter::once("trials".into()).chain(shown(tally).iter().map(Measure::to_string))
}

/// Adds the count of trials and every measure to an object.
pub(super) fn with_json(mut object: Value, tally: &Tally) -> Value {
    object["trials"] = json!(tally.trials());
    for &measure in Measure::VARIANTS {
        object[measure.to_string()] = json!(tally.has(measure).then(|| tally.estimate(measure)));
    }
    object
}

pub(super) fn warn_if_undecided(undecided: Estimate) {
    if undecided.mean > MOST_UNDECIDED {
        output::warn(format_args!(
            "{} of the games are undecided, so these figures depend on the turn limit; raise --max-turns",
            percent(undecided.mean)
        ));
    }
}

pub(super) fn report(
    summary: &Summary,
    drawing: Option<Drawing>,
    quiet: bool,
    look: Look,
) -> Result<()> {
    let all = summary.groups.iter().map(|group| group.tally).fold(Tally::default(), Tally::join);
    if all.has(Measure::Undecided) {
        warn_if_undecided(all.estimate(Measure::Undecided));
    } else if drawing.as_ref().is_none_or(|drawing| all.has(drawing.measure)) {
        output::warn(ONLY_FORMAT_1);
    }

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
        let results = |group: &Group| {
            let mut object = with_json(setting(group).into(), &group.tally);
            object["last_fight"] = json!(group.last_fight());
            object
        };
        let settings: Vec<_> = summary.groups.iter().map(results).collect();
        print_json(&json!({ "seed": summary.seed, "rows": rows, "settings": settings }))?;
    } else if !quiet {
        let varying = summary.varying();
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
        let lines =
            fixed.lines().map(String::from).chain(columns("", &table(summary, look))).collect();
        print_blocks([Block { title, lines }])?;
    }
    Ok(())
}

/// A row for each setting, under a heading.
fn table(summary: &Summary, look: Look) -> Vec<Vec<String>> {
    let Some(first) = summary.groups.first() else { return Vec::new() };
    let varying = summary.varying();

    let mut heading: Vec<String> =
        varying.iter().map(|&column| first.cells[column].0.into()).collect();
    heading.extend(headings(&first.tally));
    heading.extend(first.last_fight().map(|_| "median_last_fight".into()));

    let mut table = vec![heading];
    for group in &summary.groups {
        let mut row: Vec<String> =
            varying.iter().map(|&column| group.cells[column].1.clone()).collect();
        row.extend(cells(&group.tally, look));
        row.extend(group.last_fight().map(|spread| spread.median.to_string()));
        table.push(row);
    }
    table
}

fn draw(summary: &Summary, drawing: &Drawing) -> Result<()> {
    let Some(first) = summary.groups.first() else {
        bail!("there are no trials to plot; run the sweep first")
    };
    if !first.tally.has(drawing.measure) {
        bail!("cannot plot {}: {ONLY_FORMAT_1}", drawing.measure);
    }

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
    let title = format!("Mean {measure} by {x_name}");
    let mut plot = Plot { title, measure, x_name, scale: drawing.scale, ..Plot::default() };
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
