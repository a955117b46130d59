//! `invasion check`.

use anyhow::Result;
use clap::Args;
use oddsbox_app::invasion::Bundled;
use oddsbox_app::wording::percent;
use oddsbox_invasion::{Survey, Warning};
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
    }
    let world = args.map.load(Bundled::Small)?;
    let survey = Survey::of(&world.map);
    if look.json {
        return print_json(&Checked { survey, warnings: &world.warnings });
    }
    let parity =
        if survey.parity { "yes: aliens on opposite colours never meet by walking" } else { "no" };
    let lines = columns(
        "<<",
        &[
            row!["Cities", survey.cities],
            row!["Roads", survey.roads],
            row!["One-way roads", percent(survey.one_way_share)],
            row!["Dead ends", survey.dead_ends],
            row![
                "Strongly connected parts",
                format!("{}, the largest of {}", survey.strong_parts, survey.largest_part)
            ],
            row!["Split by parity", parity],
            row!["Warnings", world.warnings.len()],
        ],
    );
    print_blocks([Block { title: world.name, lines }])
}
