//! What `invasion roads` found: as text, JSON, CSV and a plot.

use anyhow::Result;
use oddsbox_app::invasion::unit::Unit;
use oddsbox_app::text::count;
use oddsbox_chance::Seed;
use oddsbox_invasion::Map;
use oddsbox_invasion::lab::{Cut, CutRanking, Estimate, Stake};
use serde::Serialize;

use super::figure::FigureFile;
use super::{estimates, measures};
use crate::cli::csv::{CsvArgs, text_cell};
use crate::plot::{IntervalChart, Network, Panel, Shaded, Shades};
use crate::terminal::art::{columns, row};
use crate::terminal::block::Block;
use crate::terminal::output;

const LOWEST_SHOWN: usize = 10;
const HIGHEST_SHOWN: usize = 3;
const LOWEST_DRAWN: usize = 8;

pub(super) struct RoadsReport<'a> {
    pub subject: String,
    pub map: &'a Map,
    pub stake: Stake,
    pub seed: &'a Seed,
    /// It has at least one cut.
    pub ranking: CutRanking,
}

#[derive(Serialize)]
pub(super) struct RoadsJson<'a> {
    trials: u64,
    seed: &'a Seed,
    complete: bool,
    measure: Option<String>,
    city: Option<&'a str>,
    base: Estimate,
    roads: Vec<RoadJson<'a>>,
}

#[derive(Serialize)]
struct RoadJson<'a> {
    from: &'a str,
    to: &'a str,
    difference: Estimate,
    trials: u64,
    checked: bool,
    clear: bool,
    leading: bool,
}

