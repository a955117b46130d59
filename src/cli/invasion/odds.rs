//! `invasion odds`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use oddsbox_app::invasion::Bundled;
use oddsbox_app::text::count;
use oddsbox_chance::Seed;
use oddsbox_invasion::lab::{Odds, Sampler};
use oddsbox_invasion::{Fate, Map, Rules};

use super::odds_report::{answer, blocks, draw};
use super::options::{MapArgs, RuleArgs};
use super::{endings, estimates, outputs, trials};
use crate::cli::shared::within;
use crate::plot::{self, Scale};
use crate::terminal::block::print_blocks;
use crate::terminal::exit;
use crate::terminal::output::{self, Look, print_json};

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

pub(super) fn run(args: &OddsArgs, seed: &Seed, look: Look) -> Result<()> {
    outputs::check_room_for(args.plot.as_deref(), look)?;
    outputs::check_apart(args.plot.as_deref(), args.map.file.as_deref())?;
    endings::check_plot(args.plot.as_deref())?;
    let rules = args.rules.rules()?;
    let world = args.map.load(Bundled::Small)?;
    let plot_file = args.plot.as_deref().map(plot::destination).transpose()?;

    let odds = if args.exact {
        Odds::exact(&world.map, rules)?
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
    let mut sampler = Sampler::new(map, rules, seed)?;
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
