//! What `invasion odds` found: as JSON, CSV and text.

use std::collections::BTreeMap;

use anyhow::Result;
use oddsbox_app::invasion::risk;
use oddsbox_app::invasion::unit::show_chance;
use oddsbox_app::text::percent;
use oddsbox_chance::Seed;
use oddsbox_invasion::lab::{Estimate, Measure, Odds, Ranking};
use oddsbox_invasion::{City, End, Map};
use serde::{Serialize, Serializer};

use super::{estimates, measures};
use crate::cli::csv::{CsvArgs, text_cell};
use crate::terminal::art::{self, columns, row};
use crate::terminal::block::Block;
use crate::terminal::output::{self, Look};

const RISKIEST_SHOWN: usize = 10;
const SAFEST_SHOWN: usize = 5;

#[derive(Serialize)]
pub(super) struct OddsJson<'a> {
    exact: bool,
    #[serde(flatten)]
    odds: Odds,
    teams: BTreeMap<u32, f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cities: Option<ByCity<'a, f64>>,
    #[serde(flatten)]
    sample: Option<SampleJson<'a>>,
}

/// What only sampled odds have.
#[derive(Serialize)]
struct SampleJson<'a> {
    trials: u64,
    seed: &'a Seed,
    ends_ci95: BTreeMap<End, [f64; 2]>,
    teams_ci95: BTreeMap<u32, [f64; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cities_ci95: Option<ByCity<'a, [f64; 2]>>,
}

/// A value for each city, written under its name in the map's order.
pub(super) struct ByCity<'a, T>(pub &'a Map, pub Vec<T>);

impl<T: Serialize> Serialize for ByCity<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(map, values) = self;
        serializer.collect_map(map.cities().map(|city| map.name(city)).zip(values))
    }
}

/// Without a map, the trials were on generated worlds, which have no cities in common.
pub(super) fn answer<'a>(odds: Odds, map: Option<&'a Map>, seed: &'a Seed) -> OddsJson<'a> {
    let interval = |&chance: &f64| odds.estimate(chance).bounds();
    let sample = odds.trials.map(|trials| SampleJson {
        trials,
        seed,
        ends_ci95: odds.ends.iter().map(|(&end, chance)| (end, interval(chance))).collect(),
        teams_ci95: (1..).zip(odds.teams.iter().map(interval)).collect(),
        cities_ci95: map.map(|map| ByCity(map, odds.cities.iter().map(interval).collect())),
    });
    OddsJson {
        exact: sample.is_none(),
        teams: (1..).zip(odds.teams.iter().copied()).collect(),
        cities: map.map(|map| ByCity(map, odds.cities.clone())),
        odds,
        sample,
    }
}

pub(super) fn print_csv(odds: &Odds, map: &Map, table: &CsvArgs) -> Result<()> {
    let city_row = |(city, risk)| {
        let mut cells = vec![text_cell(map.name(city))];
        cells.extend(estimates::csv_cells(risk));
        cells
    };
    table.print("city,chance,chance_low,chance_high", map.cities().zip(odds.risks()).map(city_row))
}

pub(super) fn blocks(title: String, odds: &Odds, map: &Map, look: Look) -> Vec<Block> {
    let show = |estimate| estimates::show(estimate, look);
    let last_fight = odds.last_fight;
    let counts = [
        row![measures::label(Measure::CitiesDestroyed), show(odds.cities_destroyed)],
        row![measures::label(Measure::AliensLeft), show(odds.aliens_left)],
        row![measures::label(Measure::LastFight), show(last_fight.estimate)],
    ];
    let mut averages = columns("<<", &counts);
    averages.extend([
        "These three figures are averages.".into(),
        format!("In half of the invasions, the fighting is over by turn {}.", last_fight.median),
        format!("In nine out of ten, it is over by turn {}.", last_fight.p90),
    ]);

    let fates = odds
        .fates
        .iter()
        .map(|(fate, &chance)| (format!("{fate}: {}", fate.label().to_lowercase()), chance));
    let mut blocks = vec![
        Block { title, lines: averages },
        chances("What becomes of the aliens", fates.collect(), look),
    ];
    blocks.extend(city_blocks(odds, map, look));

    if !odds.teams.is_empty() {
        let teams = (1u32..)
            .zip(&odds.teams)
            .map(|(team, &chance)| (format!("Team {team}"), odds.estimate(chance)));
        blocks.push(chances("The last team standing", teams.collect(), look));
    }
    blocks
}

fn city_blocks(odds: &Odds, map: &Map, look: Look) -> Vec<Block> {
    let risks = odds.risks();
    let ranking = Ranking::of(risks.clone());
    let verdicts = risk::verdicts(&ranking, map);
    if ranking.is_level() {
        let mean = percent(odds.cities_destroyed.mean / risks.len() as f64);
        let lines = vec![
            verdicts.concat(),
            format!("On average, a city's chance of being destroyed is {mean}."),
        ];
        return vec![Block { title: "The cities".into(), lines }];
    }

    let cities: Vec<City> = map.cities().collect();
    let named = |&place: &usize| (map.name(cities[place]).to_owned(), risks[place]);
    let safest = SAFEST_SHOWN.min(cities.len() / 2);
    let riskiest = RISKIEST_SHOWN.min(cities.len() - safest);
    let order = ranking.lowest_first();
    let mut blocks = vec![
        chances(
            "The riskiest cities, by their chance of being destroyed",
            order.iter().rev().take(riskiest).map(named).collect(),
            look,
        ),
        chances(
            "The safest cities, by their chance of being destroyed",
            order.iter().take(safest).map(named).collect(),
            look,
        ),
    ];
    for (block, verdict) in blocks.iter_mut().zip(verdicts) {
        block.lines.extend(output::wrapped_lines(&verdict));
    }
    blocks
}

fn chances(title: &str, named: Vec<(String, Estimate)>, look: Look) -> Block {
    let chance_row = |(name, chance): (String, Estimate)| {
        let figure = show_chance(chance);
        let (mean, interval) = figure.split_once(' ').unwrap_or((&figure, ""));
        row![name, mean, interval, art::bar(chance.mean, 25, look)]
    };
    let rows: Vec<_> = named.into_iter().map(chance_row).collect();
    Block { title: title.into(), lines: columns("<><<", &rows) }
}
