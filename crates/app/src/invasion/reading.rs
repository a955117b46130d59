//! The forms that a map's text may take.

use oddsbox_invasion::{Map, MapError, Warning};
use strum::{Display, EnumString, VariantNames};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum MapFormat {
    #[default]
    Plain,
    Edges,
    Graphml,
}

impl MapFormat {
    pub fn label(self) -> &'static str {
        match self {
            Self::Plain => "A city a line, with its roads",
            Self::Edges => "An edge list: a road a line",
            Self::Graphml => "GraphML",
        }
    }
}

/// How to read a map's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MapReading {
    pub format: MapFormat,
    /// Whether each road of an edge list has a way back.
    pub is_two_way: bool,
}

impl MapReading {
    pub fn read(self, text: &str) -> Result<(Map, Vec<Warning>), MapError> {
        match self.format {
            MapFormat::Plain => Map::read(text).map_err(|error| with_other_format(error, text)),
            MapFormat::Edges => Ok((Map::read_edges(text, self.is_two_way)?, Vec::new())),
            MapFormat::Graphml => Ok((Map::read_graphml(text)?, Vec::new())),
        }
    }
}

/// Adds a second fix to the error of a text that may be no plain map at all.
fn with_other_format(mut error: MapError, text: &str) -> MapError {
    let has_compass = ["north=", "south=", "east=", "west="].iter().any(|road| text.contains(road));
    if text.trim_start_matches('\u{feff}').trim_start().starts_with('<') {
        error.fix = "if this is GraphML, set --map-format to graphml".into();
    } else if error.line.is_some() && !has_compass && !error.source_line.contains('=') {
        error.fix += "; or, if this is an edge list, set --map-format to edges";
    }
    error
}
