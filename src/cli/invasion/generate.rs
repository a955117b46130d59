//! `invasion generate`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use oddsbox_chance::Seed;
use oddsbox_invasion::{Blueprint, Generator, Shape};
use serde_json::json;

use super::map_file;
use super::start::world_json;
use crate::cli::shared::{decimal, one_of, within};
use crate::describe::count;
use crate::destination::Destination;
use crate::terminal::exit::usage;
use crate::terminal::output::Look;

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  oddsbox invasion generate --shape torus --cities 400 --out torus.txt
  oddsbox invasion generate --cities 50 --roads 2.5 | oddsbox invasion odds --file -")]
pub(super) struct GenerateArgs {
    /// How the cities are joined up
    #[arg(long, default_value = "random", value_parser = one_of::<Shape>(), ignore_case = true)]
    shape: Shape,
    /// How many cities
    #[arg(long, value_name = "N", default_value = "100", value_parser = within(Blueprint::CITIES))]
    #[arg(allow_negative_numbers = true)]
    cities: u32,
    /// The mean number of roads out of a city, up to 4 [default: 3 at random, else all that fit]
    #[arg(long, value_name = "MEAN", value_parser = decimal(Blueprint::ROADS))]
    #[arg(allow_negative_numbers = true)]
    roads: Option<f64>,
    /// The share of roads that have no road back, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value = "0")]
    #[arg(value_parser = decimal(Blueprint::ONE_WAY), allow_negative_numbers = true)]
    one_way: f64,
    /// Save the map, in place of printing it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(super) fn generator(
    shape: Shape,
    cities: u32,
    roads: Option<f64>,
    one_way: f64,
) -> Result<Generator> {
    let mut plan = Blueprint::default();
    plan.shape = shape;
    plan.cities = cities;
    plan.roads = roads;
    plan.one_way = one_way;
    plan.try_into().map_err(usage)
}

pub(super) fn run(args: &GenerateArgs, seed: &Seed, look: Look) -> Result<()> {
    super::check_room_for(args.out.as_deref(), look)?;
    let generator = generator(args.shape, args.cities, args.roads, args.one_way)?;
    let file = match &args.out {
        Some(path) => Some(map_file::destination(path, None)?),
        None if look.json => None,
        None => Some(Destination::standard_output()),
    };

    let map = generator.map(seed);
    if let Some(file) = file {
        file.write(|out| Ok(map.write(out, "", |_| true)?))?;
    }
    if look.json {
        return Destination::standard_output().write(|mut out| {
            world_json(&mut out, &format!(r#""seed":{}"#, json!(seed)), &map, |_| true)
        });
    }
    // Standard output may be the map, and nothing else belongs in that.
    let (cities, roads) =
        (count(args.cities, "city", "cities"), count(map.road_count(), "road", "roads"));
    Ok(writeln!(std::io::stderr(), "Made {cities} and {roads}. Seed: {seed}")?)
}
