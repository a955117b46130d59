//! `invasion optimize`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use oddsbox_chance::Seed;
use oddsbox_invasion::lab::{Candidate, Finding, Goal, Search, Tally};
use oddsbox_invasion::{Blueprint, Generator, Rules, Setup, Shape};
use serde_json::{Value, json};

use super::flags::RuleArgs;
use super::generate::generator;
use super::grid::name_skipped;
use super::values::{MAX_SETTINGS, Values, values};
use super::{estimates, map_file, trials};
use crate::cli::shared::{decimal, one_of, within};
use crate::describe::{Section, count, join};
use crate::destination::{self, Destination};
use crate::plot::{self, Plot, short};
use crate::terminal::art::columns;
use crate::terminal::exit::{self, usage};
use crate::terminal::output::{self, Look, print_json, print_sections};
use crate::worlds::{Bundled, World};
use crate::{files, home};

/// The usual sizes of world to try, in tenths of a city for each of the aliens' lives.
const TENTHS: [u64; 14] = [3, 5, 8, 11, 15, 20, 25, 30, 40, 50, 70, 100, 150, 200];

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  oddsbox invasion optimize --numAliens 10 --plot search.svg --out best.txt
  oddsbox invasion optimize --goal finish --cities 5..60:5 --advancedTech")]
pub(super) struct OptimizeArgs {
    /// The fewest turns while destroying 90% of the most; the most destroyed; or the best chance to finish
    #[arg(long, default_value = "swift", value_parser = one_of::<Goal>(), ignore_case = true)]
    goal: Goal,
    /// The numbers of cities to try, as a list or a range [default: 0.3 to 20 for each life]
    #[arg(long, value_name = "N", value_parser = values(within(Blueprint::CITIES)))]
    cities: Option<Values<u32>>,
    /// The mean numbers of roads to try
    #[arg(long, value_name = "MEAN", default_value = "1..4:0.5")]
    #[arg(value_parser = values(decimal(Blueprint::ROADS)))]
    roads: Values<f64>,
    /// How the cities are joined up
    #[arg(long, default_value = "random", value_parser = one_of::<Shape>(), ignore_case = true)]
    shape: Shape,
    /// The share of roads that have no road back
    #[arg(long, value_name = "SHARE", default_value = "0")]
    #[arg(value_parser = decimal(Blueprint::ONE_WAY))]
    one_way: f64,
    /// About how many trials to spend in all, with at least 16 a setting [default: what takes seconds]
    #[arg(long, value_name = "N", value_parser = within(trials::TRIALS))]
    #[arg(allow_negative_numbers = true)]
    trials: Option<u64>,
    /// Where to save the best map [default: in the data folder]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Draw the search, with the bundled maps as baselines
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs,
}

struct Report {
    goal: Goal,
    finding: Finding,
    baselines: Vec<(String, Tally)>,
    /// Where the best map is, unless it could not be saved.
    saved: Option<PathBuf>,
    replay: String,
}

/// Where the best map goes.
enum MapPlace {
    Chosen(Destination),
    /// The file there is named for the map's seed, which the search has yet to find.
    Folder(PathBuf),
}

impl MapPlace {
    fn check(args: &OptimizeArgs) -> Result<Self> {
        if let Some(path) = &args.out {
            return Ok(Self::Chosen(map_file::destination(path, None)?));
        }
        let folder = home::store()?.folder().join("maps");
        destination::prepare_folder(&folder).with_context(|| {
            format!("cannot write in {}; give --out a file", files::label(&folder))
        })?;
        Ok(Self::Folder(folder))
    }

    fn destination(self, seed: &Seed) -> Result<Destination> {
        match self {
            Self::Chosen(file) => Ok(file),
            Self::Folder(folder) => {
                map_file::destination(&folder.join(format!("best-{seed}.txt")), None)
            }
        }
    }
}

