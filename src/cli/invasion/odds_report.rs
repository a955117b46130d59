//! What `invasion odds` found: as JSON, as text and as a plot.

use std::collections::BTreeMap;

use anyhow::Result;
use oddsbox_app::text::percent;
use oddsbox_chance::Seed;
use oddsbox_invasion::lab::Odds;
use oddsbox_invasion::{End, Fate, Map, Rules};
use serde::{Serialize, Serializer};

use super::estimates;
use crate::plot::{Plot, Scale};
use crate::storage::destination::Destination;
use crate::terminal::art::{self, columns, row};
use crate::terminal::block::Block;
use crate::terminal::output::Look;

const RISKIEST_SHOWN: usize = 10;
const SAFEST_SHOWN: usize = 5;
const TURNS_DRAWN: u32 = 50;
/// The plot stops where no more than this share of the games is yet to be decided.
const TAIL_LEFT_OUT: f64 = 0.005;

#[derive(Serialize)]
struct OddsJson<'a> {
    exact: bool,
    #[serde(flatten)]
    odds: &'a Odds,
    teams: BTreeMap<u32, f64>,
    cities: ByCity<'a, f64>,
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
    cities_ci95: ByCity<'a, [f64; 2]>,
}

/// A value for each city, written under its name in the map's order.
struct ByCity<'a, T>(&'a Map, Vec<T>);

impl<T: Serialize> Serialize for ByCity<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(map, values) = self;
        serializer.collect_map(map.cities().map(|city| map.name(city)).zip(values))
    }
}

pub(super) fn answer<'a>(odds: &'a Odds, map: &'a Map, seed: &'a Seed) -> impl Serialize {
    let interval = |&chance: &f64| odds.estimate(chance).bounds();
    let sample = odds.trials.map(|trials| SampleJson {
        trials,
        seed,
        ends_ci95: odds.ends.iter().map(|(&end, chance)| (end, interval(chance))).collect(),
        teams_ci95: (1..).zip(odds.teams.iter().map(interval)).collect(),
        cities_ci95: ByCity(map, odds.cities.iter().map(interval).collect()),
    });
    OddsJson {
        exact: sample.is_none(),
        odds,
        teams: (1..).zip(odds.teams.iter().copied()).collect(),
        cities: ByCity(map, odds.cities.clone()),
        sample,
    }
}

pub(super) fn blocks(title: String, odds: &Odds, map: &Map, look: Look) -> Vec<Block> {
    let show = |estimate| estimates::show(estimate, look);
    let last_fight = odds.last_fight;
    let counts = [
        row!["Cities destroyed", show(odds.cities_destroyed)],
        row!["Aliens left", show(odds.aliens_left)],
        row![
            "Turn of the last fight",
            show(last_fight.estimate),
            format!("half by turn {}, nine in ten by turn {}", last_fight.median, last_fight.p90)
        ],
        row!["Turns played", show(odds.turns)],
    ];

    let mut cities: Vec<_> = map.cities().zip(odds.cities.iter().copied()).collect();
    cities.sort_by(|a, b| b.1.total_cmp(&a.1));
    let safest = SAFEST_SHOWN.min(cities.len() / 2);
    let riskiest = RISKIEST_SHOWN.min(cities.len() - safest);
    let named = cities.iter().map(|&(city, chance)| (map.name(city).to_owned(), chance));

    let fates = odds
        .fates
        .iter()
        .map(|(fate, chance)| (format!("{fate}: {}", fate.label().to_lowercase()), chance.mean));
    let ends = odds.ends.iter().map(|(end, &chance)| (end.to_string(), chance));
    let teams = (1u32..).zip(&odds.teams).map(|(team, &chance)| (format!("Team {team}"), chance));
    let lists: [(&str, Vec<(String, f64)>); 5] = [
        ("What becomes of the aliens", fates.collect()),
        ("Why play stops", ends.collect()),
        ("The riskiest cities, by their chance to fall", named.clone().take(riskiest).collect()),
        ("The safest cities, by their chance to fall", named.rev().take(safest).collect()),
        ("The last team standing", teams.collect()),
    ];

    let mut blocks = vec![Block { title, lines: columns("<<<", &counts) }];
    for (title, chances) in lists.into_iter().filter(|(_, chances)| !chances.is_empty()) {
        let rows: Vec<_> = chances
            .into_iter()
            .map(|(name, chance)| chance_row(name, chance, odds, look))
            .collect();
        blocks.push(Block { title: title.into(), lines: columns("<><<", &rows) });
    }
    blocks
}

fn chance_row(name: String, chance: f64, odds: &Odds, look: Look) -> Vec<String> {
    let margin = odds.estimate(chance).ci95.map_or(String::new(), |[low, high]| {
        format!("{} {:.1}", look.glyph("±", "+-"), 100.0 * (high - chance).max(chance - low))
    });
    vec![name, percent(chance), margin, art::bar(chance, 25, look)]
}

pub(super) fn draw(
    odds: &Odds,
    subject: &str,
    rules: Rules,
    scale: Scale,
    file: &Destination,
) -> Result<()> {
    let changes = &odds.undecided_by_turn;
    let at_the_limit = odds.fates[&Fate::Undecided].mean;
    let settled = changes.iter().find(|&&(_, share)| share <= at_the_limit + TAIL_LEFT_OUT);
    let last_turn = settled.map_or(rules.setup().max_turns, |&(turn, _)| turn).max(1);

    // Exact odds have nothing for the landing of a truce.
    let first_turn =
        if odds.trials.is_none() { changes.first().map_or(0, |&(turn, _)| turn) } else { 0 };
    let turns: Vec<u32> = match scale {
        Scale::Linear => {
            (first_turn..=last_turn).step_by(last_turn.div_ceil(TURNS_DRAWN) as usize).collect()
        }
        Scale::Logarithmic => {
            let next = |&turn: &u32| Some(turn + turn.div_ceil(4)).filter(|_| turn < last_turn);
            std::iter::successors(Some(1), next).map(|turn| turn.min(last_turn)).collect()
        }
    };

    let mut plot = Plot {
        title: format!("Games still undecided: {subject}"),
        measure: "share undecided".into(),
        x_name: "turn".into(),
        scale,
        ..Plot::default()
    };
    for turn in turns {
        let latest = changes.iter().rfind(|&&(earlier, _)| earlier <= turn);
        plot.add(&turn.to_string(), "", odds.estimate(latest.map_or(1.0, |&(_, share)| share)));
    }
    plot.save(file, false)
}
