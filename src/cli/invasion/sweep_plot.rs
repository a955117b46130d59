//! The plot of a sweep, and its flags.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use oddsbox_app::invasion::unit::Unit;
use oddsbox_app::text::{count, join};
use oddsbox_invasion::lab::{Group, Measure, Summary};

use super::estimates::ONLY_FORMAT_1;
use super::figure::{FigureArgs, FigureFile};
use super::{endings, measures};
use crate::cli::csv::CsvArgs;
use crate::cli::outputs;
use crate::cli::shared::one_of;
use crate::plot::{Plot, Scale};
use crate::terminal::exit::usage;
use crate::terminal::output::Look;

/// A plot's heading gives these cells of a setting even where they are the usual ones.
const SIZES: [&str; 3] = ["cities", "roads", "aliens"];

#[derive(Args, Debug)]
#[command(mut_arg("plot", |flag| flag.help("Draw the results")))]
pub(super) struct PlotArgs {
    #[command(flatten)]
    figure: FigureArgs,
    /// What to draw
    #[arg(long, default_value = "cities_destroyed", value_parser = one_of::<Measure>())]
    #[arg(ignore_case = true, requires = "plot")]
    measure: Measure,
    /// How to draw it [default: lines, or without --log-x a heat map where there would be more than 7]
    #[arg(long, value_name = "KIND", ignore_case = true, requires = "plot")]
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
    figure: FigureFile,
    pub measure: Measure,
    kind: Option<PlotKind>,
    scale: Scale,
}

impl PlotArgs {
    pub fn is_wanted(&self) -> bool {
        self.figure.is_wanted()
    }

    /// Checks that the command's outputs keep clear of each other, and that its plot can be saved.
    pub fn check_outputs(
        &self,
        out: Option<&Path>,
        inputs: &[PathBuf],
        table: &CsvArgs,
        look: Look,
    ) -> Result<Option<Drawing>> {
        if self.log_x && self.plot_kind == Some(PlotKind::HeatMap) {
            return Err(usage("a heat map has no scale along x; leave out --log-x"));
        }
        // A clash of formats is refused before the trials, and not after them.
        table.is_wanted(look)?;
        outputs::check_room_for(out, look)?;
        outputs::check_room_beside(table.flag(), out)?;
        let other_files: Vec<&Path> = inputs.iter().map(PathBuf::as_path).chain(out).collect();
        let figure = self.figure.check(&other_files, table.flag(), look)?;
        endings::check_sweep(out)?;

        let scale = Scale::logarithmic_if(self.log_x);
        Ok(figure.map(|figure| Drawing {
            figure,
            measure: self.measure,
            kind: self.plot_kind.or(self.log_x.then_some(PlotKind::Lines)),
            scale,
        }))
    }
}

impl AsRef<FigureFile> for Drawing {
    fn as_ref(&self) -> &FigureFile {
        &self.figure
    }
}

impl Drawing {
    /// Refuses a plot that could not be drawn of these settings, whatever their results.
    pub fn check_axis(&self, plan: &Summary) -> Result<()> {
        let x = x_column(plan);
        for group in &plan.groups {
            let (name, value) = &group.cells[x];
            self.scale.check(&name.replace('_', " "), value)?;
        }
        Ok(())
    }
}

/// Those that vary, less `roads` where it only follows from the shape or the one-way share.
fn telling_columns(summary: &Summary) -> Vec<usize> {
    let varying = summary.varying();
    let is_roads = |column: usize| summary.groups[0].cells[column].0 == "roads";
    let others: Vec<usize> = varying.iter().copied().filter(|&column| !is_roads(column)).collect();

    let cells = |group: &Group| Vec::from_iter(others.iter().map(|&at| group.cells[at].1.clone()));
    let settings: HashSet<Vec<String>> = summary.groups.iter().map(cells).collect();
    if settings.len() == summary.groups.len() { others } else { varying }
}

