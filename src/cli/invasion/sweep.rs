//! `invasion sweep` and `invasion merge`.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use oddsbox_invasion::lab::{self, Setting, Shard, Summary, Sweep};

use super::estimates::{self, PlotArgs};
use super::flags::MapArgs;
use super::grid::GridArgs;
use super::trials;
use crate::cli::shared::{Shared, fresh_seed, within};
use crate::files;
use crate::terminal::exit::{self, usage};
use crate::terminal::output::{self, Look};

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  oddsbox invasion sweep --cities 10..100:10 --advancedTech=false,true --out runs.csv --plot runs.svg
  oddsbox invasion sweep --map big --teams off,2,3 --lives 1..3
  oddsbox invasion sweep --from runs.csv --measure turns --plot turns.svg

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
    #[arg(conflicts_with_all = ["out", "trials", "shard", "GridArgs", "MapArgs"])]
    from: Option<PathBuf>,
    #[command(flatten)]
    plot: PlotArgs,
    #[command(flatten)]
    grid: GridArgs,
}

#[derive(Args, Debug)]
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
    check_outputs(
        args.out.as_deref(),
        &args.plot,
        args.from.as_ref().or(args.map.file.as_ref()).map_or(&[], std::slice::from_ref),
        look,
    )?;
    if let Some(path) = &args.from {
        return estimates::report(
            &Summary::read(open(path)?, &files::label(path))?,
            &args.plot,
            false,
            look,
        );
    }
    let settings = args.grid.settings(&args.map)?;
    let (count, size) = (settings.len() as u64, settings.iter().map(Setting::size).sum::<u64>());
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
        None => fresh_seed()?,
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
        &args.plot,
        args.out.as_ref().is_some_and(|out| out == "-"),
        look,
    )?;
    Ok(exit::check_interrupt()?)
}

pub(super) fn merge(args: &MergeArgs, look: Look) -> Result<()> {
    check_outputs(Some(&args.out), &args.plot, &args.files, look)?;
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
    if args.out.is_file() {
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
    files::replace(&args.out, |out| Ok(io::copy(&mut merged, out).map(drop)?))?;
    merged.rewind()?;
    estimates::report(&Summary::read(merged, &name)?, &args.plot, args.out == Path::new("-"), look)
}

fn check_outputs(
    out: Option<&Path>,
    plot: &PlotArgs,
    inputs: &[PathBuf],
    look: Look,
) -> Result<()> {
    super::check_room_for(out, look)?;
    super::check_room_for(plot.plot.as_deref(), look)?;
    super::check_apart(plot.plot.as_deref(), inputs.iter().map(PathBuf::as_path).chain(out))
}

fn open(path: &Path) -> Result<Box<dyn BufRead>> {
    if path == "-" {
        return Ok(Box::new(BufReader::new(io::stdin())));
    }
    let file = File::open(path)
        .with_context(|| format!("cannot read {}; check the path", files::label(path)))?;
    Ok(Box::new(BufReader::new(file)))
}

/// Where a sweep's rows go.
struct Results {
    name: String,
    /// `None` is standard output.
    file: Option<File>,
    whole_bytes: u64,
}

impl Results {
    /// Takes in any rows that are there, and gets ready to append.
    fn open(path: &Path, sweep: &mut Sweep) -> Result<Self> {
        let mut results = Self { name: files::label(path), file: None, whole_bytes: 0 };
        if path != "-" {
            let opened =
                File::options().read(true).write(true).create(true).truncate(false).open(path);
            let mut file =
                opened.with_context(|| format!("cannot write {}; check the path", results.name))?;
            if file.metadata()?.is_file() {
                // Some cluster file systems have no locks, and a sweep should run there too.
                if let Err(TryLockError::WouldBlock) = file.try_lock() {
                    bail!(
                        "another sweep is writing {}; wait for it, or choose another --out",
                        results.name
                    );
                }
                results.whole_bytes =
                    sweep.resume(BufReader::new(&file), &results.name)?.whole_bytes;
                file.set_len(results.whole_bytes)?;
                file.seek(SeekFrom::End(0))?;
            }
            results.file = Some(file);
        }
        if results.whole_bytes == 0 {
            results.append(&sweep.heading())?;
        }
        Ok(results)
    }

    fn append(&mut self, rows: &str) -> Result<()> {
        let Some(file) = &mut self.file else {
            return Ok(io::stdout().write_all(rows.as_bytes())?);
        };
        if let Err(error) = file.write_all(rows.as_bytes()) {
            // Resuming would drop a torn row too, but other readers of the file would trip on it.
            let written =
                file.metadata().map_or(0, |file| file.len().saturating_sub(self.whole_bytes))
                    as usize;
            let whole = rows
                .get(..written)
                .and_then(|written| written.rfind('\n'))
                .map_or(0, |end| end + 1);
            let _ = file.set_len(self.whole_bytes + whole as u64);
            let advice = format!(
                "cannot write {}; its rows so far are kept, and the same command goes on once \
                 there is room",
                self.name
            );
            return Err(anyhow::Error::new(error).context(advice));
        }
        self.whole_bytes += rows.len() as u64;
        Ok(())
    }
}
