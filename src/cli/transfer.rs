//! `export` and `import`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use oddsbox_app::transfer::{MAX_EXPORT_BYTES, is_export};
use serde_json::json;

use crate::destination::Destination;
use crate::terminal::exit::usage;
use crate::terminal::output::{self, Look, print_json};
use crate::{files, home, platform};

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  oddsbox export records.oddsbox")]
pub(super) struct ExportArgs {
    /// The file to write
    file: PathBuf,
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
    let destination = Destination::check(&args.file, "an export", is_export)?;
    if look.json && destination.is_standard_output() {
        return Err(usage("--json leaves no room on standard output; name a file in place of -"));
    }

    let export = platform::app(Some(home::store()?)).export()?;
    destination.write(|out| Ok(out.write_all(export.text.as_bytes())?))?;
    if look.json {
        return print_json(&json!({ "matches": export.matches, "left_out": export.left_out }));
    }
    // Standard output may be the export, and nothing else belongs in that.
    Ok(writeln!(std::io::stderr(), "{}", export.lines.join("\n"))?)
}

pub(super) fn import(args: &ImportArgs, look: Look) -> Result<()> {
    let name = files::label(&args.file);
    let bytes = files::read(&args.file, "file of records", MAX_EXPORT_BYTES as u64)?;
    let text = files::decode(&bytes, &name)?;

    let report = platform::app(Some(home::store()?)).import(&text).context(name)?;
    if look.json {
        return print_json(&report);
    }
    Ok(writeln!(output::stdout(), "{}", report.lines.join("\n"))?)
}
