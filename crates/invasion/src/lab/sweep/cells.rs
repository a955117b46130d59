//! Reads a row's cells back into Oddsbox's own spelling: `FALSE` is `false`, and `2,50` is `2.5`.

use std::borrow::Cow;
use std::str::FromStr;

use super::layout::{FileLayout, missing_column};
use super::row::{FileVersion, LOST_SEED, SettingCells, Stamp};
use super::shard::Shard;
use crate::lab::tally::Results;
use crate::text::quote;
use crate::{Allies, Enemies, Landing, Shape};

/// A row as it was read. Trials and settings count from 1.
pub(super) struct SavedRow {
    pub stamp: Stamp,
    pub settings: u64,
    pub trial: u64,
    pub setting: u64,
    pub setting_cells: SettingCells,
    pub results: Results,
    /// With the trials that the whole sweep was to have.
    pub shard: Option<(Shard, u64)>,
    /// The row without its format, its shard's cells or its line end.
    unsharded: String,
    /// How much of that is in format 1 too.
    format_1_bytes: usize,
    /// What is wrong with a seed, if one is lost. The results can be summed up without it.
    pub lost_seed: Option<String>,
}

impl SavedRow {
    /// Its cells after the first and before a shard's, in its own format or an earlier one.
    pub fn cells_in(&self, format: FileVersion) -> &str {
        match format {
            FileVersion::One => &self.unsharded[..self.format_1_bytes],
            FileVersion::Two => &self.unsharded,
        }
    }
}

/// Takes a record's cells in the order of the sweep's columns, and spells the row anew.
struct Cursor<'a> {
    record: &'a [Cow<'a, str>],
    layout: &'a FileLayout,
    taken: usize,
    /// Each cell so far, with a comma after it.
    spelt: String,
    lost_seed: Option<String>,
}

