//! The plot of a sweep, and its flags.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use oddsbox_app::text::join;
use oddsbox_invasion::lab::{Group, Measure, Summary};

use super::estimates::ONLY_FORMAT_1;
use super::{endings, outputs};
use crate::cli::shared::one_of;
use crate::plot::{self, Plot, Scale};
use crate::storage::destination::Destination;
use crate::terminal::output::Look;

#[derive(Args, Debug)]
pub(super) struct PlotArgs {
    /// Draw the results
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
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
    pub measure: Measure,
    kind: Option<PlotKind>,
    scale: Scale,
}

impl PlotArgs {
    pub fn is_wanted(&self) -> bool {
        self.plot.is_some()
    }

    /// Checks that the command's outputs keep clear of each other, and that its plot can be saved.
    pub fn check_outputs(
        &self,
        out: Option<&Path>,
        inputs: &[PathBuf],
        look: Look,
    ) -> Result<Option<Drawing>> {
        outputs::check_room_for(out, look)?;
        outputs::check_room_for(self.plot.as_deref(), look)?;
        outputs::check_apart(self.plot.as_deref(), inputs.iter().map(PathBuf::as_path).chain(out))?;

        endings::check_sweep(out)?;
        endings::check_plot(self.plot.as_deref())?;

        let Some(path) = &self.plot else { return Ok(None) };
        let file = plot::destination(path)?;
        let scale = Scale::logarithmic_if(self.log_x);
        Ok(Some(Drawing { file, measure: self.measure, kind: self.plot_kind, scale }))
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

/// The flag with the most values runs along the x axis, and the others tell the series apart.
fn x_column(summary: &Summary) -> usize {
    let values = |&column: &usize| {
        summary.groups.iter().map(|group| &group.cells[column].1).collect::<HashSet<_>>().len()
    };
    summary.varying().into_iter().rev().max_by_key(values).unwrap_or(1)
}

pub(super) fn draw(summary: &Summary, drawing: &Drawing) -> Result<()> {
    let Some(first) = summary.groups.first() else {
        bail!("there are no trials to plot; run the sweep first")
    };
    if !first.tally.has(drawing.measure) {
        bail!("cannot plot {}: {ONLY_FORMAT_1}", drawing.measure);
    }

    let x = x_column(summary);
    let mut others = summary.varying();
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
