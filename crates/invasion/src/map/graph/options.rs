//! What may be said about an edge list before it is read, and what is known afterwards.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::Serialize;

/// What the reader is told. Whatever is left unsaid, the file must make clear.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EdgeOptions {
    /// Whether each road has a way back, whatever the file declares.
    pub is_two_way: Option<bool>,
    /// Where a road's two cities are.
    pub columns: Option<Columns>,
    /// Whether the first row is a heading.
    pub has_heading: Option<bool>,
    /// Whether the file's ending says that it comes from a spreadsheet.
    pub is_spreadsheet: bool,
}

/// The columns of the city that a road leaves and the one that it reaches, as in `2,3` or `from,to`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns(pub [EdgeColumn; 2]);

/// One column of an edge list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EdgeColumn {
    Number(usize),
    /// As the heading has it, in any case.
    Name(String),
}

/// How an edge list was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct EdgeReading {
    /// Those of a road's two cities, counted from 1.
    pub columns: [usize; 2],
    /// What the heading calls them, if there is one.
    pub heading: Option<[String; 2]>,
    /// Which ways the roads run.
    pub direction: Ways,
    /// What settled that.
    pub direction_from: Grounds,
}

/// Which ways the roads of an edge list run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ways {
    /// Each row is a road and its way back.
    TwoWay,
    /// Each row is one road.
    AsWritten,
    /// Some rows are of each kind.
    Mixed,
}

/// What settled the direction of an edge list's roads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grounds {
    /// The reader was told.
    Asked,
    Declared,
    /// Many roads have their way back listed.
    WaysBack,
}

impl FromStr for Columns {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str =
            "it takes two different columns, by number from 1 or by name, as in 2,3 or from,to";

        let column = |text: &str| match text.trim().parse() {
            Ok(0) => Err(FORM),
            Ok(number) => Ok(EdgeColumn::Number(number)),
            Err(_) if text.trim().is_empty() || text.contains(',') => Err(FORM),
            Err(_) => Ok(EdgeColumn::Name(text.trim().into())),
        };
        let (from, to) = text.split_once(',').ok_or(FORM)?;
        let (from, to) = (column(from)?, column(to)?);
        if from == to { Err(FORM) } else { Ok(Self([from, to])) }
    }
}

impl Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] = self.0.each_ref().map(|column| match column {
            EdgeColumn::Number(number) => number.to_string(),
            EdgeColumn::Name(name) => name.clone(),
        });
        write!(f, "{from},{to}")
    }
}
