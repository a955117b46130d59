//! `invasion roads`.

use anyhow::Result;
use clap::Args;
use oddsbox_app::invasion::Bundled;
use oddsbox_invasion::lab::{CutRace, Measure, Stake};

use super::figure::{FigureArgs, print_and_draw};
use super::options::{MapArgs, RuleArgs};
use super::roads_report::RoadsReport;
use super::{estimates, measures, trials};
use crate::cli::csv::CsvArgs;
use crate::cli::shared::{Shared, one_of, within};
use crate::plot::Network;
use crate::terminal::block::print_blocks;
use crate::terminal::exit;
use crate::terminal::output::{self, Look, print_json};

/// The usual budget, in cities and aliens to set up: so much for each road, up to a ceiling.
const WORK_A_ROAD: u64 = 1_500_000;
const MOST_USUAL_WORK: u64 = 600_000_000;
const MOST_USUAL_TRIALS: u64 = 3_000_000;

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox invasion roads --map small
  oddsbox invasion roads --map big --city Paris --plot paris.svg
  oddsbox invasion roads --file routes.csv --two-way --measure isolated --csv")]
#[command(mut_arg("csv", |flag| flag.help("Write CSV: a row for each road")))]
#[command(mut_arg("plot", |flag| flag.help("Draw the map, with what cutting each road does")))]
pub(super) struct RoadsArgs {
    #[command(flatten)]
    map: MapArgs,
    /// What a cut should lower
    #[arg(long, default_value = "cities_destroyed", value_parser = one_of::<Measure>())]
    #[arg(ignore_case = true)]
    measure: Measure,
    /// Rank by this city's chance of falling instead
    #[arg(long, value_name = "NAME", conflicts_with = "measure", allow_negative_numbers = true)]
    city: Option<String>,
    /// About how many trials to spend in all, with at least 16 a road [default: by the map's size]
    #[arg(long, value_name = "N", value_parser = within(trials::TRIALS))]
    #[arg(allow_negative_numbers = true)]
    trials: Option<u64>,
    #[command(flatten)]
    table: CsvArgs,
    #[command(flatten)]
    figure: FigureArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub(super) fn run(args: &RoadsArgs, shared: &Shared, look: Look) -> Result<()> {
    let seed = &shared.seed_or_fresh()?;
    let as_csv = args.table.is_wanted(look)?;
    let figure = args.figure.check(args.map.file.as_deref().as_slice(), args.table.flag(), look)?;
    let rules = args.rules.rules()?;
    let world = args.map.load(Bundled::Small)?;
    if figure.is_some() {
        Network::check_size(&world.map)?;
    }

    let stake = match &args.city {
        Some(name) => Stake::City(world.map.city_named(name)?),
        None => Stake::Measure(args.measure),
    };
    let race = CutRace::new(world.map.clone(), rules, stake, seed)?;
    let roads = race.roads();
    let budget = args.trials.unwrap_or(usual_budget(&race));
    trials::check_size(race.trials_for(budget), race.size())?;

    let bar = trials::begin(race.trials_for(budget), look)?;
    let ranking = race.run(budget, &|trials| {
        bar.inc(trials);
        exit::check_interrupt().is_ok()
    });
    drop(bar);

    if !ranking.complete {
        output::warn(format_args!(
            "stopped after {} trials, with a figure for {} of {roads} roads",
            ranking.trials,
            ranking.cuts.len()
        ));
    }
    if ranking.cuts.is_empty() {
        return Ok(exit::check_interrupt()?);
    }
    estimates::warn_if_undecided(ranking.undecided);

    let subject = measures::subject(rules, &world.name);
    let report = RoadsReport { subject, map: &world.map, stake, seed, ranking };
    let print = || {
        if look.json {
            print_json(&report.json())
        } else if as_csv {
            shared.tell_seed_of_table(seed);
            report.print_csv(&args.table)
        } else {
            print_blocks(report.blocks())
        }
    };
    print_and_draw(print, figure, |figure| report.draw(figure))?;
    Ok(exit::check_interrupt()?)
}

fn usual_budget(race: &CutRace) -> u64 {
    let work = (WORK_A_ROAD * race.roads() as u64).min(MOST_USUAL_WORK);
    (work / race.size()).min(MOST_USUAL_TRIALS)
}
