//! `invasion optimize`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Arg, Args};
use oddsbox_app::forms::Setting;
use oddsbox_app::invasion::{Bundled, INVASION_RULES, InvasionDraft, WORLD_RULES};
use oddsbox_app::text::join;
use oddsbox_chance::Seed;
use oddsbox_invasion::lab::{Estimate, Finding, Goal, Measure, Search, Tally};
use oddsbox_invasion::{Blueprint, Generator, Rules, Setup};

use super::figure::{FigureArgs, print_and_draw};
use super::grid::{cross, name_skipped};
use super::map_file::MapFile;
use super::options::RuleArgs;
use super::search_report::SearchReport;
use super::{estimates, trials};
use crate::cli::flags::{FlagGroup, Flags, spell};
use crate::cli::outputs;
use crate::cli::shared::{one_of, within};
use crate::plot::Scale;
use crate::storage::{destination, files, home};
use crate::terminal::block::print_blocks;
use crate::terminal::exit;
use crate::terminal::output::{self, Look, print_json};

/// The usual sizes of world to try, in tenths of a city for each of the aliens' lives.
const TENTHS: [u64; 14] = [3, 5, 8, 11, 15, 20, 25, 30, 40, 50, 70, 100, 150, 200];

/// The worlds to try, which differ in their cities, roads and share of one-way roads.
struct SearchedWorlds;

impl FlagGroup for SearchedWorlds {
    type Draft = InvasionDraft;
    const SETTINGS: &[Setting<InvasionDraft>] = WORLD_RULES;

    fn takes_list(key: &str) -> bool {
        matches!(key, "cities" | "roads" | "one-way-share")
    }

    fn adjust(arg: Arg) -> Arg {
        match arg.get_id().as_str() {
            "cities" => arg.default_value(None).help(
                "The numbers of cities to try, as a list or a range [default: 0.3 to 20 for each life]",
            ),
            "roads" => arg.default_value("1..4:0.5").help("The mean numbers of roads to try"),
            "one-way-share" => arg.help("The shares of roads with no road back to try"),
            _ => arg,
        }
    }
}

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox invasion optimize --numAliens 10 --plot search.svg --out best.txt
  oddsbox invasion optimize --goal finish --cities 5..60:5 --one-way 0,0.5 --advancedTech")]
#[command(mut_arg("plot", |flag| flag.help("Draw the search, with the bundled maps as baselines")))]
pub(super) struct OptimizeArgs {
    /// The earliest last fight while destroying 90% of the most; the most destroyed; or the best chance to finish
    #[arg(long, default_value = "swift", value_parser = one_of::<Goal>(), ignore_case = true)]
    goal: Goal,
    #[command(flatten)]
    worlds: Flags<SearchedWorlds>,
    /// About how many trials to spend in all, with at least 16 a setting [default: what takes seconds]
    #[arg(long, value_name = "N", value_parser = within(trials::TRIALS))]
    #[arg(allow_negative_numbers = true)]
    trials: Option<u64>,
    /// Where to save the best map [default: in the data folder]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    figure: FigureArgs,
    /// Draw the numbers of cities on a logarithmic scale
    #[arg(long, requires = "plot")]
    log_x: bool,
    #[command(flatten)]
    rules: RuleArgs,
}

/// Where the best map goes.
enum MapPlace {
    Chosen(MapFile),
    /// The file there is named for the map's seed, which the search has yet to find.
    Folder(PathBuf),
}

impl MapPlace {
    fn check(args: &OptimizeArgs) -> Result<Self> {
        if let Some(path) = &args.out {
            return Ok(Self::Chosen(MapFile::check(path, None)?));
        }
        let folder = home::data_folder()?.path().join("maps");
        destination::prepare_folder(&folder).with_context(|| {
            format!("cannot write in {}; give --out a file", files::label(&folder))
        })?;
        Ok(Self::Folder(folder))
    }

    fn destination(self, seed: &Seed) -> Result<MapFile> {
        match self {
            Self::Chosen(file) => Ok(file),
            Self::Folder(folder) => MapFile::check(&folder.join(format!("best-{seed}.txt")), None),
        }
    }
}

/// Undecided games mislead in the winner's figures, and also in those of the settings that it beat.
fn most_undecided(finding: &Finding) -> Estimate {
    let tallies = finding.candidates.iter().map(|candidate| candidate.tally);
    let searched = tallies.fold(Tally::default(), Tally::join).estimate(Measure::Undecided);
    let confirmed = finding.confirmed.estimate(Measure::Undecided);
    if searched.mean > confirmed.mean { searched } else { confirmed }
}