pub(super) fn run(args: &OptimizeArgs, seed: &Seed, look: Look) -> Result<()> {
    [&args.out, &args.plot]
        .into_iter()
        .try_for_each(|path| super::check_room_for(path.as_deref(), look))?;
    super::check_apart(args.plot.as_deref(), args.out.as_deref())?;
    let rules = args.rules.rules()?;
    let (search, trials) = plan(args, rules, seed)?;
    let plot_file = args.plot.as_deref().map(plot::destination).transpose()?;
    let map_place = MapPlace::check(args)?;

    let (bar, mut baselines) = (trials::begin(trials, look)?, Vec::new());
    for world in [Bundled::Small, Bundled::Big].map(World::bundled) {
        let World { name, map, .. } = world?;
        // A spread landing may not fit on a bundled map, which is then no baseline.
        baselines.extend(search.baseline(map.into()).map(|tally| (name, tally)));
    }
    let finding = search.run(|trials| {
        bar.inc(trials);
        exit::check_interrupt().is_ok()
    });
    drop(bar);

    let finding = finding.context("there was no world to try")?;
    if !finding.complete {
        output::warn("stopped early, so this is only the best setting so far");
    }
    let winner = finding.candidates[finding.winner].generator;
    let replay = replay_command(winner, &finding.map_seed, rules.setup());
    let mut report = Report { goal: args.goal, saved: None, replay, finding, baselines };

    // Each output is tried whatever befalls the others, so a failure never loses the search.
    let map = winner.map(&report.finding.map_seed);
    let write_map = |file: &Destination| file.write(|out| Ok(map.write(out, "", |_| true)?));
    let saved = map_place.destination(&report.finding.map_seed).and_then(|file| {
        if !file.is_standard_output() {
            write_map(&file)?;
        }
        Ok(file)
    });
    report.saved = saved.as_ref().ok().map(|file| file.path().into());
    let printed = if look.json {
        print_json(&report.json(seed))
    } else {
        print_sections(&report.sections(seed, look))
    };
    let drawn = plot_file.map_or(Ok(()), |file| report.draw(&file, rules));

    let file = saved?;
    drawn?;
    printed?;
    if file.is_standard_output() {
        write_map(&file)?;
    }
    Ok(exit::check_interrupt()?)
}

fn plan(args: &OptimizeArgs, rules: Rules, seed: &Seed) -> Result<(Search, u64)> {
    let lives = u64::from(rules.setup().aliens) * u64::from(rules.setup().lives);
    let usual = TENTHS
        .map(|tenths| (lives * tenths).div_ceil(10).min((*Blueprint::CITIES.end()).into()) as u32);
    let mut cities = args.cities.clone().map_or(usual.to_vec(), |cities| cities.0);
    cities.sort_unstable();
    cities.dedup();
    let settings = cities.len() * args.roads.0.len();
    if settings > MAX_SETTINGS {
        return Err(usage(format!(
            "the flags make {settings} settings, past the limit of {MAX_SETTINGS}; take larger \
             steps"
        )));
    }
    let size = lives + cities.iter().copied().map(u64::from).sum::<u64>() / cities.len() as u64;
    let trials = args.trials.unwrap_or(trials::usual_trials(size, 400_000));
    trials::check_size(trials.max(settings as u64), size)?;

    let (mut search, mut skipped) = (Search::new(rules, args.goal, trials, seed), Vec::new());
    for (&cities, &roads) in
        cities.iter().flat_map(|cities| args.roads.0.iter().map(move |roads| (cities, roads)))
    {
        let added = generator(args.shape, cities, Some(roads), args.one_way)
            .and_then(|generator| Ok(search.add(generator)?));
        skipped.extend(added.err().map(|error| error.to_string()));
    }
    let nothing_left = skipped.len() == settings;
    name_skipped(skipped, nothing_left)?;
    Ok((search, trials))
}

/// It holds only numbers and fixed names, so it needs no quoting in any shell.
fn replay_command(generator: Generator, seed: &Seed, setup: Setup) -> String {
    let (Blueprint { shape, cities, one_way, .. }, roads) =
        (generator.blueprint(), generator.mean_roads());
    let usual = Setup::default();
    let flags = [
        Some(format!("--numAliens {}", setup.aliens)),
        setup.advanced_tech.then(|| "--advancedTech=true".into()),
        (setup.landing != usual.landing).then(|| format!("--landing {}", setup.landing)),
        (setup.lives != usual.lives).then(|| format!("--lives {}", setup.lives)),
        setup.teams.map(|teams| format!("--teams {teams}")),
        setup.mass_teleport.map(|quiet| format!("--mass-teleport={quiet}")),
        (setup.max_turns != usual.max_turns).then(|| format!("--max-turns {}", setup.max_turns)),
    ];
    format!(
        "oddsbox invasion generate --shape {shape} --cities {cities} --roads {roads} --one-way \
         {one_way} --seed {seed} | oddsbox invasion start --file - {} --seed {seed}",
        join(flags.into_iter().flatten(), " ")
    )
}

