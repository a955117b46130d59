//! Tables for spreadsheets and scripts.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use oddsbox_chance::printable;

use crate::terminal::exit::usage;
use crate::terminal::output::Look;

/// Without a byte-order mark, Excel reads UTF-8 as the system's own code page.
pub(super) const MARK_FOR_EXCEL: &[u8] = "\u{feff}".as_bytes();

// Each command gives `--csv` its own help, which says what a row is.
#[derive(Args, Debug)]
pub(super) struct CsvArgs {
    #[arg(long)]
    csv: bool,
    /// Write that CSV for Excel, marked so that it shows accents and other scripts
    #[arg(long)]
    excel: bool,
}

impl CsvArgs {
    /// The flag that asks for CSV, if one does.
    pub fn flag(&self) -> Option<&'static str> {
        if self.csv { Some("--csv") } else { self.excel.then_some("--excel") }
    }

    pub fn is_wanted(&self, look: Look) -> Result<bool> {
        match self.flag() {
            Some(flag) if look.json => {
                Err(usage(format!("{flag} and --json are two formats; choose one")))
            }
            flag => Ok(flag.is_some()),
        }
    }

    /// Prints rows under a comma-separated heading. Cells of users' text come from [`text_cell`].
    pub fn print(&self, heading: &str, rows: impl IntoIterator<Item = Vec<String>>) -> Result<()> {
        let mut out = io::stdout().lock();
        if self.excel {
            out.write_all(MARK_FOR_EXCEL)?;
        }

        let mut table = csv::Writer::from_writer(out);
        table.write_record(heading.split(','))?;
        rows.into_iter().try_for_each(|row| table.write_record(row))?;
        Ok(table.flush()?)
    }
}

/// Keeps a spreadsheet from reading text as a formula.
pub(super) fn text_cell(text: impl Display) -> String {
    let text = printable(&text.to_string()).into_owned();
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
