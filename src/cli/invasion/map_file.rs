//! A file in which a command saves a map, in the format that its ending says.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail};
use clap::ValueEnum;
use oddsbox_app::invasion::ending_of;
use oddsbox_app::text::count;
use oddsbox_invasion::{GraphFormat, Map};
use serde::Serialize;

use super::{endings, replaceable};
use crate::storage::destination::Destination;
use crate::storage::files;
use crate::terminal::exit::usage;
use crate::terminal::output;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(super) enum SavedFormat {
    Plain,
    Edges,
    Csv,
    Tsv,
    Graphml,
    Dot,
}

impl SavedFormat {
    /// The one that a path's ending names, if it names one.
    pub fn by_ending(path: &Path) -> Option<Self> {
        match ending_of(path).as_str() {
            "edges" | "edgelist" => Some(Self::Edges),
            "csv" => Some(Self::Csv),
            "tsv" => Some(Self::Tsv),
            "graphml" => Some(Self::Graphml),
            "dot" | "gv" => Some(Self::Dot),
            _ => None,
        }
    }

    /// Refuses a path whose ending names a format that is not written.
    pub fn to_write(path: &Path) -> Result<Self> {
        if let Some(ending) = endings::format(path)
            && Self::by_ending(path).is_none()
        {
            return Err(usage(format!(
                "a map is not written as .{ending}; give {} the ending .txt, .edges, .csv, .tsv, .graphml or .dot",
                files::label(path)
            )));
        }
        Ok(Self::by_ending(path).unwrap_or(Self::Plain))
    }

    pub fn write(self, map: &Map, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Plain => map.fit_for_plain().write(out, "", |_| true),
            Self::Edges => map.write_graph(out, GraphFormat::Edges),
            Self::Csv => map.write_graph(out, GraphFormat::Csv),
            Self::Tsv => map.write_graph(out, GraphFormat::Tsv),
            Self::Graphml => map.write_graph(out, GraphFormat::Graphml),
            Self::Dot => map.write_graph(out, GraphFormat::Dot),
        }
    }

    /// How many of the map's cities this format has no place for.
    pub fn left_out(self, map: &Map) -> usize {
        let is_edge_list = matches!(self, Self::Edges | Self::Csv | Self::Tsv);
        if is_edge_list { map.roadless_cities().count() } else { 0 }
    }

    /// How many of the map's roads this format has to merge with another.
    pub fn merged_roads(self, map: &Map) -> usize {
        if self == Self::Plain { 0 } else { map.parallel_roads() }
    }

    /// `fix` is for the error.
    pub fn check_holds_every_city(self, map: &Map, fix: &str) -> Result<()> {
        match self.left_out(map) {
            0 => Ok(()),
            left_out => bail!(
                "an edge list has no place for {} with no road; {fix}",
                count(left_out, "city", "cities")
            ),
        }
    }

    /// Refuses a file that holds another kind of thing, or more than this format is written with.
    /// `source` is the map that the saved one comes from, if there is one. `fix` is for the error.
    pub fn destination(self, path: &Path, source: Option<&Map>, fix: &str) -> Result<Destination> {
        let (kind, is_of_kind): (_, &dyn Fn(&str) -> bool) = match self {
            Self::Plain => {
                ("a map with roads", &|opening| replaceable::is_plain_map(opening, source))
            }
            Self::Edges | Self::Csv | Self::Tsv => ("an edge list", &replaceable::is_edge_list),
            Self::Graphml => ("GraphML", &replaceable::is_graphml),
            Self::Dot => ("a Graphviz graph", &replaceable::is_dot),
        };

        // The refusal is worded here, since only the caller knows whether one can insist.
        let mut is_other_kind = false;
        let file = Destination::check(path, kind, |opening| {
            is_other_kind = !is_of_kind(opening);
            true
        })?;
        if is_other_kind {
            bail!("{} is not {kind}, and what it holds would be lost; {fix}", files::label(path));
        }
        self.check_nothing_is_lost(&file, source, fix)?;
        Ok(file)
    }

    fn check_nothing_is_lost(
        self,
        file: &Destination,
        source: Option<&Map>,
        fix: &str,
    ) -> Result<()> {
        let (has_more, extras): (&dyn Fn(&str) -> bool, _) = match self {
            _ if !file.is_occupied() => return Ok(()),
            Self::Plain => return Ok(()),
            Self::Edges | Self::Csv | Self::Tsv => (&Map::has_further_columns, "columns"),
            Self::Graphml => {
                (&|text| replaceable::has_graphml_attributes(text, source), "attributes")
            }
            Self::Dot => (&replaceable::has_dot_attributes, "attributes"),
        };

        let name = files::label(file.path());
        let bytes = files::read(file.path(), "graph", Map::MAX_BYTES)?;
        if has_more(&encoding_rs::UTF_8.decode(&bytes).0) {
            bail!("{name} has {extras} that would be lost; {fix}");
        }
        Ok(())
    }
}

/// Merged roads change the odds, since an alien picks among the roads of its city.
pub(super) fn warn_of_merged_roads(merged: usize) {
    if merged > 0 {
        output::warn(format_args!(
            "a graph has one road from a city to another, so it lacks {}; a .txt map keeps them",
            count(merged, "parallel road", "parallel roads")
        ));
    }
}

/// The `--out` of a command that makes a map.
pub(super) struct MapFile {
    pub destination: Destination,
    format: SavedFormat,
}

impl MapFile {
    /// `source` is the map that the saved one will be a part of, if there is one.
    pub fn check(path: &Path, source: Option<&Map>) -> Result<Self> {
        let format = SavedFormat::to_write(path)?;
        let destination =
            format.destination(path, source, "choose another file, or remove this one")?;
        Ok(Self { destination, format })
    }

    pub fn standard_output() -> Self {
        Self { destination: Destination::standard_output(), format: SavedFormat::Plain }
    }

    pub fn write(&self, map: &Map) -> Result<()> {
        self.format.check_holds_every_city(map, "give --out a .txt or .graphml file")?;
        self.destination.write(|out| Ok(self.format.write(map, out)?))?;
        warn_of_merged_roads(self.format.merged_roads(map));
        Ok(())
    }
}
