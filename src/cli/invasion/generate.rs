//! `invasion generate`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use oddsbox_app::forms::Setting;
use oddsbox_app::invasion::{InvasionDraft, WORLD_RULES};
use oddsbox_app::text::count;
use oddsbox_chance::Seed;
use oddsbox_invasion::Generator;
use serde_json::json;

use super::map_file::MapFile;
use super::world_json::world_json;
use crate::cli::flags::{FlagGroup, Flags};
use crate::cli::outputs;
use crate::storage::destination::Destination;
use crate::terminal::output::Look;

struct WorldRules;

impl FlagGroup for WorldRules {
    type Draft = InvasionDraft;
    const SETTINGS: &[Setting<InvasionDraft>] = WORLD_RULES;
}

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox invasion generate --shape torus --cities 400 --out torus.txt
  oddsbox invasion generate --cities 50 --roads 2.5 | oddsbox invasion odds --file -")]
pub(super) struct GenerateArgs {
    #[command(flatten)]
    world: Flags<WorldRules>,
    /// Save the map, in place of printing it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(super) fn run(args: &GenerateArgs, seed: &Seed, look: Look) -> Result<()> {
    outputs::check_room_for(args.out.as_deref(), look)?;
    let mut draft = InvasionDraft::default();
    args.world.read_into(&mut draft)?;
    let generator = Generator::try_from(draft.blueprint)?;

    let file = match &args.out {
        Some(path) => Some(MapFile::check(path, None)?),
        None if look.json => None,
        None => Some(MapFile::standard_output()),
    };

    let map = generator.map(seed);
    if let Some(file) = file {
        file.write(&map)?;
    }
    if look.json {
        return Destination::standard_output().write(|mut out| {
            world_json(&mut out, &format!(r#""seed":{}"#, json!(seed)), &map, |_| true)
        });
    }
    // Standard output may be the map, and nothing else belongs in that.
    let cities = count(draft.blueprint.cities, "city", "cities");
    let roads = count(map.road_count(), "road", "roads");
    Ok(writeln!(std::io::stderr(), "Made {cities} and {roads}. Seed: {seed}")?)
}
