//! `invasion check`.

use anyhow::Result;
use clap::Args;
use oddsbox_app::invasion::{Bundled, MapFormat, ReadAs};
use oddsbox_app::text::{count, percent};
use oddsbox_invasion::{EdgeReading, Grounds, Survey, Warning, Ways};
use serde::Serialize;

use super::options::MapArgs;
use crate::terminal::art::{columns, row};
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::output::{Look, print_json};

#[derive(Args)]
#[command(after_help = "Example:\n  oddsbox invasion check --file world.txt --strict")]
pub(super) struct CheckArgs {
    #[command(flatten)]
    map: MapArgs,
}

pub(super) fn run(args: &CheckArgs, look: Look) -> Result<()> {
    #[derive(Serialize)]
    struct Checked<'a> {
        #[serde(flatten)]
        survey: Survey,
        warnings: &'a [Warning],
        reading: &'a ReadAs,
    }
    let world = args.map.load(Bundled::Small)?;
    let survey = Survey::of(&world.map);
    if look.json {
        return print_json(&Checked { survey, warnings: &world.warnings, reading: &world.read_as });
    }
    let has_two_way_road = survey.roads > 0 && survey.one_way_share < 1.0;
    let both_ways = if has_two_way_road { ", counting each direction" } else { "" };
    let mut rows = reading_rows(&world.read_as);
    rows.extend([
        row!["Cities", survey.cities],
        row!["Roads", format!("{}{both_ways}", survey.roads)],
        row!["One-way roads", percent(survey.one_way_share)],
        row!["Dead ends", survey.dead_ends],
        row!["Connected", connection(&survey)],
    ]);
    if survey.parity {
        rows.push(row!["Like a chessboard", "aliens on opposite colours never meet by walking"]);
    }
    rows.push(row!["Warnings", world.warnings.len()]);
    print_blocks([Block { title: world.name, lines: columns("<<", &rows) }])
}

fn connection(survey: &Survey) -> String {
    let largest = count(survey.largest_part, "city", "cities");
    match survey.strong_parts {
        1 => "yes, every city can reach every other".into(),
        parts => format!("no, it has {parts} parts, and the largest has {largest}"),
    }
}

/// A plain map has only one reading, and so gets no rows.
fn reading_rows(read_as: &ReadAs) -> Vec<Vec<String>> {
    let format = match read_as.format {
        MapFormat::Plain => return Vec::new(),
        MapFormat::Edges => "an edge list",
        MapFormat::Graphml => "GraphML",
        MapFormat::Mtx => "Matrix Market",
    };
    let mut rows = vec![row!["Read as", format]];
    if let Some(edges) = &read_as.edges {
        let [from, to] = edges.columns;
        let heading = match &edges.heading {
            Some([from, to]) => format!("{from:?} and {to:?}"),
            None => "none".into(),
        };
        rows.push(row!["Columns", format!("{from} and {to}")]);
        rows.push(row!["Heading", heading]);
        rows.push(row!["Direction", direction(edges)]);
    }
    rows
}

fn direction(edges: &EdgeReading) -> String {
    let ways = match edges.direction {
        Ways::TwoWay => "two-way",
        Ways::AsWritten => "as written",
        Ways::Mixed => "row by row",
    };
    let grounds = match edges.direction_from {
        Grounds::Asked => "as you asked",
        Grounds::Declared => "as the file declares",
        Grounds::WaysBack => "since the file lists ways back",
    };
    format!("{ways}, {grounds}")
}
