//! The forms that a map's text may take, and which of them a file has.

use std::path::Path;

use oddsbox_invasion::{Columns, EdgeOptions, EdgeReading, Map, MapError, MapSetting, Warning};
use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum MapFormat {
    Plain,
    Edges,
    Graphml,
    Mtx,
}

impl MapFormat {
    pub fn label(self) -> &'static str {
        match self {
            Self::Plain => "Plain: a city a line, with its roads",
            Self::Edges => "Edges: a road a line",
            Self::Graphml => "GraphML",
            Self::Mtx => "Matrix Market",
        }
    }

    fn by_ending(ending: &str) -> Self {
        match ending {
            "csv" | "tsv" | "edges" | "edgelist" => Self::Edges,
            "graphml" => Self::Graphml,
            "mtx" => Self::Mtx,
            _ => Self::Plain,
        }
    }
}

/// What a person has said about how to read a map. The file must make the rest clear.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MapReading {
    pub format: Option<MapFormat>,
    pub is_two_way: Option<bool>,
    pub columns: Option<Columns>,
    pub has_heading: Option<bool>,
}

/// How a map was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ReadAs {
    pub format: MapFormat,
    #[serde(flatten)]
    pub edges: Option<EdgeReading>,
}

impl ReadAs {
    pub const PLAIN: Self = Self { format: MapFormat::Plain, edges: None };
}

impl MapReading {
    /// Only the ending of `file_name` counts.
    pub(super) fn read(
        &self,
        file_name: &str,
        text: &str,
    ) -> Result<(Map, Vec<Warning>, ReadAs), MapError> {
        let ending = ending_of(Path::new(file_name));
        let format = match self.format {
            Some(format) => format,
            None if Map::has_compass_roads(text) => MapFormat::Plain,
            None => MapFormat::by_ending(&ending),
        };
        let options = EdgeOptions {
            is_two_way: self.is_two_way,
            columns: self.columns.clone(),
            has_heading: self.has_heading,
            is_spreadsheet: ending == "csv" || ending == "tsv",
        };

        let listed = |(map, edges)| (map, Vec::new(), ReadAs { format, edges: Some(edges) });
        match format {
            MapFormat::Plain => match Map::read(text) {
                Ok((map, warnings)) => Ok((map, warnings, ReadAs::PLAIN)),
                Err(error) => Err(with_other_format(error, text)),
            },
            MapFormat::Edges => Map::read_edges(text, &options).map(listed),
            MapFormat::Mtx => Map::read_matrix(text, &options).map(listed),
            MapFormat::Graphml => {
                let map = Map::read_graphml(text, self.is_two_way)?;
                Ok((map, Vec::new(), ReadAs { format, edges: None }))
            }
        }
    }
}

/// In lower case, without its dot.
pub fn ending_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Adds a second fix to the error of a text that may be no plain map at all.
fn with_other_format(mut error: MapError, text: &str) -> MapError {
    let has_compass = ["north=", "south=", "east=", "west="].iter().any(|road| text.contains(road));
    let text = text.trim_start_matches('\u{feff}').trim_start();
    if text.starts_with('<') {
        error.fix = "if this is GraphML, choose graphml".into();
        error.setting = Some(MapSetting::Format);
    } else if text.starts_with('%') && !has_compass {
        error.fix = "if this is an edge list, choose edges".into();
        error.setting = Some(MapSetting::Format);
    } else if error.line.is_some() && !has_compass && !error.source_line.contains('=') {
        error.fix += "; or, if this is an edge list, choose edges";
        error.setting = Some(MapSetting::Format);
    }
    error
}
