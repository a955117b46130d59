//! `invasion convert`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, ValueEnum};
use oddsbox_app::invasion::MapFormat;
use oddsbox_app::wording::count;
use oddsbox_invasion::{GraphFormat, Map};
use serde::Serialize;
use serde_json::json;

use super::{map_file, options, outputs};
use crate::cli::csv::MARK_FOR_EXCEL;
use crate::cli::shared::one_of;
use crate::destination::Destination;
use crate::terminal::exit::usage;
use crate::terminal::output::{self, Look, print_json};
use crate::{files, worlds};

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox invasion convert karate.graphml karate.txt
  oddsbox invasion convert roads.csv roads.graphml --two-way
  oddsbox invasion convert world.txt - --out-format dot | neato -Tsvg > world.svg

The endings .edges, .csv, .graphml and .dot choose the formats. Any other is a plain map.")]
pub(super) struct ConvertArgs {
    /// The file to read, or - for standard input
    from: PathBuf,
    /// The file to write, or - for standard output
    to: PathBuf,
    /// How FROM is written [default: by its ending]
    #[arg(long, value_name = "FORMAT", value_parser = one_of::<MapFormat>(), ignore_case = true)]
    map_format: Option<MapFormat>,
    /// How to write TO [default: by its ending]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    out_format: Option<Format>,
    /// Write TO as CSV for Excel, marked so that it shows accents and other scripts
    #[arg(long, conflicts_with = "out_format")]
    excel: bool,
    /// Give each road of an edge list a way back
    #[arg(long)]
    two_way: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
enum Format {
    Plain,
    Edges,
    Csv,
    Graphml,
    Dot,
}

impl Format {
    fn by_ending(path: &Path) -> Self {
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        Self::from_str(&ending, true).unwrap_or(Self::Plain)
    }

    fn write(self, map: &Map, out: &mut dyn Write) -> std::io::Result<()> {
        match self {
            Self::Plain => map.write(out, "", |_| true),
            Self::Edges => map.write_graph(out, GraphFormat::Edges),
            Self::Csv => map.write_graph(out, GraphFormat::Csv),
            Self::Graphml => map.write_graph(out, GraphFormat::Graphml),
            Self::Dot => map.write_graph(out, GraphFormat::Dot),
        }
    }

    fn destination(self, path: &Path, map: &Map) -> Result<Destination> {
        match self {
            Self::Plain => map_file::destination(path, Some(map)),
            Self::Edges | Self::Csv => Destination::check(path, "an edge list", is_edge_list),
            Self::Graphml => Destination::check(path, "GraphML", |opening| {
                opening.trim_start().starts_with('<') && opening.contains("<graphml")
            }),
            Self::Dot => Destination::check(path, "a Graphviz graph", is_dot),
        }
    }
}

pub(super) fn run(args: &ConvertArgs, look: Look) -> Result<()> {
    outputs::check_room_for(Some(args.to.as_path()), look)?;
    let world = worlds::load(&args.from, options::reading(format_to_read(args)?, args.two_way)?)?;
    world.located_warnings().iter().for_each(output::warn);
    let map = &*world.map;

    let usual_format = if args.excel { Format::Csv } else { Format::by_ending(&args.to) };
    let format = args.out_format.unwrap_or(usual_format);
    let file = format.destination(&args.to, map)?;
    file.write(|out| {
        if args.excel {
            out.write_all(MARK_FOR_EXCEL)?;
        }
        Ok(format.write(map, out)?)
    })?;

    let is_edge_list = matches!(format, Format::Edges | Format::Csv);
    let left_out = if is_edge_list { map.roadless_cities().count() } else { 0 };
    if left_out > 0 {
        output::warn(format_args!(
            "an edge list has no place for {} with no road; GraphML keeps every city",
            count(left_out, "city", "cities")
        ));
    }

    let cities = map.cities().len();
    let roads = map.road_count();
    if look.json {
        return print_json(
            &json!({ "format": format, "cities": cities, "roads": roads, "left_out": left_out }),
        );
    }
    // Standard output may be the map, and nothing else belongs in that.
    let cities = count(cities, "city", "cities");
    Ok(writeln!(std::io::stderr(), "Converted {cities} and {}.", count(roads, "road", "roads"))?)
}

fn format_to_read(args: &ConvertArgs) -> Result<MapFormat> {
    match (args.map_format, Format::by_ending(&args.from)) {
        (Some(format), _) => Ok(format),
        (None, Format::Plain) => Ok(MapFormat::Plain),
        (None, Format::Edges | Format::Csv) => Ok(MapFormat::Edges),
        (None, Format::Graphml) => Ok(MapFormat::Graphml),
        (None, Format::Dot) => Err(usage(format!(
            "Graphviz is written but not read; turn {} into GraphML first, or give --map-format if it is in another format",
            files::label(&args.from)
        ))),
    }
}

/// Nearly any text reads as an edge list, so one without a heading must have nothing after its
/// names but numbers or networkx's `{…}`.
fn is_edge_list(opening: &str) -> bool {
    let rows = opening.lines().filter_map(|line| line.split(['#', '{']).next());
    let words = |row: &str| -> Vec<String> {
        let words = row.split([' ', '\t', ';', ',']).filter(|word| !word.is_empty());
        words.map(|word| word.trim_matches('"').to_lowercase()).collect()
    };
    let rows: Vec<Vec<String>> = rows.map(words).filter(|words| !words.is_empty()).collect();

    let is_road = |words: &Vec<String>| {
        words.len() >= 2
            && !words[1].contains('=')
            && words[2..].iter().all(|word| word.parse::<f64>().is_ok())
    };
    let is_heading = |words: &Vec<String>| words.starts_with(&["source".into(), "target".into()]);
    rows.first().is_some_and(|first| is_heading(first) || rows.iter().all(is_road))
}

fn is_dot(opening: &str) -> bool {
    let is_code = |line: &&str| !line.is_empty() && !line.starts_with(['/', '*', '#']);
    let first = opening.lines().map(str::trim).find(is_code).unwrap_or_default();
    let keyword = first.split([' ', '{']).next().unwrap_or_default();
    matches!(keyword, "graph" | "digraph" | "strict") && opening.contains('{')
}