fn name(candidate: &Candidate) -> String {
    format!(
        "{} with {} each",
        count(candidate.generator.blueprint().cities, "city", "cities"),
        count(candidate.generator.mean_roads(), "road", "roads")
    )
}

impl Report {
    fn json(&self, seed: &Seed) -> Value {
        let Finding { candidates, winner, confirmed, rivals, bar, map_seed, map_tally, .. } =
            &self.finding;
        let setting = |candidate: &Candidate, tally| {
            estimates::with_json(json!(candidate.generator.blueprint()), tally)
        };
        let searched = |candidate| setting(candidate, &candidate.tally);
        let baseline =
            |(name, tally): &(String, Tally)| estimates::with_json(json!({ "map": name }), tally);
        let path = self.saved.as_ref().map(|path| path.to_string_lossy());
        let map = json!({ "path": path, "seed": map_seed, "replay": self.replay });
        json!({
            "goal": self.goal,
            "complete": self.finding.complete,
            "seed": seed,
            "least_destroyed": bar,
            "winner": setting(&candidates[*winner], confirmed),
            "rivals": rivals.iter().map(|&place| searched(&candidates[place])).collect::<Vec<_>>(),
            "settings": candidates.iter().map(searched).collect::<Vec<_>>(),
            "baselines": self.baselines.iter().map(baseline).collect::<Vec<_>>(),
            "map": estimates::with_json(map, map_tally),
        })
    }

    fn sections(&self, seed: &Seed, look: Look) -> Vec<Section> {
        let Finding { candidates, winner, confirmed, rivals, bar, map_tally, .. } = &self.finding;
        let table = |rows: Vec<(String, &Tally)>| {
            let heading = std::iter::once(String::new()).chain(estimates::headings()).collect();
            let rows = rows.into_iter().map(|(name, tally)| {
                std::iter::once(name).chain(estimates::cells(tally, look)).collect()
            });
            columns("<", &std::iter::once(heading).chain(rows).collect::<Vec<_>>())
        };
        let checks = [
            ("In the search", &candidates[*winner].tally),
            ("On fresh seeds", confirmed),
            ("Its best map", map_tally),
        ];
        let compared = checks
            .map(|(name, tally)| (name.to_owned(), tally))
            .into_iter()
            .chain(self.baselines.iter().map(|(name, tally)| (format!("The {name}"), tally)));
        let mut lines = table(compared.collect());
        lines.extend((self.goal == Goal::Swift).then(|| {
            format!("Only settings that destroy {} cities or more counted.", short(*bar))
        }));
        let rivals: Vec<_> = rivals
            .iter()
            .map(|&place| (name(&candidates[place]), &candidates[place].tally))
            .collect();
        let whereabouts = match &self.saved {
            Some(path) if path == "-" => "follows".into(),
            Some(path) => format!("is in {}", files::label(path)),
            None => "could not be saved".into(),
        };
        vec![
            Section {
                title: format!(
                    "Best of {} for {}: {}. Seed: {seed}",
                    candidates.len(),
                    self.goal,
                    name(&candidates[*winner])
                ),
                lines,
            },
            Section {
                title: "Too close to tell from it".into(),
                lines: if rivals.is_empty() { vec!["None.".into()] } else { table(rivals) },
            },
            // A title is never wrapped, so the command can be copied.
            Section {
                title: format!("The best map {whereabouts}. To replay it:\n{}", self.replay),
                lines: Vec::new(),
            },
        ]
    }

    fn draw(&self, file: &Destination, rules: Rules) -> Result<()> {
        let measure = self.goal.measure();
        let mut plot = Plot {
            title: format!(
                "The search for {}, with {}; the winner is ringed",
                self.goal,
                count(rules.setup().aliens, "alien", "aliens")
            ),
            measure: measure.to_string().replace('_', " "),
            x_name: "cities".into(),
            baselines: self
                .baselines
                .iter()
                .map(|(name, tally)| (name.clone(), tally.estimate(measure).mean))
                .collect(),
            ..Plot::default()
        };
        for (place, Candidate { generator, tally, .. }) in
            self.finding.candidates.iter().enumerate()
        {
            let estimate = tally.estimate(measure);
            let x = plot.add(
                &generator.blueprint().cities.to_string(),
                &format!("roads {}", generator.mean_roads()),
                estimate,
            );
            plot.winner =
                plot.winner.or((place == self.finding.winner).then_some((x, estimate.mean)));
        }
        plot.save(file, false)
    }
}