/// The row, or nothing for a blank line or a repeated heading. The error is the cause and its fix.
pub(super) fn parse(
    record: &[Cow<'_, str>],
    layout: &FileLayout,
) -> Result<Option<SavedRow>, String> {
    let is_empty = |&place: &usize| record.get(place).is_none_or(|cell| cell.is_empty());
    if layout.places.iter().all(is_empty) || layout.is_heading(record) {
        return Ok(None);
    }
    if let Some(cause) = record.get(layout.places[0]).and_then(|format| newer_format(format)) {
        return Err(cause);
    }

    let is_short = layout.places.iter().any(|&place| place >= record.len());
    let is_long = record.iter().skip(layout.width).any(|cell| !cell.is_empty());
    if is_short || is_long {
        return Err(format!(
            "the row is damaged: the heading has {} cells, and it has {}; mend it, or cut the file \
             before this line",
            layout.width,
            record.len()
        ));
    }

    let spelt = String::with_capacity(160);
    let cursor = Cursor { record, layout, taken: 0, spelt, lost_seed: None };
    cursor.row().map(Some)
}

/// The refusal of a `format` cell that holds another version.
pub(super) fn newer_format(cell: &str) -> Option<String> {
    let version: u32 = cell.parse().ok()?;
    let latest = FileVersion::LATEST.number();
    if version <= latest {
        return None;
    }
    Some(format!(
        "the row is in format {version}, and this program reads format {latest}; update Oddsbox"
    ))
}

impl<'a> Cursor<'a> {
    fn row(mut self) -> Result<SavedRow, String> {
        self.format()?;
        self.spelt.clear();
        self.word("a sweep's id", |id| {
            id.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some(())
        })?;
        self.seed(|seed| seed.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'%'));
        let settings = self.whole()?;
        if settings == 0 {
            return Err(self.misfit("a count of settings"));
        }
        let stamp = Stamp(self.spelt_from(0));

        let trial = self.whole()?;
        let setting = self.whole()?;
        let is_on_a_map = self.peek().eq_ignore_ascii_case("file");
        let mut setting_cells = self.setting()?;

        let is_number = |seed: &str| !seed.is_empty() && seed.bytes().all(|b| b.is_ascii_digit());
        self.seed(|world_seed| is_number(world_seed) || is_on_a_map && world_seed.is_empty());
        self.seed(is_number);
        let end = self.word("the name of an end", |end| end.parse().ok())?;
        let cities_destroyed = self.whole()?;
        let aliens_left = self.whole()?;
        let turns = self.whole()?;
        self.whole::<u32>()?;
        let format_1_bytes = self.spelt.len() - 1;

        let mut verdict = None;
        if self.layout.format >= FileVersion::Two {
            setting_cells.allies = self.word("pass or band", |word| word.parse().ok())?;
            setting_cells.enemies = self.word("destroy or outnumber", |word| word.parse().ok())?;
            let fate = self.word("the name of a fate", |fate| fate.parse().ok())?;
            verdict = Some((fate, self.whole()?));
        }
        let unsharded = self.spelt_from(0);

        let shard = if self.layout.is_shard { Some(self.shard()?) } else { None };
        let lost_seed = self.lost_seed;
        Ok(SavedRow {
            stamp,
            settings,
            trial,
            setting,
            setting_cells,
            results: Results { end, cities_destroyed, aliens_left, turns, verdict },
            shard,
            unsharded,
            format_1_bytes,
            lost_seed,
        })
    }

    /// Checks that the row is in the format of its heading.
    fn format(&mut self) -> Result<(), String> {
        let number: u32 = self.whole().map_err(|_| {
            format!(
                "{}, so this row is no trial; remove it, if it is a total or a note",
                self.latest()
            )
        })?;
        match self.layout.lacks {
            _ if number == self.layout.format.number() => Ok(()),
            Some(column) if number == FileVersion::LATEST.number() => Err(missing_column(column)),
            _ => Err(self.misfit("the format that has these columns")),
        }
    }

    /// The cells that every format has, and the defaults for the others.
    fn setting(&mut self) -> Result<SettingCells, String> {
        let start = self.spelt.len();
        let is_generated = self.word("a shape", |shape| match shape {
            "file" => Some(false),
            _ => shape.parse::<Shape>().ok().map(|_| true),
        })?;
        self.whole::<u32>()?;
        self.decimal(is_generated)?;
        self.decimal(is_generated)?;

        self.whole::<u32>()?;
        self.switch()?;
        self.word("a landing", |landing| landing.parse::<Landing>().ok())?;
        self.whole::<u32>()?;
        self.whole_or_off()?;
        self.whole_or_off()?;
        self.whole::<u32>()?;
        let first = self.spelt_from(start);
        Ok(SettingCells { first, allies: Allies::default(), enemies: Enemies::default() })
    }

    fn shard(&mut self) -> Result<(Shard, u64), String> {
        let shard = Shard::new(self.whole()?, self.whole()?);
        let shard = shard.ok_or_else(|| self.misfit("a count of shards that takes in this one"))?;
        Ok((shard, self.whole()?))
    }

    fn whole<T: FromStr + itoa::Integer>(&mut self) -> Result<T, String> {
        let cell = self.take();
        // Three zeros might be a thousand.
        let digits = match cell.split_once(['.', ',']) {
            Some((digits, "0" | "00")) => digits,
            _ => cell,
        };
        let number = digits.parse().map_err(|_| self.respelt("a whole number in plain digits"))?;
        self.spell(itoa::Buffer::new().format(number));
        Ok(number)
    }

    fn whole_or_off(&mut self) -> Result<(), String> {
        if self.peek().eq_ignore_ascii_case("off") {
            self.take();
            self.spell("off");
        } else {
            self.whole::<u32>()?;
        }
        Ok(())
    }

    fn switch(&mut self) -> Result<(), String> {
        let word = self.take().to_ascii_lowercase();
        word.parse::<bool>().map_err(|_| self.respelt("true or false"))?;
        self.spell(&word);
        Ok(())
    }

    fn decimal(&mut self, required: bool) -> Result<(), String> {
        let cell = self.take();
        if cell.is_empty() && !required {
            self.spell("");
            return Ok(());
        }
        match cell.replace(',', ".").parse::<f64>() {
            Ok(number) if number.is_finite() => self.spell(&number.to_string()),
            _ => return Err(self.respelt("a number")),
        }
        Ok(())
    }

    fn word<T>(&mut self, wanted: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, String> {
        let word = self.take().to_ascii_lowercase();
        let value = read(&word).ok_or_else(|| self.misfit(wanted))?;
        self.spell(&word);
        Ok(value)
    }

    /// A spreadsheet may save a long seed as `1.23457E+14`, which is no seed.
    fn seed(&mut self, fits: impl Fn(&str) -> bool) {
        let cell = self.take();
        let seed = cell.strip_suffix(".0").unwrap_or(cell);
        if fits(seed) {
            self.spell(seed);
            return;
        }

        self.spell(LOST_SEED);
        if self.lost_seed.is_none() {
            self.lost_seed = Some(format!(
                "{}, a seed that a spreadsheet has rounded or respelt; use the file as Oddsbox \
                 wrote it",
                self.latest()
            ));
        }
    }

    fn peek(&self) -> &'a str {
        &self.record[self.layout.places[self.taken]]
    }

    fn take(&mut self) -> &'a str {
        let cell = self.peek();
        self.taken += 1;
        cell
    }

    fn spell(&mut self, cell: &str) {
        self.spelt.push_str(cell);
        self.spelt.push(',');
    }

    fn spelt_from(&self, start: usize) -> String {
        self.spelt[start..self.spelt.len() - 1].to_owned()
    }

    fn misfit(&self, wanted: &str) -> String {
        format!("{}, which is not {wanted}; mend the cell, or remove the row", self.latest())
    }

    /// For a cell that a spreadsheet may show as `10,000`, `02-May` or `FALSCH`, in every row.
    fn respelt(&self, wanted: &str) -> String {
        format!(
            "{}, which is not {wanted}; mend the cell or, if a spreadsheet has respelt the column, \
             import the original again with that column as text",
            self.latest()
        )
    }

    /// Names the cell that was taken last.
    fn latest(&self) -> String {
        let column = self.layout.format.columns(true)[self.taken - 1];
        let cell = &self.record[self.layout.places[self.taken - 1]];
        format!("the column {column} holds {}", quote(cell))
    }
}
