//! Refuses to write a plot, a sweep or a map to a file whose ending says that it is something else.

use std::path::Path;

use anyhow::Result;

use crate::storage::files;
use crate::terminal::exit::usage;

/// The endings by which people and programs know a format. Any other, such as `.txt`, says nothing.
const FORMATS: &str = "bmp bz2 csv db doc docx dot edgelist edges eps feather gexf gif gml graphml \
    gv gz h5 htm html jpeg jpg json jsonl mtx ndjson net oddsbox ods parquet pdf png sqlite svg tar tif \
    tiff tsv webp xls xlsx xml xz yaml yml zip zst";

pub(super) fn check_plot(path: Option<&Path>) -> Result<()> {
    match path.zip(path.and_then(ending)) {
        Some((path, ending)) if ending != "svg" => {
            refuse("--plot", path, "a plot is an SVG picture; end its name in .svg")
        }
        _ => Ok(()),
    }
}

/// A sweep that is there already goes on under its name, which a spreadsheet may have given it.
pub(super) fn check_sweep(path: Option<&Path>) -> Result<()> {
    let is_new = |path: &Path| path.metadata().map_or(true, |file| file.len() == 0);
    match path.zip(path.and_then(format)) {
        Some((path, format)) if format != "csv" && is_new(path) => {
            refuse("--out", path, "a sweep is CSV; end its name in .csv")
        }
        _ => Ok(()),
    }
}

fn ending(path: &Path) -> Option<String> {
    Some(path.extension()?.to_string_lossy().to_lowercase())
}

/// The ending of a path, if it names a format.
pub(super) fn format(path: &Path) -> Option<String> {
    ending(path).filter(|ending| FORMATS.split(' ').any(|known| known == ending))
}

fn refuse(flag: &str, path: &Path, fix: &str) -> Result<()> {
    Err(usage(format!(
        "{flag}: {} has the ending of another format, but {fix}",
        files::label(path)
    )))
}