pub(super) fn run(args: &OptimizeArgs, seed: &Seed, look: Look) -> Result<()> {
    outputs::check_room_for(args.out.as_deref(), look)?;
    let figure = args.figure.check(args.out.as_deref().as_slice(), None, look)?;
    let rules = args.rules.rules()?;
    let (search, trials) = plan(args, rules, seed)?;
    let map_place = MapPlace::check(args)?;

    let bar = trials::begin(trials, look)?;
    let mut baselines = Vec::new();
    for world in [Bundled::Small, Bundled::Big].map(Bundled::world) {
        // A spread landing may not fit on a bundled map, which is then no baseline.
        baselines.extend(search.baseline(world.map).map(|tally| (world.name, tally)));
    }
    let finding = search.run(|trials| {
        bar.inc(trials);
        exit::check_interrupt().is_ok()
    });
    drop(bar);

    let finding = finding.context("there was no world to try")?;
    if !finding.complete {
        output::warn("stopped early, so this is only the leading setting so far");
    }
    estimates::warn_if_undecided(most_undecided(&finding));
    let winner = finding.candidates[finding.winner].generator;
    let replay = replay_command(winner, &finding.map_seed, rules.setup());
    let mut report = SearchReport { goal: args.goal, saved: None, replay, finding, baselines };

    // Each output is tried whatever befalls the others, so a failure never loses the search.
    let map = winner.map(&report.finding.map_seed);
    let saved = map_place.destination(&report.finding.map_seed).and_then(|file| {
        if !file.destination.is_standard_output() {
            file.write(&map)?;
        }
        Ok(file)
    });
    report.saved = saved.as_ref().ok().map(|file| file.destination.path().into());
    let print = || {
        if look.json {
            print_json(&report.json(seed))
        } else {
            print_blocks(report.blocks(seed, look))
        }
    };
    let scale = Scale::logarithmic_if(args.log_x);
    let reported = print_and_draw(print, figure, |figure| report.draw(figure, rules, scale));

    let file = saved?;
    reported?;
    if file.destination.is_standard_output() {
        file.write(&map)?;
    }
    Ok(exit::check_interrupt()?)
}

fn plan(args: &OptimizeArgs, rules: Rules, seed: &Seed) -> Result<(Search, u64)> {
    let lives = u64::from(rules.setup().aliens) * u64::from(rules.setup().lives);
    let worlds = worlds_to_try(&args.worlds, lives)?;
    let settings = worlds.len() as u64;

    let cities: u64 = worlds.iter().map(|world| u64::from(world.blueprint.cities)).sum();
    let size = lives + cities / settings;
    let trials = args.trials.unwrap_or(trials::usual_trials(size, 400_000));
    trials::check_size(trials.max(settings), size)?;

    let mut search = Search::new(rules, args.goal, trials, seed);
    let mut add = |blueprint: Blueprint| anyhow::Ok(search.add(blueprint.try_into()?)?);
    let mut skipped = Vec::new();
    for world in &worlds {
        if let Err(error) = add(world.blueprint) {
            skipped.push(exit::message(&error));
        }
    }

    let nothing_left = skipped.len() == worlds.len();
    name_skipped(skipped, nothing_left)?;
    Ok((search, trials))
}

/// From the fewest cities to the most, each with every number of roads and one-way share.
fn worlds_to_try(flags: &Flags<SearchedWorlds>, lives: u64) -> Result<Vec<InvasionDraft>> {
    let mut common = InvasionDraft::default();
    flags.read_into(&mut common)?;

    let with_usual_size = |tenths: u64| {
        let most = u64::from(*Blueprint::CITIES.end());
        let mut world = common.clone();
        world.blueprint.cities = (lives * tenths).div_ceil(10).min(most) as u32;
        world
    };
    let mut worlds = match flags.list("cities") {
        Some(cities) => cross(std::slice::from_ref(&common), cities)?,
        None => TENTHS.map(with_usual_size).into(),
    };
    worlds.sort_by_key(|world| world.blueprint.cities);
    worlds.dedup_by_key(|world| world.blueprint.cities);

    for list in ["roads", "one-way-share"].into_iter().filter_map(|key| flags.list(key)) {
        worlds = cross(&worlds, list)?;
    }
    Ok(worlds)
}

/// It holds only numbers and fixed names, so it needs no quoting in any shell.
fn replay_command(generator: Generator, seed: &Seed, setup: Setup) -> String {
    let usual = InvasionDraft::default();
    let mut draft = InvasionDraft { blueprint: generator.blueprint(), setup, ..usual.clone() };
    draft.blueprint.roads = Some(generator.mean_roads());

    let is_worth_giving = |setting: &&Setting<InvasionDraft>| {
        setting.key == "aliens" || (setting.show)(&draft) != (setting.show)(&usual)
    };
    let world = WORLD_RULES.iter().map(|setting| spell(setting, &draft));
    let rules = INVASION_RULES.iter().filter(is_worth_giving).map(|setting| spell(setting, &draft));
    format!(
        "oddsbox invasion generate {} --seed {seed} | oddsbox invasion start --file - {} --seed \
         {seed}",
        join(world, " "),
        join(rules, " ")
    )
}
