//! `invasion odds`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use oddsbox_app::invasion::Bundled;
use oddsbox_app::wording::{count, percent};
use oddsbox_chance::Seed;
use oddsbox_invasion::lab::{Odds, Sampler};
use oddsbox_invasion::{End, Fate, Map, Rules};
use serde::{Serialize, Serializer};

use super::options::{MapArgs, RuleArgs};
use super::{estimates, outputs, trials};
use crate::cli::shared::within;
use crate::destination::Destination;
use crate::plot::{self, Plot, Scale};
use crate::terminal::art::{self, columns, row};
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::exit::{self, usage};
use crate::terminal::output::{self, Look, print_json};

const RISKIEST_SHOWN: usize = 10;
const SAFEST_SHOWN: usize = 5;
const TURNS_DRAWN: u32 = 50;
/// The plot stops where no more than this share of the games is yet to be decided.
const TAIL_LEFT_OUT: f64 = 0.005;

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox invasion odds --exact --max-turns 200
  oddsbox invasion odds --map big --teams 2 --trials 1000000 --plot undecided.svg")]
pub(super) struct OddsArgs {
    #[command(flatten)]
    map: MapArgs,
    /// How many invasions to sample [default: 100000, or fewer on a large map]
    #[arg(long, value_name = "N", value_parser = within(trials::TRIALS))]
    #[arg(allow_negative_numbers = true)]
    trials: Option<u64>,
    /// Follow the probability of every state, on a small map
    #[arg(long, conflicts_with = "trials")]
    exact: bool,
    /// Draw the share of games still undecided, by turn
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Draw the turns on a logarithmic scale
    #[arg(long, requires = "plot")]
    log_x: bool,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Serialize)]
struct Answer<'a> {
    exact: bool,
    #[serde(flatten)]
    odds: &'a Odds,
    teams: BTreeMap<u32, f64>,
    cities: ByCity<'a, f64>,
    #[serde(flatten)]
    sample: Option<Sample<'a>>,
}

/// What only sampled odds have.
#[derive(Serialize)]
struct Sample<'a> {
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

pub(super) fn run(args: &OddsArgs, seed: &Seed, look: Look) -> Result<()> {
    outputs::check_room_for(args.plot.as_deref(), look)?;
    outputs::check_apart(args.plot.as_deref(), args.map.file.as_deref())?;
    let rules = args.rules.rules()?;
    let world = args.map.load(Bundled::Small)?;
    let plot_file = args.plot.as_deref().map(plot::destination).transpose()?;

    let odds = if args.exact {
        Odds::exact(&world.map, rules).map_err(usage)?
    } else {
        sample(args, world.map.clone(), rules, seed, look)?
    };
    estimates::warn_if_undecided(odds.fates[&Fate::Undecided]);

    let subject = format!("{} on {}", count(rules.setup().aliens, "alien", "aliens"), world.name);
    let printed = if look.json {
        print_json(&answer(&odds, &world.map, seed))
    } else {
        let method = odds.trials.map_or("exact".into(), |trials| {
            format!("{} with 95% intervals, seed {seed}", count(trials, "trial", "trials"))
        });
        print_blocks(blocks(format!("{subject}: {method}"), &odds, &world.map, look))
    };

    // The plot is saved even when nobody is reading.
    if let Some(file) = plot_file {
        draw(&odds, &subject, rules, Scale::logarithmic_if(args.log_x), &file)?;
    }
    printed?;
    Ok(exit::check_interrupt()?)
}

fn sample(args: &OddsArgs, map: Arc<Map>, rules: Rules, seed: &Seed, look: Look) -> Result<Odds> {
    let mut sampler = Sampler::new(map, rules, seed).map_err(usage)?;
    if args.plot.is_some() {
        sampler = sampler.with_timeline();
    }

    let size = sampler.setting().size();
    let trials = args.trials.unwrap_or(trials::usual_trials(4 * size, 100_000));
    trials::check_size(trials, size)?;
    trials::in_blocks(trials, look, |trials| {
        sampler.run(trials);
        Ok(())
    })?;
    if sampler.trials() < trials {
        output::warn(format_args!("stopped after {} of {trials} trials", sampler.trials()));
    }
    Ok(sampler.odds())
}

fn answer<'a>(odds: &'a Odds, map: &'a Map, seed: &'a Seed) -> Answer<'a> {
    let interval = |&chance: &f64| odds.estimate(chance).bounds();
    let sample = odds.trials.map(|trials| Sample {
        trials,
        seed,
        ends_ci95: odds.ends.iter().map(|(&end, chance)| (end, interval(chance))).collect(),
        teams_ci95: (1..).zip(odds.teams.iter().map(interval)).collect(),
        cities_ci95: ByCity(map, odds.cities.iter().map(interval).collect()),
    });
    Answer {
        exact: sample.is_none(),
        odds,
        teams: (1..).zip(odds.teams.iter().copied()).collect(),
        cities: ByCity(map, odds.cities.clone()),
        sample,
    }
}

fn blocks(title: String, odds: &Odds, map: &Map, look: Look) -> Vec<Block> {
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

fn draw(odds: &Odds, subject: &str, rules: Rules, scale: Scale, file: &Destination) -> Result<()> {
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
