//! The flags that say how a map's file is read.

use std::path::Path;

use anyhow::Result;
use clap::Args;
use oddsbox_app::forms::parse::switch;
use oddsbox_app::invasion::{MapFormat, MapReading, World};
use oddsbox_invasion::Columns;

use crate::cli::shared::one_of;
use crate::terminal::exit::usage;
use crate::worlds;

#[derive(Args)]
pub(super) struct ReadingArgs {
    /// How the map's file is written [default: by its ending]
    #[arg(long, value_name = "FORMAT", value_parser = one_of::<MapFormat>(), ignore_case = true)]
    pub map_format: Option<MapFormat>,
    /// Give each road of a graph a way back or, with =no, keep its roads as written [default: as the file says]
    #[arg(long, value_name = "yes|no", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "yes", value_parser = switch)]
    two_way: Option<bool>,
    /// The two columns of an edge list that hold a road's cities, by number from 1 or by name
    #[arg(long, value_name = "A,B")]
    columns: Option<Columns>,
    /// Whether the first row of an edge list is a heading
    #[arg(long, value_name = "yes|no", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "yes", value_parser = switch)]
    heading: Option<bool>,
}

impl ReadingArgs {
    /// Reads the map, and refuses a flag that means nothing in its format.
    pub fn load(&self, path: &Path) -> Result<World> {
        let reading = MapReading {
            format: self.map_format,
            is_two_way: self.two_way,
            columns: self.columns.clone(),
            has_heading: self.heading,
        };
        let world = worlds::load(path, &reading)?;

        let format = world.read_as.format;
        let idle_flag = match format {
            MapFormat::Edges => return Ok(world),
            MapFormat::Plain if self.two_way == Some(true) => "--two-way",
            MapFormat::Plain | MapFormat::Graphml if self.columns.is_some() => "--columns",
            _ if self.heading.is_some() => "--heading",
            _ => return Ok(world),
        };
        Err(usage(format!(
            "{idle_flag} is for edge lists, and {} is in the {format} format; leave it out, or give --map-format edges",
            world.name
        )))
    }
}
