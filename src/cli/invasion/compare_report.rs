//! What `invasion compare` found: as text, JSON, CSV and a plot.

use anyhow::Result;
use oddsbox_app::invasion::unit::Unit;
use oddsbox_app::text::count;
use oddsbox_chance::Seed;
use oddsbox_invasion::Map;
use oddsbox_invasion::lab::{Comparison, Differences, Estimate, Measure};
use serde::Serialize;

use super::changes::{Variant, VariantKind};
use super::figure::FigureFile;
use super::odds_report::{self, ByCity, OddsJson};
use super::{estimates, measures};
use crate::cli::csv::{CsvArgs, text_cell};
use crate::plot::{IntervalChart, Panel};
use crate::terminal::art::{columns, row};
use crate::terminal::block::Block;

const MEASURES: [Measure; 7] = [
    Measure::CitiesDestroyed,
    Measure::AliensLeft,
    Measure::LastFight,
    Measure::Extinct,
    Measure::LastStanding,
    Measure::Isolated,
    Measure::Undecided,
];
const DRAWN: [Measure; 4] =
    [Measure::CitiesDestroyed, Measure::AliensLeft, Measure::LastFight, Measure::Isolated];
const CITIES_SHOWN: usize = 10;

pub(super) struct CompareReport<'a> {
    pub subject: String,
    /// None where each trial has a generated world of its own.
    pub map: Option<&'a Map>,
    pub by_city: bool,
    pub seed: &'a Seed,
    pub changes: Vec<Variant>,
    pub comparison: Comparison,
}

#[derive(Serialize)]
pub(super) struct CompareJson<'a> {
    trials: u64,
    seed: &'a Seed,
    base: OddsJson<'a>,
    changes: Vec<ChangeJson<'a>>,
}

#[derive(Serialize)]
struct ChangeJson<'a> {
    name: &'a str,
    kind: VariantKind,
    from: Option<&'a str>,
    to: Option<&'a str>,
    #[serde(flatten)]
    differences: Differences,
    #[serde(skip_serializing_if = "Option::is_none")]
    cities: Option<ByCity<'a, Estimate>>,
}

