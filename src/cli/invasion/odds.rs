//! `invasion odds`.

use std::collections::BTreeMap;

use anyhow::Result;
use clap::Args;
use oddsbox_app::invasion::Bundled;
use oddsbox_app::wording::{count, percent};
use oddsbox_chance::Seed;
use oddsbox_invasion::Map;
use oddsbox_invasion::lab::{Odds, Sampler};
use serde::{Serialize, Serializer};

use super::options::{MapArgs, RuleArgs};
use super::{estimates, trials};
use crate::cli::shared::within;
use crate::terminal::art::{self, columns, row};
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::exit::{self, usage};
use crate::terminal::output::{self, Look, print_json};

const CITIES_SHOWN: usize = 15;

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox invasion odds --exact --max-turns 200
  oddsbox invasion odds --map big --teams 2 --trials 1000000")]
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
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Serialize)]
struct Answer<'a> {
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    trials: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<&'a Seed>,
    #[serde(flatten)]
    odds: &'a Odds,
    teams: BTreeMap<u32, f64>,
    #[serde(serialize_with = "by_name")]
    cities: (&'a Map, &'a [f64]),
}

fn by_name<S: Serializer>(
    &(map, chances): &(&Map, &[f64]),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(map.cities().map(|city| map.name(city)).zip(chances))
}

pub(super) fn run(args: &OddsArgs, seed: &Seed, look: Look) -> Result<()> {
    let rules = args.rules.rules()?;
    let world = args.map.load(Bundled::Small)?;
    let map = world.map;
    let (odds, trials) = if args.exact {
        (Odds::exact(&map, rules).map_err(usage)?, None)
    } else {
        let mut sampler = Sampler::new(map.clone(), rules, seed).map_err(usage)?;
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
        (sampler.odds(), Some(sampler.trials()))
    };
    let teams = (1..).zip(odds.teams.iter().copied()).collect();
    let answer = Answer {
        exact: args.exact,
        trials,
        seed: trials.map(|_| seed),
        odds: &odds,
        teams,
        cities: (&map, &odds.cities),
    };
    if look.json {
        print_json(&answer)?;
    } else {
        let method = trials.map_or("exact".into(), |trials| {
            format!("{} with 95% intervals, seed {seed}", count(trials, "trial", "trials"))
        });
        let title = format!(
            "{} on {}: {method}",
            count(rules.setup().aliens, "alien", "aliens"),
            world.name
        );
        print_blocks(blocks(title, &answer, look))?;
    }
    Ok(exit::check_interrupt()?)
}

fn blocks(title: String, answer: &Answer<'_>, look: Look) -> Vec<Block> {
    let odds = answer.odds;
    let (map, falls) = answer.cities;
    let chances = |title: &str, chances: Vec<(String, f64)>| {
        let rows: Vec<_> = chances
            .into_iter()
            .map(|(name, chance)| row![name, percent(chance), art::bar(chance, 40, look)])
            .collect();
        Block { title: title.into(), lines: columns("<><", &rows) }
    };
    let counts = [
        ("Cities destroyed", odds.cities_destroyed),
        ("Aliens left", odds.aliens_left),
        ("Turns", odds.turns),
    ];
    let mut cities: Vec<_> = map.cities().zip(falls.iter().copied()).collect();
    cities.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut blocks = vec![
        Block {
            title,
            lines: columns(
                "<<",
                &counts.map(|(name, estimate)| row![name, estimates::show(estimate, look)]),
            ),
        },
        chances(
            "How it ends",
            odds.ends.iter().map(|(end, &chance)| (end.to_string(), chance)).collect(),
        ),
        chances(
            "The cities most likely to fall",
            cities
                .iter()
                .take(CITIES_SHOWN)
                .map(|&(city, chance)| (map.name(city).into(), chance))
                .collect(),
        ),
    ];
    let teams: Vec<_> =
        answer.teams.iter().map(|(team, &chance)| (format!("Team {team}"), chance)).collect();
    blocks.extend((!teams.is_empty()).then(|| chances("The last team standing", teams)));
    blocks
}
