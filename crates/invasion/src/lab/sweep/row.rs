//! The sweep file: plain CSV, in which no cell ever needs quotes.

use std::io::{BufRead, Read};

use oddsbox_chance::{Key, Seed};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Shard, Sweep, SweepError};
use crate::lab::trial::Seeds;
use crate::lab::{Setting, Terrain};
use crate::{End, Outcome};

const FORMAT_VERSION: &str = "1";
const STAMP_COLUMNS: &str = "format,sweep,sweep_seed,settings,trial,setting";
pub(super) const SETTING_COLUMNS: [&str; 11] = [
    "shape",
    "cities",
    "roads",
    "one_way",
    "aliens",
    "advanced_tech",
    "landing",
    "lives",
    "teams",
    "mass_teleport",
    "max_turns",
];
const RESULT_COLUMNS: &str = "world_seed,seed,end,cities_destroyed,aliens_left,turns,winning_team";
/// Only in a shard's file. A merge drops them.
const SHARD_COLUMNS: &str = "shard,shards,trials";
const COLUMNS: usize = 24;
/// Room for the longest seed, with every byte escaped.
const MAX_LINE_BYTES: u64 = 1 << 14;

/// The cells that say which sweep a row is from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stamp(String);

impl Stamp {
    pub fn new(identity: Key, seed: &Seed, settings: usize) -> Self {
        // The letter keeps a spreadsheet from taking the id for a number. Escaping the seed keeps
        // it from being a formula, or from needing quotes.
        let seed = utf8_percent_encode(seed.as_str(), NON_ALPHANUMERIC);
        Self(format!("{FORMAT_VERSION},s{:012x},{seed},{settings}", identity.bits() >> 16))
    }

    pub fn seed(&self) -> Option<Seed> {
        percent_decode_str(self.0.split(',').nth(2)?).decode_utf8().ok()?.parse().ok()
    }
}

pub(super) fn heading(sharded: bool) -> String {
    let shard = if sharded { format!(",{SHARD_COLUMNS}") } else { String::new() };
    format!("{STAMP_COLUMNS},{},{RESULT_COLUMNS}{shard}\n", SETTING_COLUMNS.join(","))
}

pub(super) fn setting_cells(setting: &Setting) -> String {
    let terrain = match &setting.terrain {
        Terrain::Map(_) => format!("file,{},,", setting.cities()),
        Terrain::Generated(generator) => {
            let plan = generator.blueprint();
            format!("{},{},{},{}", plan.shape, plan.cities, generator.mean_roads(), plan.one_way)
        }
    };
    let setup = setting.rules.0;
    let [teams, quiet] = [setup.teams, setup.mass_teleport]
        .map(|count| count.map_or("off".into(), |count| count.to_string()));
    format!(
        "{terrain},{},{},{},{},{teams},{quiet},{}",
        setup.aliens, setup.advanced_tech, setup.landing, setup.lives, setup.max_turns
    )
}

pub(super) fn write(
    out: &mut String,
    sweep: &Sweep,
    (trial, setting): (u64, usize),
    seeds: Seeds,
    outcome: Outcome,
) {
    let numbers = |out: &mut String, numbers: &[u64]| {
        numbers.iter().for_each(|&number| out.extend([",", itoa::Buffer::new().format(number)]));
    };
    out.push_str(&sweep.stamp.0);
    numbers(out, &[trial + 1, setting as u64 + 1]);
    out.extend([",", &sweep.cells[setting]]);
    match sweep.settings[setting].terrain {
        Terrain::Map(_) => out.push(','),
        Terrain::Generated(_) => numbers(out, &[seeds.world]),
    }
    numbers(out, &[seeds.invasion]);
    out.extend([",", outcome.reason.into()]);
    numbers(
        out,
        &[
            outcome.cities_destroyed,
            outcome.aliens_left,
            outcome.turn,
            outcome.winning_team.unwrap_or(0),
        ]
        .map(u64::from),
    );
    if let Some(Shard { index, count }) = sweep.shard {
        numbers(out, &[index, count, sweep.trials]);
    }
    out.push('\n');
}

/// A row as it was read. Trials and settings count from 1.
pub(super) struct Row {
    pub stamp: Stamp,
    pub settings: u64,
    pub trial: u64,
    pub setting: u64,
    pub setting_cells: String,
    pub end: End,
    /// The cities destroyed, the aliens left and the turns.
    pub counts: [u32; 3],
    /// With the trials that the whole sweep was to have.
    pub shard: Option<(Shard, u64)>,
    /// The row without its shard's cells or its line end.
    pub unsharded: String,
}

