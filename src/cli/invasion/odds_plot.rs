//! The two plots of `invasion odds`.

use anyhow::Result;
use oddsbox_app::invasion::risk;
use oddsbox_app::invasion::unit::Unit;
use oddsbox_invasion::lab::{Odds, Ranking};
use oddsbox_invasion::{City, Fate, Map, Rules};

use super::figure::FigureFile;
use crate::plot::{IntervalChart, Network, Panel, Plot, Scale, Shaded, Shades};

const TURNS_DRAWN: u32 = 100;
/// The plot stops where no more than this share of the games is yet to be decided.
const TAIL_LEFT_OUT: f64 = 0.005;
const RISKIEST_DRAWN: usize = 10;

/// `about` says what was played, and how often.
pub(super) fn draw_map(odds: &Odds, map: &Map, about: &str, figure: &FigureFile) -> Result<()> {
    let risks = odds.risks();
    let ranking = Ranking::of(risks.clone());
    let cities: Vec<City> = map.cities().collect();
    let riskiest: Vec<City> = ranking
        .lowest_first()
        .iter()
        .rev()
        .take(RISKIEST_DRAWN)
        .map(|&place| cities[place])
        .collect();

    // The shades start at 0, so that cities which are alike look alike.
    let shades = Shades::Rising(0.0, odds.cities[riskiest[0].index()]);
    let is_level = ranking.is_level();
    let panel = Panel {
        title: match (is_level, odds.trials) {
            (true, Some(_)) => "The highest, perhaps by luck",
            (true, None) => "All cities are alike",
            (false, _) => "The riskiest cities",
        }
        .into(),
        note: if odds.trials.is_some() { "with 95% intervals" } else { "exact" }.into(),
        unit: Unit::Chance,
        estimates: riskiest.iter().map(|city| (risks[city.index()], !is_level)).collect(),
    };
    let rows = riskiest.iter().map(|&city| map.name(city).to_owned()).collect();
    let marked =
        if is_level { Vec::new() } else { riskiest.into_iter().take(cities.len() / 3).collect() };
    let network = Network {
        map,
        shaded: Shaded::Cities(odds.cities.clone()),
        shades,
        measure: "Chance of being destroyed".into(),
        unit: Unit::Chance,
        marked,
        chart: IntervalChart { rows, panels: vec![panel] },
    };

    let notes = vec![risk::verdicts(&ranking, map).join(" "), format!("{about}.")];
    network.save(&figure.heading("Where the risk lies", notes), &figure.file)
}

pub(super) fn draw_undecided(
    odds: &Odds,
    rules: Rules,
    scale: Scale,
    about: &str,
    figure: &FigureFile,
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
            let next = |&turn: &u32| Some(turn + turn.div_ceil(8)).filter(|_| turn < last_turn);
            std::iter::successors(Some(1), next).map(|turn| turn.min(last_turn)).collect()
        }
    };

    let mut plot = Plot {
        heading: figure.heading("How long a fight stays possible", vec![format!("{about}.")]),
        measure: "Invasions still undecided".into(),
        unit: Unit::Chance,
        x_name: "Turn".into(),
        scale,
        ..Plot::default()
    };
    for turn in turns {
        let latest = changes.iter().rfind(|&&(earlier, _)| earlier <= turn);
        plot.add(&turn.to_string(), "", odds.estimate(latest.map_or(1.0, |&(_, share)| share)));
    }
    plot.save_lines(&figure.file)
}
