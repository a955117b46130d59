//! The flags that ask for a plot, and the plot's place and heading.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use super::endings;
use crate::cli::outputs;
use crate::plot::{self, Heading};
use crate::storage::destination::Destination;
use crate::terminal::output::Look;

// Each command gives `--plot` its own help, which says what is drawn.
#[derive(Args, Debug)]
pub(super) struct FigureArgs {
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// The plot's title, in place of its own
    #[arg(long, value_name = "TEXT", requires = "plot")]
    title: Option<String>,
}

/// A plot that was asked for, and has a place to go.
pub(super) struct FigureFile {
    pub file: Destination,
    title: Option<String>,
}

impl FigureArgs {
    pub fn is_wanted(&self) -> bool {
        self.plot.is_some()
    }

    /// Checks that the plot can be saved, clear of the command's other files and of its CSV.
    pub fn check(
        &self,
        other_files: &[&Path],
        csv_flag: Option<&str>,
        look: Look,
    ) -> Result<Option<FigureFile>> {
        let Some(path) = self.plot.as_deref() else { return Ok(None) };
        outputs::check_room_for(Some(path), look)?;
        outputs::check_room_beside(csv_flag, Some(path))?;
        outputs::check_apart(Some(path), other_files.iter().copied())?;
        endings::check_plot(Some(path))?;
        Ok(Some(FigureFile { file: plot::destination(path)?, title: self.title.clone() }))
    }
}

impl FigureFile {
    pub fn heading(&self, own_title: &str, notes: Vec<String>) -> Heading {
        Heading { title: self.title.clone().unwrap_or(own_title.into()), notes }
    }
}

impl AsRef<Self> for FigureFile {
    fn as_ref(&self) -> &Self {
        self
    }
}

/// Saves the plot even if nobody was reading, and only then gives up the failure to print.
/// A plot that goes to standard output has that to itself.
pub(super) fn print_and_draw<F: AsRef<FigureFile>>(
    print: impl FnOnce() -> Result<()>,
    figure: Option<F>,
    draw: impl FnOnce(&F) -> Result<()>,
) -> Result<()> {
    let Some(figure) = figure else { return print() };
    let printed = if figure.as_ref().file.is_standard_output() { Ok(()) } else { print() };
    draw(&figure)?;
    printed
}
