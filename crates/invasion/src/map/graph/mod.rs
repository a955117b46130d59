//! Other people's graphs: edge lists, GraphML and Graphviz.

mod builder;
mod edges;
mod graphml;
mod write;

pub use self::write::GraphFormat;
