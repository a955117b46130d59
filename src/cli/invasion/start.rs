//! `invasion start`: one invasion, printed.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args, ValueEnum};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use oddsbox_app::invasion::Bundled;
use oddsbox_app::wording::invasion::{NamedEvent, UNDECIDED, cut_off, ending};
use oddsbox_chance::Seed;
use oddsbox_invasion::{Aftermath, Alien, City, Fate, Map, Outcome, Simulation};
use serde::Serialize;
use serde_json::json;

use super::options::{MapArgs, RuleArgs};
use super::{map_file, outputs};
use crate::destination::Destination;
use crate::files;
use crate::terminal::exit::usage;
use crate::terminal::output::{self, Look, Typed, json_line};

const RULE: &str = "-------------------------------------------------";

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
    print: Vec<Part>,
    /// Start each line with the local time [default: true in the `invasion` program]
    #[arg(long, value_name = "BOOL", action = ArgAction::Set, num_args = 0..=1)]
    #[arg(default_missing_value = "true", value_parser = BoolishValueParser::new())]
    #[arg(hide_possible_values = true)]
    pub timestamps: Option<bool>,
    /// Save the surviving map
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Add each landing and each move to the events
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Part {
    Before,
    Events,
    After,
}

impl StartArgs {
    pub fn events_only(map: MapArgs, rules: RuleArgs) -> Self {
        Self { map, print: vec![Part::Events], timestamps: None, out: None, trace: false, rules }
    }
}

pub(super) fn run(args: &StartArgs, usual_map: Bundled, seed: &Seed, look: Look) -> Result<()> {
    outputs::check_room_for(args.out.as_deref(), look)?;
    if args.trace && !args.print.contains(&Part::Events) {
        return Err(usage("--trace adds to the events; give events to --print too"));
    }
    let rules = args.rules.rules()?;
    let map = args.map.load(usual_map)?.map;
    let file =
        args.out.as_deref().map(|path| map_file::destination(path, Some(&map))).transpose()?;
    let mut simulation = Simulation::new(&map, rules, seed).map_err(usage)?;
    if args.trace {
        simulation = simulation.traced();
    }
    let out = BufWriter::with_capacity(1 << 15, io::stdout().lock());
    let mut printer = Printer {
        out,
        json: look.json,
        clock: (args.timestamps == Some(true)).then(Clock::new),
        failure: None,
    };

    if args.print.contains(&Part::Before) {
        printer.world(&map, |_| true);
        printer.line("");
    }
    let with_events = args.print.contains(&Part::Events);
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
        if args.out.is_none()
            && let Some(failure) = printer.failure.take()
        {
            return Err(failure);
        }
        Ok(())
    })?;
    if any_event {
        printer.line("");
    }
    if with_events {
        printer.fate(&aftermath, &map);
    }
    printer.end(&aftermath, &map, seed);
    if args.print.contains(&Part::After) {
        printer.line("");
        printer.world(&map, |city| aftermath.stands(city));
    }
    printer.attempt(|printer| Ok(printer.out.flush()?));
    if let Some(file) = file {
        save(&file, &map, &aftermath)?;
    }
    printer.failure.map_or(Ok(()), Err)
}

fn save(file: &Destination, map: &Map, aftermath: &Aftermath) -> Result<()> {
    if aftermath.outcome.cities_left == 0 {
        let name = files::label(file.path());
        if file.is_occupied() {
            bail!("no city is left to save, so {name} keeps the map that it had; try fewer aliens");
        }
        output::warn(format_args!("no city is left, so {name} is empty and is not a map"));
    }
    file.write(|out| Ok(map.write(out, "", |city| aftermath.stands(city))?))
}

/// The city of each survivor, if it is among the known places. Both are in order.
fn place_names<'a>(survivors: &[u32], known: &[Alien], map: &'a Map) -> Vec<Option<&'a str>> {
    let mut known = known.iter().peekable();
    let place = |&number: &u32| known.next_if(|alien| alien.number == number);
    survivors.iter().map(place).map(|alien| Some(map.name(alien?.city))).collect()
}

/// Writes text or JSON, and stops at the first failure, which it keeps.
struct Printer<W> {
    out: W,
    json: bool,
    clock: Option<Clock>,
    failure: Option<anyhow::Error>,
}

