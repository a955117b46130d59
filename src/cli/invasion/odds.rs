//! `invasion odds`.

use std::sync::Arc;

use anyhow::Result;
use clap::{Args, ValueEnum};
use oddsbox_app::invasion::Bundled;
use oddsbox_app::text::count;
use oddsbox_chance::Seed;
use oddsbox_invasion::lab::{Odds, Sampler};
use oddsbox_invasion::{Fate, Map, Rules};

use super::figure::{FigureArgs, print_and_draw};
use super::odds_plot::{draw_map, draw_undecided};
use super::odds_report::{answer, blocks, print_csv};
use super::options::{MapArgs, RuleArgs};
use super::{estimates, measures, trials};
use crate::cli::csv::CsvArgs;
use crate::cli::shared::{Shared, within};
use crate::plot::{Network, Scale};
use crate::terminal::block::print_blocks;
use crate::terminal::exit::{self, usage};
use crate::terminal::output::{self, Look, print_json};

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox invasion odds --exact --max-turns 200
  oddsbox invasion odds --map big --teams 2 --trials 1000000 --plot undecided.svg
  oddsbox invasion odds --map big --plot risk.svg --plot-kind map --csv")]
#[command(mut_arg("csv", |flag| flag.help("Write CSV: a row for each city")))]
#[command(mut_arg("plot", |flag| flag.help("Draw the odds")))]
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
    table: CsvArgs,
    #[command(flatten)]
    figure: FigureArgs,
    /// What to draw
    #[arg(
        long,
        value_name = "KIND",
        default_value = "undecided",
        ignore_case = true,
        requires = "plot"
    )]
    plot_kind: PlotKind,
    /// Draw the turns on a logarithmic scale
    #[arg(long, requires = "plot")]
    log_x: bool,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum PlotKind {
    /// The share of games still undecided, by turn
    Undecided,
    /// The map, with each city's chance of falling
    Map,
}

pub(super) fn run(args: &OddsArgs, shared: &Shared, look: Look) -> Result<()> {
    let seed = &shared.seed_or_fresh()?;
    if args.log_x && args.plot_kind == PlotKind::Map {
        return Err(usage("a map has no x axis; leave out --log-x"));
    }
    let as_csv = args.table.is_wanted(look)?;
    let figure = args.figure.check(args.map.file.as_deref().as_slice(), args.table.flag(), look)?;
    let rules = args.rules.rules()?;
    let world = args.map.load(Bundled::Small)?;
    if args.plot_kind == PlotKind::Map {
        Network::check_size(&world.map)?;
    }

    let odds = if args.exact {
        Odds::exact(&world.map, rules)?
    } else {
        sample(args, world.map.clone(), rules, seed, look)?
    };
    estimates::warn_if_undecided(odds.fates[&Fate::Undecided]);

    let method = odds.trials.map_or("exact".into(), |trials| {
        format!("{} with 95% intervals", count(trials, "trial", "trials"))
    });
    let about = format!("{}: {method}", measures::subject(rules, &world.name));
    let print = || {
        if look.json {
            print_json(&answer(odds.clone(), Some(&world.map), seed))
        } else if as_csv {
            if !args.exact {
                shared.tell_seed_of_table(seed);
            }
            print_csv(&odds, &world.map, &args.table)
        } else {
            let title = if args.exact { about.clone() } else { format!("{about}, seed {seed}") };
            print_blocks(blocks(title, &odds, &world.map, look))
        }
    };

    let scale = Scale::logarithmic_if(args.log_x);
    print_and_draw(print, figure, |figure| match args.plot_kind {
        PlotKind::Undecided => draw_undecided(&odds, rules, scale, &about, figure),
        PlotKind::Map => draw_map(&odds, &world.map, &about, figure),
    })?;
    Ok(exit::check_interrupt()?)
}

fn sample(args: &OddsArgs, map: Arc<Map>, rules: Rules, seed: &Seed, look: Look) -> Result<Odds> {
    let mut sampler = Sampler::new(map, rules, seed)?;
    if args.figure.is_wanted() && args.plot_kind == PlotKind::Undecided {
        sampler = sampler.with_timeline();
    }

    let size = sampler.scenario().size();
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
