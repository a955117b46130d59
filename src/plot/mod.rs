//! SVG pictures that are fit for a slide: lines, heat maps, rows of intervals and maps.

mod axis;
mod colours;
mod file;
mod heat_map;
mod intervals;
mod layout;
mod legend;
mod lines;
mod means;
mod name_tags;
mod network;
mod ruler;
mod slide;
mod svg;

pub(crate) use self::axis::Scale;
pub(crate) use self::colours::Shades;
pub(crate) use self::file::destination;
pub(crate) use self::intervals::{IntervalChart, Panel};
pub(crate) use self::means::Plot;
pub(crate) use self::network::{Network, Shaded};
pub(crate) use self::slide::Heading;
