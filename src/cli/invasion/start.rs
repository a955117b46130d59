//! `invasion start`: one invasion, printed.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args, ValueEnum};
use oddsbox_app::invasion::Bundled;
use oddsbox_app::invasion::wording::NamedEvent;
use oddsbox_chance::Seed;
use oddsbox_invasion::{Aftermath, Map, Simulation};

use super::map_file::MapFile;
use super::options::{MapArgs, RuleArgs};
use super::transcript::Printer;
use crate::cli::outputs;
use crate::storage::files;
use crate::terminal::exit::usage;
use crate::terminal::output::{self, Look};

#[derive(Args)]
#[command(after_help = "Examples:
  invasion start --file=\"./assets/small_world.txt\" --numAliens=10 --advancedTech=true
  oddsbox invasion start --map big --seed 7 --print events --out ruins.txt")]
pub(super) struct StartArgs {
    #[command(flatten)]
    map: MapArgs,
    /// The parts to print
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    #[arg(default_value = "before,events,after", ignore_case = true)]
    print: Vec<Printed>,
    /// Start each line with the local time [default: true in the `invasion` program]
    #[arg(long, value_name = "BOOL", action = ArgAction::Set, num_args = 0..=1)]
    #[arg(default_missing_value = "true", value_parser = BoolishValueParser::new())]
    #[arg(hide_possible_values = true)]
    pub timestamps: Option<bool>,
    /// Save the surviving map, in the format that its ending says
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Add each landing and each move to the events
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Printed {
    Before,
    Events,
    After,
}

impl StartArgs {
    pub fn events_only(map: MapArgs, rules: RuleArgs) -> Self {
        Self { map, print: vec![Printed::Events], timestamps: None, out: None, trace: false, rules }
    }
}

pub(super) fn run(args: &StartArgs, usual_map: Bundled, seed: &Seed, look: Look) -> Result<()> {
    outputs::check_room_for(args.out.as_deref(), look)?;
    if args.trace && !args.print.contains(&Printed::Events) {
        return Err(usage("--trace adds to the events; give events to --print too"));
    }
    let rules = args.rules.rules()?;
    let map = args.map.load(usual_map)?.map;
    let file = args.out.as_deref().map(|path| map_file(path, args, &map)).transpose()?;
    let mut simulation = Simulation::new(&map, rules, seed)?;
    if args.trace {
        simulation = simulation.traced();
    }
    let mut printer = Printer::new(look.json, args.timestamps == Some(true));

    if args.print.contains(&Printed::Before) {
        printer.world(&map, |_| true);
        printer.line("");
    }
    let with_events = args.print.contains(&Printed::Events);
    if with_events {
        printer.line("The game has started!");
        printer.line("");
    }
    let mut any_event = false;
    let aftermath = simulation.try_finish(|event| {
        if with_events && let Some(event) = NamedEvent::new(event, &map) {
            printer.event(event);
            any_event = true;
        }
        // With a map to save, the invasion goes on even when nobody is reading.
        if args.out.is_some() { Ok(()) } else { printer.check() }
    })?;
    if any_event {
        printer.line("");
    }
    if with_events {
        printer.fate(&aftermath, &map);
    }
    printer.end(&aftermath, &map, seed);
    if args.print.contains(&Printed::After) {
        printer.line("");
        printer.world(&map, |city| aftermath.stands(city));
    }
    printer.flush();
    if let Some(file) = file {
        save(&file, &map, &aftermath)?;
    }
    printer.check()
}

fn map_file(path: &Path, args: &StartArgs, map: &Map) -> Result<MapFile> {
    let file = MapFile::check(path, Some(map))?;
    let is_source = args.map.file.as_ref().is_some_and(|from| outputs::is_same_file(from, path));
    if is_source && file.destination.is_occupied() {
        bail!("{} is the map that is being read; give --out another file", files::label(path));
    }
    Ok(file)
}

fn save(file: &MapFile, map: &Map, aftermath: &Aftermath) -> Result<()> {
    if let Some(remains) = map.remains(|city| aftermath.stands(city)) {
        return file.write(&remains);
    }

    let name = files::label(file.destination.path());
    if file.destination.is_occupied() {
        bail!("no city is left to save, so {name} keeps the map that it had; try fewer aliens");
    }
    output::warn(format_args!("no city is left, so {name} is empty and is not a map"));
    file.destination.write(|_| Ok(()))
}
