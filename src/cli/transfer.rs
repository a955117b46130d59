//! `export` and `import`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Args;
use oddsbox_app::records::transfer::{Export, MAX_EXPORT_BYTES, is_export};
use serde_json::json;

use super::{outputs, saved};
use crate::storage::destination::Destination;
use crate::storage::files;
use crate::terminal::output::{Look, print_json};

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  oddsbox export records.oddsbox")]
pub(super) struct ExportArgs {
    /// The file to write
    file: PathBuf,
    /// Replace an earlier export even if it holds records that are not here
    #[arg(long)]
    force: bool,
}

#[derive(Args, Debug)]
#[command(after_help = "Example:
  oddsbox import records.oddsbox

Importing twice changes nothing. Of two journals of one match, the one that continues the other wins.")]
pub(super) struct ImportArgs {
    /// A file from `oddsbox export`, or from Export on the page
    file: PathBuf,
}

pub(super) fn export(args: &ExportArgs, look: Look) -> Result<()> {
    outputs::check_room_for(Some(&args.file), look)?;
    let destination = Destination::check(&args.file, "an export", is_export)?;

    let export = saved::app()?.export()?;
    if destination.is_occupied() && !args.force {
        check_loses_nothing(&export, &args.file)?;
    }

    destination.write(|out| Ok(out.write_all(export.text.as_bytes())?))?;
    if look.json {
        return print_json(&json!({ "matches": export.matches, "left_out": export.left_out }));
    }
    // Standard output may be the export, and nothing else belongs in that.
    Ok(writeln!(std::io::stderr(), "{}", export.lines.join("\n"))?)
}

fn check_loses_nothing(export: &Export, file: &Path) -> Result<()> {
    let name = files::label(file);
    let checked = read(file).and_then(|earlier| Ok(export.check_replaces(&earlier)?));
    checked.map_err(|cause| {
        anyhow!(
            "{name} is left as it is: {cause:#}. To bring its records here, use `oddsbox import`. \
             To export, choose another file, or add --force to replace this one"
        )
    })
}

fn read(file: &Path) -> Result<String> {
    let bytes = files::read(file, "file of records", MAX_EXPORT_BYTES as u64)?;
    Ok(files::decode(&bytes, &files::label(file))?.into_owned())
}

pub(super) fn import(args: &ImportArgs, look: Look) -> Result<()> {
    let name = files::label(&args.file);
    let text = read(&args.file)?;

    let report = saved::app()?.import(&text).context(name)?;
    saved::report(&report, &report.lines.join("\n"), look)
}