pub(super) struct Reader<R> {
    file: R,
    pub name: String,
    sharded: bool,
    line: Vec<u8>,
    number: u64,
    pub whole_bytes: u64,
}

impl<R: BufRead> Reader<R> {
    pub fn new(file: R, name: &str) -> Result<Self, SweepError> {
        let mut reader = Self {
            file,
            name: name.into(),
            sharded: false,
            line: Vec::new(),
            number: 0,
            whole_bytes: 0,
        };
        let whole = reader.advance()?;
        let text = String::from_utf8_lossy(&reader.line);
        let text = text.trim_start_matches('\u{feff}').trim_end();
        reader.sharded = text == heading(true).trim_end();
        if reader.sharded
            || text == heading(false).trim_end()
            || !whole && heading(true).starts_with(text)
        {
            Ok(reader)
        } else if text.starts_with("format,sweep,") {
            Err(reader.fault(
                "the columns are not those of format 1; if a newer Oddsbox wrote the file, update \
                 this one",
            ))
        } else {
            Err(reader.fault(
                "this is not a sweep's file as Oddsbox writes it, with commas and its own \
                 heading; choose another file",
            ))
        }
    }

    /// The next row that has its line end. One without was torn in the writing.
    pub fn next(&mut self) -> Result<Option<Row>, SweepError> {
        while self.advance()? {
            let line = str::from_utf8(&self.line).map_err(|_| self.damaged())?.trim_end();
            match line.split(',').next() {
                _ if line.is_empty() => {}
                Some(version) if version != FORMAT_VERSION && version.parse::<u32>().is_ok() => {
                    return Err(self.fault(format!(
                        "the row is in format {version}, and this program reads format \
                         {FORMAT_VERSION}; update Oddsbox"
                    )));
                }
                _ => return parse(line, self.sharded).map(Some).ok_or_else(|| self.damaged()),
            }
        }
        Ok(None)
    }

    /// The next row, even a last one whose line end an editor has dropped. Its results are whole,
    /// because another cell follows them.
    pub fn next_even_unended(&mut self) -> Result<Option<Row>, SweepError> {
        Ok(self
            .next()?
            .or_else(|| parse(str::from_utf8(&self.line).ok()?.trim_end(), self.sharded)))
    }

    pub fn fault(&self, cause: impl Into<String>) -> SweepError {
        SweepError::BadLine(self.name.clone(), self.number, cause.into())
    }

    pub fn damaged(&self) -> SweepError {
        self.fault("the row is damaged; cut the file before this line")
    }

    /// Reads a line, and says whether it is whole.
    fn advance(&mut self) -> Result<bool, SweepError> {
        self.line.clear();
        self.number += 1;
        let read = (&mut self.file).take(MAX_LINE_BYTES).read_until(b'\n', &mut self.line);
        let length = read.map_err(|error| SweepError::Unreadable(self.name.clone(), error))? as u64;
        let whole = self.line.ends_with(b"\n");
        self.whole_bytes += if whole { length } else { 0 };
        if length == MAX_LINE_BYTES {
            Err(self.fault("the line is too long for a sweep's file; choose another file"))
        } else {
            Ok(whole)
        }
    }
}

fn parse(line: &str, sharded: bool) -> Option<Row> {
    let cells: Vec<&str> = line.split(',').collect();
    let (own, extra) = cells
        .split_first_chunk::<COLUMNS>()
        .filter(|_| line.bytes().all(|byte| byte.is_ascii_graphic()))?;
    let [FORMAT_VERSION, _, _, settings, trial, setting, .., end, destroyed, left, turns, _] = *own
    else {
        return None;
    };
    let shard = match (sharded, extra) {
        (false, []) => None,
        (true, [index, count, trials]) => {
            Some((Shard::new(index.parse().ok()?, count.parse().ok()?)?, trials.parse().ok()?))
        }
        _ => return None,
    };
    let offset = |cell: usize| own[..cell].iter().map(|cell| cell.len() + 1).sum::<usize>();
    let text =
        |first: usize, count: usize| line[offset(first)..offset(first + count) - 1].to_owned();
    Some(Row {
        stamp: Stamp(text(0, 4)),
        settings: settings.parse().ok().filter(|&settings| settings > 0)?,
        trial: trial.parse().ok()?,
        setting: setting.parse().ok()?,
        setting_cells: text(6, SETTING_COLUMNS.len()),
        end: end.parse().ok()?,
        counts: [destroyed.parse().ok()?, left.parse().ok()?, turns.parse().ok()?],
        shard,
        unsharded: text(0, COLUMNS),
    })
}