/// The flag with the most values runs along the x axis, and the others tell the series apart.
fn x_column(summary: &Summary) -> usize {
    let values = |&column: &usize| {
        summary.groups.iter().map(|group| &group.cells[column].1).collect::<HashSet<_>>().len()
    };
    telling_columns(summary).into_iter().rev().max_by_key(values).unwrap_or(1)
}

pub(super) fn draw(summary: &Summary, drawing: &Drawing) -> Result<()> {
    let Some(first) = summary.groups.first() else {
        bail!("there are no trials to plot; run the sweep first")
    };
    if !first.tally.has(drawing.measure) {
        bail!("cannot plot {}: {ONLY_FORMAT_1}", drawing.measure);
    }

    let x = x_column(summary);
    let mut others = telling_columns(summary);
    others.retain(|&column| column != x);

    let x_name = axis_name(first.cells[x].0);
    let measure = measures::label(drawing.measure);
    let title = format!("{measure}, by {}", x_name.to_lowercase());
    let mut plot = Plot {
        heading: drawing.figure.heading(&title, vec![method(summary, first)]),
        measure: measure.into(),
        unit: Unit::of_level(drawing.measure.is_chance()),
        x_name,
        scale: drawing.scale,
        ..Plot::default()
    };

    let mut groups: Vec<&Group> = summary.groups.iter().collect();
    let number = |group: &Group| group.cells[x].1.parse().unwrap_or(f64::MIN);
    groups.sort_by(|a, b| number(a).total_cmp(&number(b)));
    for Group { cells, tally, .. } in groups {
        let series = join(others.iter().map(|&column| in_words(cells, column)), ", ");
        plot.add(value_in_words(&cells[x].1), &series, tally.estimate(drawing.measure));
    }

    let usual = if plot.is_crowded() { PlotKind::HeatMap } else { PlotKind::Lines };
    match drawing.kind.unwrap_or(usual) {
        PlotKind::Lines => plot.save_lines(&drawing.figure.file),
        PlotKind::HeatMap => plot.save_heat_map(&drawing.figure.file),
    }
}

/// What was played, and how often.
fn method(summary: &Summary, first: &Group) -> String {
    let varying = summary.varying();
    let usual = Group::usual_cells();
    let mut parts = Vec::new();
    for (column, cell) in first.cells.iter().enumerate() {
        let is_usual = match (cell.0, cell.1.as_str()) {
            (_, "") | ("shape", "file") => true,
            (name, _) => usual.contains(cell) && !SIZES.contains(&name),
        };
        if !is_usual && !varying.contains(&column) {
            parts.push(in_words(&first.cells, column));
        }
    }

    let fewest = summary.groups.iter().map(|group| group.tally.trials()).min().unwrap_or(0);
    parts.push(count(fewest, "trial a setting", "trials a setting"));
    format!("{}. Means with 95% intervals.", parts.join(", "))
}

fn axis_name(column: &str) -> String {
    let mut name = match column {
        "roads" => "roads a city".into(),
        "one_way" => "share of one-way roads".into(),
        "mass_teleport" => "quiet turns before a mass teleport".into(),
        "max_turns" => "turn limit".into(),
        _ => column.replace('_', " "),
    };
    name[..1].make_ascii_uppercase();
    name
}

/// "40 cities", or "advanced tech on".
fn in_words(cells: &[(&str, String)], place: usize) -> String {
    let (column, value) = &cells[place];
    match *column {
        "cities" => count(value, "city", "cities"),
        "roads" => {
            let is_grid = cells.iter().any(|(column, value)| *column == "shape" && value == "grid");
            format!("{} a city", measures::roads_asked(value, is_grid))
        }
        "aliens" => count(value, "alien", "aliens"),
        "lives" => count(value, "life", "lives"),
        "one_way" => format!("one-way share {value}"),
        _ => format!("{} {}", column.replace('_', " "), value_in_words(value)),
    }
}

fn value_in_words(value: &str) -> &str {
    match value {
        "true" => "on",
        "false" => "off",
        _ => value,
    }
}