impl CompareReport<'_> {
    pub fn json(&self) -> CompareJson<'_> {
        let mut changes = Vec::new();
        for (variant, Variant { name, kind, ends, .. }) in self.changes.iter().enumerate() {
            let by_city = |map| ByCity(map, self.comparison.city_differences(variant));
            changes.push(ChangeJson {
                name,
                kind: *kind,
                from: ends.as_ref().map(|[from, _]| from.as_str()),
                to: ends.as_ref().map(|[_, to]| to.as_str()),
                differences: self.comparison.differences(variant),
                cities: self.map_of_cities().map(by_city),
            });
        }
        let base = odds_report::answer(self.comparison.base_odds(), self.map, self.seed);
        CompareJson { trials: self.comparison.trials(), seed: self.seed, base, changes }
    }

    pub fn print_csv(&self, table: &CsvArgs) -> Result<()> {
        if let Some(map) = self.map_of_cities() {
            let rows = (0..self.changes.len()).flat_map(|variant| self.city_rows(variant, map));
            return table.print("city,change,base,difference,difference_low,difference_high", rows);
        }

        let change_row = |(variant, change): (usize, &Variant)| {
            let [from, to] = change.ends.clone().unwrap_or_default().map(text_cell);
            let kind: &str = change.kind.into();
            let mut cells = row![text_cell(&change.name), kind, from, to, self.comparison.trials()];
            for measure in MEASURES {
                cells.extend(estimates::csv_cells(self.comparison.difference(variant, measure)));
            }
            cells
        };
        let heading = format!("name,kind,from,to,trials,{}", estimates::csv_headings(&MEASURES));
        table.print(&heading, self.changes.iter().enumerate().map(change_row))
    }

    fn city_rows(&self, variant: usize, map: &Map) -> Vec<Vec<String>> {
        let base = self.comparison.base_odds().cities;
        let change = text_cell(&self.changes[variant].name);
        let mut rows = Vec::new();
        for (city, difference) in map.cities().zip(self.comparison.city_differences(variant)) {
            let mut cells = row![text_cell(map.name(city)), change, base[city.index()]];
            cells.extend(estimates::csv_cells(difference));
            rows.push(cells);
        }
        rows
    }

    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks = vec![Block {
            title: format!("{}: {}, seed {}", self.subject, self.method(), self.seed),
            lines: vec!["Each difference has its 95% interval in brackets.".into()],
        }];
        for (variant, change) in self.changes.iter().enumerate() {
            let mut lines = self.verdict(variant);
            if !self.comparison.changes_nothing(variant) {
                lines.extend(self.table(variant));
                lines.extend(
                    self.map_of_cities().map_or(Vec::new(), |map| self.city_table(variant, map)),
                );
            }
            blocks.push(Block { title: change.label.clone(), lines });
        }
        blocks
    }

    /// A sentence for each difference that is real.
    fn verdict(&self, variant: usize) -> Vec<String> {
        if self.comparison.changes_nothing(variant) {
            return vec!["The invasion is like this already, so nothing changes.".into()];
        }

        let mut sentences = Vec::new();
        for measure in MEASURES {
            let difference = self.comparison.difference(variant, measure);
            if difference.excludes_zero() {
                sentences.push(measures::movement(measure, difference.mean));
            }
        }
        if sentences.is_empty() {
            sentences.push("No difference is larger than luck could make it.".into());
        }
        sentences
    }

    fn table(&self, variant: usize) -> Vec<String> {
        let mut rows = vec![row!["", "Without", "With", "Difference"]];
        for measure in MEASURES {
            let [base, changed] = [None, Some(variant)].map(|side| self.level(side, measure));
            let difference = self.comparison.difference(variant, measure);
            rows.push(row![
                measures::label(measure),
                base,
                changed,
                estimates::show_difference(difference, measure.is_chance()),
                if difference.excludes_zero() { "" } else { "unclear" }
            ]);
        }
        columns("<>><<", &rows)
    }

    /// The cities whose risk changes most, of those where the change is more than luck.
    fn city_table(&self, variant: usize, map: &Map) -> Vec<String> {
        let cities = self.comparison.clear_city_changes(variant);
        if cities.is_empty() {
            return vec!["No city's chance of falling clearly changes.".into()];
        }

        let mut lines = vec![format!(
            "The chance of falling clearly changes for {}, and most for:",
            count(cities.len(), "city", "cities")
        )];
        let city_row = |&(city, difference)| {
            row![format!("  {}", map.name(city)), estimates::show_difference(difference, true)]
        };
        lines.extend(columns(
            "<<",
            &cities.iter().take(CITIES_SHOWN).map(city_row).collect::<Vec<_>>(),
        ));
        lines
    }

    pub fn draw(&self, figure: &FigureFile) -> Result<()> {
        let panel = |measure: Measure| {
            let estimate = |variant| {
                let difference = self.comparison.difference(variant, measure);
                (difference, difference.excludes_zero())
            };
            let points = if measure.is_chance() { "points, " } else { "" };
            Panel {
                title: measures::label(measure).into(),
                note: format!("{points}from {}", self.level(None, measure)),
                unit: Unit::of_difference(measure.is_chance()),
                estimates: (0..self.changes.len()).map(estimate).collect(),
            }
        };
        let chart = IntervalChart {
            rows: self.changes.iter().map(|change| change.label.clone()).collect(),
            panels: DRAWN.map(panel).into(),
        };

        let title = match &self.changes[..] {
            [only] => format!("{}: what changes", only.label),
            _ => "What each change does to the invasion".into(),
        };
        let notes = vec![
            format!("{}: {}.", self.subject, self.method()),
            "Differences from the base, with 95% intervals. Blue is lower, orange is higher, and grey could be luck.".into(),
 "Each panel has a scale of its own, so read it against the base's figure above it.".into(),
        ];
        chart.save(&figure.heading(&title, notes), &figure.file)
    }

    /// The mean of a measure in a variant, or else in the base.
    fn level(&self, variant: Option<usize>, measure: Measure) -> String {
        estimates::show_mean(self.comparison.mean(variant, measure), measure.is_chance())
    }

    fn method(&self) -> String {
        format!("the same {} trials with and without each change", self.comparison.trials())
    }

    fn map_of_cities(&self) -> Option<&Map> {
        self.map.filter(|_| self.by_city)
    }
}
