//! `invasion sweep` and `invasion merge`.

use std::io::{self, BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use oddsbox_invasion::lab::{self, Setting, Shard, Summary, Sweep};

use super::estimates::{self, Drawing, PlotArgs};
use super::grid::GridArgs;
use super::options::MapArgs;
use super::sweep_file::{Results, open};
use super::{outputs, trials};
use crate::cli::shared::{Shared, within};
use crate::destination::Destination;
use crate::files;
use crate::terminal::exit::{self, usage};
use crate::terminal::output::{self, Look};

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox invasion sweep --cities 10..100:10 --advancedTech=false,true --out runs.csv --plot runs.svg
  oddsbox invasion sweep --map big --teams off,2,3 --lives 1..3
  oddsbox invasion sweep --from runs.csv --measure isolated --plot isolated.svg --log-x

The same command again resumes a sweep, and a larger --trials extends it.")]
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
    plot: PlotArgs,
    #[command(flatten)]
    grid: GridArgs,
}

#[derive(Args)]
#[command(after_help = "Example:\n  oddsbox invasion merge shard-1.csv shard-2.csv --out runs.csv")]
pub(super) struct MergeArgs {
    /// The shards' files, in any order
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    plot: PlotArgs,
}

pub(super) fn sweep(args: &SweepArgs, shared: &Shared, look: Look) -> Result<()> {
    let drawing = check_outputs(
        args.out.as_deref(),
        &args.plot,
        args.from.as_ref().or(args.map.file.as_ref()).map_or(&[], std::slice::from_ref),
        look,
    )?;
    if let Some(path) = &args.from {
        return estimates::report(
            &Summary::read(open(path)?, &files::label(path))?,
            drawing,
            false,
            look,
        );
    }
    let settings = args.grid.settings(&args.map)?;
    let count = settings.len() as u64;
    let size = settings.iter().map(Setting::size).sum::<u64>();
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
    let mut sweep = Sweep::new(settings, trials, seed, args.shard);
    trials::check_size(sweep.rows(), size / count)?;

    let mut out = args.out.as_deref().map(|path| Results::open(path, &mut sweep)).transpose()?;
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
    estimates::report(
        &sweep.summary(),
        drawing,
        args.out.as_ref().is_some_and(|out| out == "-"),
        look,
    )?;
    Ok(exit::check_interrupt()?)
}

pub(super) fn merge(args: &MergeArgs, look: Look) -> Result<()> {
    let drawing = check_outputs(Some(&args.out), &args.plot, &args.files, look)?;
    let file = Destination::check(&args.out, "a sweep's file", |opening| {
        Sweep::seed_in(opening.as_bytes(), "").is_ok()
    })?;

    let shards = args
        .files
        .iter()
        .map(|path| Ok((files::label(path), open(path)?)))
        .collect::<Result<Vec<_>>>()?;
    let mut merged = BufReader::new(tempfile::tempfile().context("cannot make a temporary file")?);
    let mut draft = io::BufWriter::new(merged.get_mut());
    lab::merge(shards, &mut draft)?;
    draft.flush()?;
    drop(draft);

    let name = files::label(&args.out);
    if file.is_occupied() {
        merged.rewind()?;
        let mut fresh = (&mut merged).split(b'\n');
        let extends = |old: io::Result<Vec<u8>>| {
            fresh
                .next()
                .zip(old.ok())
                .is_some_and(|(new, old)| new.is_ok_and(|new| new.starts_with(&old)))
        };
        if !open(&args.out)?.split(b'\n').all(extends) {
            bail!(
                "{name} holds something other than an earlier part of this sweep, which would be \
                 lost; choose another --out"
            );
        }
    }
    merged.rewind()?;
    file.write(|out| Ok(io::copy(&mut merged, out).map(drop)?))?;
    merged.rewind()?;
    estimates::report(&Summary::read(merged, &name)?, drawing, file.is_standard_output(), look)
}

/// Checks that the command's outputs keep clear of each other, and that its plot can be saved.
fn check_outputs(
    out: Option<&Path>,
    plot: &PlotArgs,
    inputs: &[PathBuf],
    look: Look,
) -> Result<Option<Drawing>> {
    outputs::check_room_for(out, look)?;
    outputs::check_room_for(plot.plot.as_deref(), look)?;
    outputs::check_apart(plot.plot.as_deref(), inputs.iter().map(PathBuf::as_path).chain(out))?;
    plot.drawing()
}
