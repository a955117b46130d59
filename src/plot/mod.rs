//! SVG plots of means, as lines with their intervals or as a heat map.

mod axis;
mod file;
mod heat_map;
mod lines;
mod means;

pub(crate) use self::axis::Scale;
pub(crate) use self::file::destination;
pub(crate) use self::means::{Plot, short};