impl RoadsReport<'_> {
    pub fn json(&self) -> RoadsJson<'_> {
        let (measure, city) = match self.stake {
            Stake::Measure(measure) => (Some(measure.to_string()), None),
            Stake::City(city) => (None, Some(self.map.name(city))),
        };
        let CutRanking { trials, complete, base, .. } = self.ranking;
        RoadsJson { trials, seed: self.seed, complete, measure, city, base, roads: self.roads() }
    }

    pub fn print_csv(&self, table: &CsvArgs) -> Result<()> {
        let road_row = |road: RoadJson<'_>| {
            let mut cells = row![text_cell(road.from), text_cell(road.to)];
            cells.extend(estimates::csv_cells(road.difference));
            cells.extend(row![road.trials, road.checked, road.clear, road.leading]);
            cells
        };
        table.print(
            "from,to,difference,difference_low,difference_high,trials,checked,clear,leading",
            self.roads().into_iter().map(road_row),
        )
    }

    fn roads(&self) -> Vec<RoadJson<'_>> {
        let road = |cut: &Cut| RoadJson {
            from: self.map.name(cut.link[0]),
            to: self.map.name(cut.link[1]),
            difference: cut.difference,
            trials: cut.trials,
            checked: cut.is_checked,
            clear: self.ranking.is_clear(cut),
            leading: false,
        };
        let mut roads: Vec<_> = self.ranking.cuts.iter().map(road).collect();
        for place in self.ranking.leaders() {
            roads[place].leading = true;
        }
        roads
    }

    pub fn blocks(&self) -> Vec<Block> {
        let cuts = &self.ranking.cuts;
        let unit = Unit::of_level(self.stake.is_chance());
        let mut lines = output::wrapped_lines(&self.verdict());
        lines.extend(output::wrapped_lines(&format!(
            "Without any cut, {} is {}.",
            self.phrase_of_mean(),
            unit.with_interval(self.ranking.base, unit.decimals(self.ranking.base))
        )));
        let mut lowest = self.table((0..cuts.len().min(LOWEST_SHOWN)).collect());
        if cuts.len() > LOWEST_SHOWN {
            lowest.push(format!(
                "These are the best {LOWEST_SHOWN} of {} cuts. Add --csv to list them all.",
                cuts.len()
            ));
        }
        let mut blocks = vec![
            Block { title: format!("{}, seed {}", self.method(), self.seed), lines },
            Block {
                title: "The difference that each cut makes, with 95% intervals".into(),
                lines: lowest,
            },
        ];

        let raises = |&place: &usize| {
            cuts[place].difference.mean > 0.0 && self.ranking.is_clear(&cuts[place])
        };
        let highest: Vec<usize> =
            (LOWEST_SHOWN..cuts.len()).rev().filter(raises).take(HIGHEST_SHOWN).collect();
        if !highest.is_empty() {
            blocks.push(Block {
                title: format!("Cuts that clearly raise {}", self.phrase()),
                lines: self.table(highest),
            });
        }
        blocks
    }

    fn table(&self, places: Vec<usize>) -> Vec<String> {
        let leaders = self.ranking.leaders();
        let is_tie = self.ranking.any_helps() && leaders.len() > 1;
        let unit = Unit::of_difference(self.stake.is_chance());
        let decimals = unit.decimals(self.ranking.cuts[0].difference);
        let heading = if self.stake.is_chance() { "Percentage points" } else { "Difference" };
        let mut rows = vec![row!["Road", heading, "Trials"]];
        for place in places {
            let cut = &self.ranking.cuts[place];
            let remark = match (is_tie && leaders.contains(&place), self.ranking.is_clear(cut)) {
                (true, true) => "tied for first",
                (true, false) => "tied for first, unclear",
                (false, true) => "",
                (false, false) => "unclear",
            };
            let difference = unit.with_interval(cut.difference, decimals);
            rows.push(row![self.name(cut), difference, cut.trials, remark]);
        }
        columns("<<><", &rows)
    }

    fn verdict(&self) -> String {
        let (phrase, leaders) = (self.phrase(), self.ranking.leaders());
        let name = |place: usize| self.name(&self.ranking.cuts[place]);
        if let Some(best) = self.ranking.best() {
            let [from, to] = best.link.map(|city| self.map.name(city));
            return format!(
                "Cutting the road between {from} and {to} does most to lower {phrase}."
            );
        }
        if !self.ranking.any_helps() {
            return format!("No cut clearly lowers {phrase}.");
        }

        let tied = match leaders[..] {
            [only] => {
                return format!(
                    "Cutting {} may do most to lower {phrase}, but that needs more trials.",
                    name(only)
                );
            }
            [first, second] => format!("{} and {}", name(first), name(second)),
            _ => format!("{} cuts", leaders.len()),
        };
        format!("{tied} are too close to tell which does most to lower {phrase}.")
    }

    pub fn draw(&self, figure: &FigureFile) -> Result<()> {
        let cuts = &self.ranking.cuts;
        let clear = cuts.iter().filter(|cut| self.ranking.is_clear(cut));
        let worths: Vec<_> = clear.map(|cut| (cut.link, cut.difference.mean)).collect();
        let reach = worths.iter().map(|(_, worth)| worth.abs()).fold(0.0, f64::max);

        let lowest = &cuts[..cuts.len().min(LOWEST_DRAWN)];
        let mut marked = Vec::new();
        if let Stake::City(city) = self.stake {
            marked.push(city);
        }
        for city in lowest
            .iter()
            .filter(|cut| cut.difference.mean < 0.0 && self.ranking.is_clear(cut))
            .flat_map(|cut| cut.link)
        {
            if !marked.contains(&city) {
                marked.push(city);
            }
        }

        let unit = Unit::of_difference(self.stake.is_chance());
        let base = estimates::show_mean(self.ranking.base.mean, self.stake.is_chance());
        let in_points = if self.stake.is_chance() { ", in points" } else { "" };
        let panel = Panel {
            title: "The lowest, with 95% intervals".into(),
            note: format!("change from {base}{in_points}"),
            unit,
            estimates: lowest
                .iter()
                .map(|cut| (cut.difference, self.ranking.is_clear(cut)))
                .collect(),
        };
        let network = Network {
            map: self.map,
            shaded: Shaded::Roads(worths),
            shades: Shades::AboutZero(reach),
            measure: format!("Change when the road is cut{in_points}"),
            unit,
            marked,
            chart: IntervalChart {
                rows: lowest.iter().map(|cut| self.name(cut)).collect(),
                panels: vec![panel],
            },
        };

        let title = format!("What cutting a road does to {}", self.phrase());
        let notes = vec![
            self.verdict(),
            format!("{}. Grey roads show no clear difference.", self.method()),
        ];
        network.save(&figure.heading(&title, notes), &figure.file)
    }

    fn method(&self) -> String {
        let cuts = count(self.ranking.cuts.len(), "cut", "cuts");
        format!("{}: {cuts} tested, {} trials in all", self.subject, self.ranking.trials)
    }

    fn phrase(&self) -> String {
        match self.stake {
            Stake::Measure(measure) => measures::phrase(measure),
            Stake::City(city) => format!("the chance that {} falls", self.map.name(city)),
        }
    }

    fn phrase_of_mean(&self) -> String {
        match self.stake {
            Stake::Measure(measure) => measures::phrase_of_mean(measure),
            Stake::City(_) => self.phrase(),
        }
    }

    fn name(&self, cut: &Cut) -> String {
        format!("{} - {}", self.map.name(cut.link[0]), self.map.name(cut.link[1]))
    }
}