impl<W: Write> Printer<W> {
    fn attempt(&mut self, write: impl FnOnce(&mut Self) -> Result<()>) {
        if self.failure.is_none() {
            self.failure = write(self).err();
        }
    }

    /// A line that only the text has.
    fn line(&mut self, text: impl Display) {
        if !self.json {
            self.attempt(|Self { out, clock, .. }| {
                Ok(writeln!(out, "{}{text}", clock.as_mut().map_or("", Clock::stamp))?)
            });
        }
    }

    fn event(&mut self, event: NamedEvent<'_>) {
        if self.json {
            self.attempt(|printer| json_line(&mut printer.out, &event))
        } else {
            self.line(event)
        }
    }

    /// Says what the end alone does not.
    fn fate(&mut self, aftermath: &Aftermath, map: &Map) {
        if let Some(cut) = aftermath.cut_off() {
            self.line(cut_off(cut.turn, &cut.places, aftermath.outcome.aliens_left, map));
        } else if aftermath.outcome.fate == Fate::Undecided {
            self.line(UNDECIDED);
        }
    }

    fn end(&mut self, aftermath: &Aftermath, map: &Map, seed: &Seed) {
        #[derive(Serialize)]
        struct End<'a> {
            #[serde(flatten)]
            outcome: Outcome,
            survivors: &'a [u32],
            places: Vec<Option<&'a str>>,
            cut_off: Option<CutOff<'a>>,
            seed: &'a Seed,
        }
        #[derive(Serialize)]
        struct CutOff<'a> {
            turn: u32,
            places: Vec<Option<&'a str>>,
        }
        let outcome = aftermath.outcome;
        let survivors = aftermath.survivors();
        if self.json {
            let places = place_names(survivors, aftermath.places(), map);
            let cut_off = aftermath.cut_off().map(|cut| CutOff {
                turn: cut.turn,
                places: place_names(survivors, &cut.places, map),
            });
            let fields = End { outcome, survivors, places, cut_off, seed };
            self.attempt(|printer| json_line(&mut printer.out, &Typed { kind: "end", fields }));
        }
        self.line(format_args!("Game completed on turn {}.", outcome.turn));
        self.line(format_args!("{} Seed: {seed}", ending(&outcome, survivors)));
    }

    fn world(&mut self, map: &Map, stands: impl Fn(City) -> bool) {
        self.line("The World:");
        self.line(RULE);
        self.attempt(|Self { out, json, clock, .. }| {
            if *json {
                world_json(out, r#""type":"world""#, map, stands)
            } else {
                Ok(map.write(out, clock.as_mut().map_or("", Clock::stamp), stands)?)
            }
        });
        self.line(RULE);
    }
}

/// Written a city at a time, so that a large map is never in memory twice.
pub(super) fn world_json(
    out: &mut impl Write,
    first_field: &str,
    map: &Map,
    stands: impl Fn(City) -> bool,
) -> Result<()> {
    write!(out, r#"{{{first_field},"cities":["#)?;
    for (place, city) in map.cities().filter(|&city| stands(city)).enumerate() {
        let roads = map.roads(city).filter(|road| stands(road.to));
        let roads: Vec<_> = roads
            .map(|road| json!({ "direction": road.direction, "to": map.name(road.to) }))
            .collect();
        out.write_all(if place == 0 { b"" } else { b"," })?;
        serde_json::to_writer(&mut *out, &json!({ "name": map.name(city), "roads": roads }))?;
    }
    Ok(out.write_all(b"]}\n")?)
}

/// The local time as a line's prefix, formatted once a second.
struct Clock {
    zone: TimeZone,
    second: Option<i64>,
    stamp: String,
}

impl Clock {
    fn new() -> Self {
        Self { zone: TimeZone::system(), second: None, stamp: String::new() }
    }

    fn stamp(&mut self) -> &str {
        let now = Timestamp::now();
        if self.second.replace(now.as_second()) != self.second {
            self.stamp = self.zone.to_datetime(now).strftime("%Y/%m/%d %H:%M:%S ").to_string();
        }
        &self.stamp
    }
}
