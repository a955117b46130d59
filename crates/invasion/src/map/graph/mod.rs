//! Other people's graphs: edge lists, Matrix Market, GraphML and Graphviz.

mod builder;
mod coordinates;
mod edges;
mod fit;
mod formula;
mod graphml;
mod labels;
mod options;
mod write;

pub use self::options::{Columns, EdgeColumn, EdgeOptions, EdgeReading, Grounds, Ways};
pub use self::write::GraphFormat;
