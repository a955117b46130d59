//! An invasion as `start` prints it, in text or in JSON.

use std::fmt::Display;
use std::io::Write;

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use oddsbox_app::invasion::wording::{NamedEvent, UNDECIDED, cut_off, ending};
use oddsbox_chance::Seed;
use oddsbox_invasion::{Aftermath, Alien, City, Fate, Map, Outcome};
use serde::Serialize;

use super::world_json::world_json;
use crate::terminal::output::{self, Buffered, Typed, json_line};

const RULE: &str = "-------------------------------------------------";

/// Writes text or JSON, and stops at the first failure, which it keeps.
pub(super) struct Printer {
    out: Buffered,
    json: bool,
    clock: Option<TimePrefix>,
    failure: Option<anyhow::Error>,
}

impl Printer {
    pub fn new(json: bool, has_timestamps: bool) -> Self {
        Self {
            out: output::buffered(),
            json,
            clock: has_timestamps.then(TimePrefix::new),
            failure: None,
        }
    }

    /// Gives up the failure, if there has been one.
    pub fn check(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    pub fn flush(&mut self) {
        self.attempt(|printer| Ok(printer.out.flush()?));
    }

    fn attempt(&mut self, write: impl FnOnce(&mut Self) -> Result<()>) {
        if self.failure.is_none() {
            self.failure = write(self).err();
        }
    }

    /// A line that only the text has.
    pub fn line(&mut self, text: impl Display) {
        if !self.json {
            self.attempt(|Self { out, clock, .. }| {
                Ok(writeln!(out, "{}{text}", clock.as_mut().map_or("", TimePrefix::stamp))?)
            });
        }
    }

    pub fn event(&mut self, event: NamedEvent<'_>) {
        if self.json {
            self.attempt(|printer| json_line(&mut printer.out, &event))
        } else {
            self.line(event)
        }
    }

    /// Says what the end alone does not.
    pub fn fate(&mut self, aftermath: &Aftermath, map: &Map) {
        if let Some(cut) = aftermath.cut_off() {
            self.line(cut_off(cut.turn, &cut.places, aftermath.outcome.aliens_left, map));
        } else if aftermath.outcome.fate == Fate::Undecided {
            self.line(UNDECIDED);
        }
    }

    pub fn end(&mut self, aftermath: &Aftermath, map: &Map, seed: &Seed) {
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

    pub fn world(&mut self, map: &Map, stands: impl Fn(City) -> bool) {
        self.line("The World:");
        self.line(RULE);
        self.attempt(|Self { out, json, clock, .. }| {
            if *json {
                world_json(out, r#""type":"world""#, map, stands)
            } else {
                Ok(map.write(out, clock.as_mut().map_or("", TimePrefix::stamp), stands)?)
            }
        });
        self.line(RULE);
    }
}

/// The city of each survivor, if it is among the known places. Both are in order.
fn place_names<'a>(survivors: &[u32], known: &[Alien], map: &'a Map) -> Vec<Option<&'a str>> {
    let mut known = known.iter().peekable();
    let place = |&number: &u32| known.next_if(|alien| alien.number == number);
    survivors.iter().map(place).map(|alien| Some(map.name(alien?.city))).collect()
}

/// The local time as a line's prefix, formatted once a second.
struct TimePrefix {
    zone: TimeZone,
    second: Option<i64>,
    stamp: String,
}

impl TimePrefix {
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
