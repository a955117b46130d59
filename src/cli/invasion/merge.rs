//! `invasion merge`.

use std::io::{self, BufRead, BufReader, Seek, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;
use oddsbox_invasion::lab::{self, Summary, Sweep};

use super::sweep_file::open;
use super::sweep_plot::PlotArgs;
use super::sweep_report::report;
use crate::cli::csv::CsvArgs;
use crate::storage::destination::Destination;
use crate::storage::files;
use crate::terminal::output::Look;

#[derive(Args)]
#[command(after_help = "Example:\n  oddsbox invasion merge shard-1.csv shard-2.csv --out runs.csv")]
#[command(mut_arg("csv", |flag| flag.help("Write the summary as CSV: a row for each setting")))]
pub(super) struct MergeArgs {
    /// The shards' files, in any order
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    table: CsvArgs,
    #[command(flatten)]
    plot: PlotArgs,
}

pub(super) fn run(args: &MergeArgs, look: Look) -> Result<()> {
    let drawing = args.plot.check_outputs(Some(&args.out), &args.files, &args.table, look)?;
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
            let Ok(mut old) = old else { return false };
            // A power cut may have left a tail of NUL bytes.
            while old.pop_if(|byte| *byte == 0).is_some() {}
            let new = fresh.next().and_then(Result::ok).unwrap_or_default();
            new.starts_with(&old)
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
    report(&Summary::read(merged, &name)?, drawing, &args.table, file.is_standard_output(), look)
}
