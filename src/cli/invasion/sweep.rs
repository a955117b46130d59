//! `invasion sweep`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use oddsbox_invasion::lab::{Scenario, Shard, Summary, Sweep};

use super::grid::GridArgs;
use super::options::MapArgs;
use super::sweep_file::{SweepFile, open};
use super::sweep_plot::PlotArgs;
use super::sweep_report::report;
use super::trials;
use crate::cli::csv::CsvArgs;
use crate::cli::shared::{Shared, within};
use crate::storage::files;
use crate::terminal::exit::{self, usage};
use crate::terminal::output::{self, Look};

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox invasion sweep --cities 10..100:10 --advancedTech=false,true --out runs.csv --plot runs.svg
  oddsbox invasion sweep --map big --teams off,2,3 --lives 1..3
  oddsbox invasion sweep --from runs.csv --measure isolated --plot isolated.svg --log-x

The same command again resumes a sweep, and a larger --trials extends it.")]
#[command(mut_arg("csv", |flag| flag.help("Write the summary as CSV: a row for each setting")))]
pub(super) struct SweepArgs {
    #[command(flatten)]
    map: MapArgs,
    /// How many trials of each setting [default: 1000, or fewer where they are large]
    #[arg(long, value_name = "N", value_parser = within(trials::TRIALS))]
    #[arg(allow_negative_numbers = true)]
    trials: Option<u64>,
    /// Stream a CSV row for each trial to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Do only share I of N, for `merge` to join; it needs --seed
    #[arg(long, value_name = "I/N", requires = "out")]
    shard: Option<Shard>,
    /// Run nothing, and sum up or plot the results in this file
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["out", "trials", "shard", "MapArgs"])]
    from: Option<PathBuf>,
    #[command(flatten)]
    table: CsvArgs,
    #[command(flatten)]
    plot: PlotArgs,
    #[command(flatten)]
    grid: GridArgs,
}

pub(super) fn run(args: &SweepArgs, shared: &Shared, look: Look) -> Result<()> {
    if args.shard.is_some() && args.plot.is_wanted() {
        return Err(usage(
            "a shard has only a share of the trials, so it takes no --plot; give that to `merge`",
        ));
    }
    let input = if args.from.is_some() { &args.from } else { &args.map.file };
    let drawing =
        args.plot.check_outputs(args.out.as_deref(), input.as_slice(), &args.table, look)?;
    if let Some(path) = &args.from {
        return report(&summary_of(path)?, drawing, &args.table, false, look);
    }
    let settings = args.grid.settings(&args.map)?;
    let count = settings.len() as u64;
    let size = settings.iter().map(Scenario::size).sum::<u64>();
    let trials = args.trials.unwrap_or(trials::usual_trials(size, 1000));

    let earlier = args.out.as_deref().filter(|path| path.is_file());
    let adopted = earlier
        .map(|path| anyhow::Ok(Sweep::seed_in(open(path)?, &files::label(path))?))
        .transpose()?
        .flatten();
    let seed = match shared.seed.clone().or(adopted) {
        Some(seed) => seed,
        None if args.shard.is_some() => {
            return Err(usage("all shards must have one seed; give --seed with --shard"));
        }
        None => shared.seed_or_fresh()?,
    };
    let mut sweep = Sweep::new(settings, trials, seed.clone(), args.shard);
    trials::check_size(sweep.rows(), size / count)?;
    if let Some(drawing) = &drawing {
        drawing.check_axis(&sweep.plan()).map_err(|error| usage(error.to_string()))?;
    }

    let mut out = args.out.as_deref().map(|path| SweepFile::open(path, &mut sweep)).transpose()?;
    trials::in_blocks(sweep.rows().saturating_sub(sweep.done()), look, |rows| {
        let pieces = sweep.run(rows);
        out.iter_mut().try_for_each(|out| pieces.iter().try_for_each(|rows| out.append(rows)))
    })?;
    if exit::check_interrupt().is_err() {
        let kept = if out.is_some() {
            "they are saved, and the same command goes on"
        } else {
            "with --out they would be saved"
        };
        output::warn(format_args!(
            "stopped after {} of {} trials; {kept}",
            sweep.done(),
            sweep.rows()
        ));
    }
    if args.table.flag().is_some() {
        shared.tell_seed_of_table(&seed);
    }
    report(
        &sweep.summary(),
        drawing,
        &args.table,
        args.out.as_ref().is_some_and(|out| out == "-"),
        look,
    )?;
    Ok(exit::check_interrupt()?)
}

fn summary_of(path: &Path) -> Result<Summary> {
    let name = files::label(path);
    let summary = Summary::read(open(path)?, &name)?;
    if let Some(line) = summary.torn_line {
        output::warn(format_args!(
            "{name}:{line}: the last row has no line end and may be cut short, so it is not \
             counted; resume the sweep or, if the row is whole, end its line"
        ));
    }
    Ok(summary)
}
