//! `invasion compare`.

use anyhow::Result;
use clap::{Arg, Args};
use oddsbox_app::forms::Setting;
use oddsbox_app::invasion::{Bundled, InvasionDraft, WORLD_RULES};
use oddsbox_app::text::count;
use oddsbox_invasion::lab::{Comparison, Scenario, Terrain};
use oddsbox_invasion::{Blueprint, Fate, Generator};

use super::changes::ChangeArgs;
use super::compare_report::CompareReport;
use super::figure::{FigureArgs, print_and_draw};
use super::options::{MapArgs, RuleArgs};
use super::{estimates, measures, trials};
use crate::cli::csv::CsvArgs;
use crate::cli::flags::{FlagGroup, Flags};
use crate::cli::shared::{Shared, within};
use crate::terminal::block::print_blocks;
use crate::terminal::exit::{self, usage};
use crate::terminal::output::{self, Look, print_json};

/// Cities and aliens, over the base and its variants. Each thread holds them all in memory.
const MOST_AT_ONCE: u64 = 25_000_000;

struct BaseWorld;

impl FlagGroup for BaseWorld {
    type Draft = InvasionDraft;
    const SETTINGS: &[Setting<InvasionDraft>] = WORLD_RULES;

    fn adjust(arg: Arg) -> Arg {
        arg.help_heading("A generated world for each trial, if any is given")
            .conflicts_with_all(["file", "map", "by_city"])
    }
}

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox invasion compare --change advancedTech=true --change \"lives=2 teams=2\"
  oddsbox invasion compare --map small --cut Cairo,Paris --add Delhi,Hanoi --plot changes.svg

Every variant plays the same invasions as the base, so a small difference shows in few trials.")]
#[command(mut_arg("csv", |flag| flag.help("Write CSV: a row for each change")))]
#[command(mut_arg("plot", |flag| flag.help("Draw each change's differences")))]
pub(super) struct CompareArgs {
    #[command(flatten)]
    map: MapArgs,
    /// How many invasions the base and each variant play [default: 100000, or fewer on a large map]
    #[arg(long, value_name = "N", value_parser = within(2..=*trials::TRIALS.end()))]
    #[arg(allow_negative_numbers = true)]
    trials: Option<u64>,
    /// Also give the difference in each city's chance of falling; CSV then has a row for each city
    #[arg(long)]
    by_city: bool,
    #[command(flatten)]
    table: CsvArgs,
    #[command(flatten)]
    figure: FigureArgs,
    #[command(flatten)]
    changes: ChangeArgs,
    #[command(flatten)]
    world: Flags<BaseWorld>,
    #[command(flatten)]
    rules: RuleArgs,
}

pub(super) fn run(args: &CompareArgs, shared: &Shared, look: Look) -> Result<()> {
    let seed = &shared.seed_or_fresh()?;
    let as_csv = args.table.is_wanted(look)?;
    let figure = args.figure.check(args.map.file.as_deref().as_slice(), args.table.flag(), look)?;
    let played = args.changes.count()? as u64 + 1;
    let rules = args.rules.rules()?;
    let (terrain, world_name) = terrain(args)?;

    let base = Scenario::new(terrain.clone(), rules)?;
    check_memory(played * base.size())?;
    let (changes, variants) = args.changes.variants(&terrain, rules)?;
    let mut comparison = Comparison::new(base, variants, seed);
    check_memory(comparison.size())?;
    play(&mut comparison, args.trials, played, look)?;

    let report = CompareReport {
        subject: measures::subject(rules, &world_name),
        map: if let Terrain::Map(map) = &terrain { Some(map) } else { None },
        by_city: args.by_city,
        seed,
        changes,
        comparison,
    };
    warn_if_undecided(&report);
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

/// Where the base is played, and what to call that.
fn terrain(args: &CompareArgs) -> Result<(Terrain, String)> {
    if !args.world.is_any_typed() {
        let world = args.map.load(Bundled::Small)?;
        return Ok((Terrain::Map(world.map), world.name));
    }

    let mut draft = InvasionDraft::default();
    args.world.read_into(&mut draft)?;
    let Blueprint { shape, cities, roads, one_way } = draft.blueprint;
    let mut name = format!("{shape} worlds of {cities} cities");
    if let Some(roads) = roads {
        name += &format!(", {} a city", count(roads, "road", "roads"));
    }
    if one_way > 0.0 {
        name += &format!(", one-way share {one_way}");
    }
    Ok((Terrain::Generated(Generator::try_from(draft.blueprint)?), name))
}

fn check_memory(size: u64) -> Result<()> {
    if size > MOST_AT_ONCE {
        return Err(usage(format!(
            "the base and its variants have {size} cities and aliens in all, past the limit of \
             {MOST_AT_ONCE}; compare fewer changes at once"
        )));
    }
    Ok(())
}

/// `played` counts the base and its variants.
fn play(comparison: &mut Comparison, asked: Option<u64>, played: u64, look: Look) -> Result<()> {
    let trials = asked.unwrap_or(trials::usual_trials(2 * comparison.size(), 100_000));
    trials::check_size(trials * played, comparison.size() / played)?;
    trials::in_blocks(trials, look, |trials| {
        comparison.run(trials);
        Ok(())
    })?;

    if comparison.trials() < trials {
        output::warn(format_args!("stopped after {} of {trials} trials", comparison.trials()));
    }
    // A difference needs two trials to have an interval.
    if comparison.trials() < 2 {
        exit::check_interrupt()?;
    }
    Ok(())
}

/// Of the base or the variant that has the most such games.
fn warn_if_undecided(report: &CompareReport<'_>) {
    let mut most = report.comparison.base_odds().fates[&Fate::Undecided];
    for variant in 0..report.changes.len() {
        let undecided = report.comparison.variant_odds(variant).fates[&Fate::Undecided];
        if undecided.mean > most.mean {
            most = undecided;
        }
    }
    estimates::warn_if_undecided(most);
}
