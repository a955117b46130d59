//! `invasion convert`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use oddsbox_app::text::count;
use oddsbox_invasion::Map;
use serde_json::json;

use super::map_file::{SavedFormat, warn_of_merged_roads};
use super::reading::ReadingArgs;
use crate::cli::csv::MARK_FOR_EXCEL;
use crate::cli::outputs;
use crate::storage::destination::Destination;
use crate::storage::files;
use crate::terminal::exit::usage;
use crate::terminal::output::{self, Look, print_json};

const OR_INSIST: &str = "choose another file, or insist with --force";

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox invasion convert karate.graphml karate.txt
  oddsbox invasion convert roads.csv roads.graphml --two-way
  oddsbox invasion convert world.txt - --out-format dot | neato -Tsvg > world.svg

The endings .edges, .csv, .tsv, .graphml, .mtx (read only) and .dot (written only) choose the formats.
A file that ends in .txt is a plain map.")]
pub(super) struct ConvertArgs {
    /// The file to read, or - for standard input
    from: PathBuf,
    /// The file to write, or - for standard output
    to: PathBuf,
    #[command(flatten)]
    reading: ReadingArgs,
    /// How to write TO [default: by its ending]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    out_format: Option<SavedFormat>,
    /// Write TO as CSV for Excel, marked so that it shows accents and other scripts
    #[arg(long, conflicts_with = "out_format")]
    excel: bool,
    /// Write TO even if it is FROM, holds more than will be written, would lack a city, or has another format's ending
    #[arg(long)]
    force: bool,
}

pub(super) fn run(args: &ConvertArgs, look: Look) -> Result<()> {
    outputs::check_room_for(Some(args.to.as_path()), look)?;
    check_readable(args)?;
    let format = format_to_write(args)?;
    let world = args.reading.load(&args.from)?;
    world.located_warnings().iter().for_each(output::warn);
    let map = &*world.map;

    if !args.force {
        format
            .check_holds_every_city(map, "write a plain map or GraphML, or insist with --force")?;
    }
    destination(args, format, map)?.write(|out| {
        if args.excel {
            out.write_all(MARK_FOR_EXCEL)?;
        }
        Ok(format.write(map, out)?)
    })?;
    let left_out = format.left_out(map);
    if left_out > 0 {
        output::warn(format_args!("left out: {} with no road", count(left_out, "city", "cities")));
    }

    let merged = format.merged_roads(map);
    warn_of_merged_roads(merged);

    let cities = map.cities().len();
    let roads = map.road_count() - merged;
    if look.json {
        return print_json(
            &json!({ "format": format, "cities": cities, "roads": roads, "left_out": left_out }),
        );
    }
    // Standard output may be the map, and nothing else belongs in that.
    let cities = count(cities - left_out, "city", "cities");
    Ok(writeln!(std::io::stderr(), "Converted {cities} and {}.", count(roads, "road", "roads"))?)
}

fn check_readable(args: &ConvertArgs) -> Result<()> {
    if args.reading.map_format.is_none()
        && SavedFormat::by_ending(&args.from) == Some(SavedFormat::Dot)
    {
        return Err(usage(format!(
            "Graphviz is written but not read; turn {} into GraphML first, or give --map-format if it is in another format",
            files::label(&args.from)
        )));
    }
    Ok(())
}

fn format_to_write(args: &ConvertArgs) -> Result<SavedFormat> {
    let Some(asked) = args.out_format.or(args.excel.then_some(SavedFormat::Csv)) else {
        return SavedFormat::to_write(&args.to);
    };
    if args.force {
        return Ok(asked);
    }

    let by_ending = SavedFormat::to_write(&args.to)?;
    if by_ending != SavedFormat::Plain && by_ending != asked {
        let name = files::label(&args.to);
        return Err(usage(format!("the ending of {name} names another format; {OR_INSIST}")));
    }
    Ok(asked)
}

fn destination(args: &ConvertArgs, format: SavedFormat, map: &Map) -> Result<Destination> {
    if args.force {
        return Destination::check(&args.to, "a map", |_| true);
    }
    if args.to != *"-" && outputs::is_same_file(&args.from, &args.to) {
        bail!("{} is the file that is being converted; {OR_INSIST}", files::label(&args.to));
    }
    format.destination(&args.to, Some(map), OR_INSIST)
}
