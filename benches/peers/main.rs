//! Times Oddsbox beside other programs, in one run: `cargo bench --bench peers -- --help`.

mod measure;

use std::fs;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use oddsbox_chance::Key;
use oddsbox_quackey::{Rack, RuleSet, Rules, Search, WordList};

use self::measure::{Race, median, oddsbox, output};

const RACKS: u64 = 20_000;
const START: &str =
    "invasion start --file {map} --numAliens {aliens} --seed {seed} --print events,after";
const ODDS: &str = "invasion odds --trials 200000";
const SWEEP: &str =
    "invasion sweep --cities 10..100:10 --advancedTech=false,true --trials 1000 --out ROWS";
const TRIALS: [(&str, &str); 3] = [
    ("trials, big world", "invasion odds --map big --trials 400000"),
    ("trials, small world", "invasion odds --map small --trials 400000"),
    ("trials, generated worlds", "invasion sweep --cities 100 --roads 3 --trials 50000"),
];

/// A peer is a command line, in which {map}, {aliens}, {seed}, {racks} and {rack} are filled in.
#[derive(Parser)]
struct Options {
    /// Run only the rows whose names hold this text
    #[arg(default_value = "")]
    filter: String,
    /// A solver of the solo chance to shut twelve tiles
    #[arg(long)]
    box_solo: Vec<String>,
    /// A solver for several players, on the largest game that it takes
    #[arg(long)]
    box_match: Vec<String>,
    /// Lists the words of {rack}
    #[arg(long)]
    one_rack: Vec<String>,
    /// Finds the words of each of {racks} on one thread, and prints its seconds and its count of words
    #[arg(long)]
    many_racks: Option<String>,
    /// Runs {aliens} aliens on {map} with {seed}
    #[arg(long)]
    invasion: Vec<String>,
    /// Another build of Oddsbox, to run the same trials
    #[arg(long)]
    other_build: Vec<String>,
    /// A map of middling size [default: a generated torus of 6,763 cities]
    #[arg(long)]
    map: Option<String>,
    /// The list for the many racks [default: the built-in one]
    #[arg(long)]
    word_list: Option<PathBuf>,
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let folder = tempfile::tempdir()?;
    let race = |name: &str, runs, ours: &str, peers: &[String], fill: &[(&str, &str)]| {
        if name.contains(&options.filter) {
            Race { name, runs, ours, peers, fill }.run()
        } else {
            Ok(())
        }
    };
    race("box, 12 tiles, solo", 41, "box solve --tiles 12", &options.box_solo, &[])?;
    race(
        "box, 12 tiles, six players",
        7,
        "box solve --tiles 12 --players 6",
        &options.box_match,
        &[],
    )?;
    race(
        "quackey, one rack, cold",
        201,
        "quackey solve {rack}",
        &options.one_rack,
        &[("rack", "AERSSEIMDL")],
    )?;

    let generated = |shape: &str, cities: u32| -> Result<String> {
        let file =
            folder.path().join(format!("{shape}-{cities}.txt")).to_string_lossy().into_owned();
        output(
            &oddsbox(&format!(
                "invasion generate --shape {shape} --cities {cities} --seed 1 --out {{map}}"
            ))?,
            &[("map", &file)],
        )?;
        Ok(file)
    };
    let peers = &options.invasion[..];
    for (name, runs, shape, cities, aliens, peers) in [
        ("invasion, middling map, 10,000 aliens", 61, "torus", 6763, "10000", peers),
        ("invasion, middling map, 1,000 aliens", 101, "torus", 6763, "1000", peers),
        ("invasion, grid of a million, 100,000 aliens", 5, "grid", 1_000_000, "100000", peers),
        ("invasion, grid of ten million, a million aliens", 3, "grid", 10_000_000, "1000000", &[]),
    ] {
        if name.contains(&options.filter) {
            let map = options
                .map
                .clone()
                .filter(|_| name.contains("middling"))
                .map_or_else(|| generated(shape, cities), Ok)?;
            race(name, runs, START, peers, &[("map", &map), ("aliens", aliens)])?;
        }
    }
    for (name, work) in TRIALS {
        let ours = format!("{work} --seed {{seed}} --threads 1");
        let others: Vec<_> =
            options.other_build.iter().map(|program| format!("{program} {ours}")).collect();
        race(name, 11, &ours, &others, &[])?;
    }
    for (name, work) in [("threads, odds", ODDS), ("threads, sweep", SWEEP)] {
        let rows = folder.path().join("{seed}-").to_string_lossy().into_owned();
        let on = |threads: u32| {
            format!(
                "{} --seed {{seed}} --threads {threads}",
                work.replace("ROWS", &format!("'{rows}{threads}.csv'"))
            )
        };
        race(name, 7, &on(2), &[oddsbox(&on(1))?], &[])?;
    }
    // Last, because the memory of this process counts towards the peak of any that it starts.
    if "quackey, many racks".contains(&options.filter) {
        [false, true]
            .into_iter()
            .try_for_each(|vulnerable| many_racks(&options, vulnerable, folder.path()))?;
    }
    Ok(())
}

fn many_racks(options: &Options, vulnerable: bool, folder: &Path) -> Result<()> {
    let list = match &options.word_list {
        Some(path) => {
            WordList::parse_in(&fs::read_to_string(path)?, None, Some(&WordList::built_in()))?
        }
        None => WordList::built_in(),
    };
    let rules = Rules::new(RuleSet::Classic, vulnerable);
    let racks: Vec<Rack> =
        (0..RACKS).map(|deal| Rack::deal(rules, Key::of("bench").at(deal))).collect();
    let file = folder.join("racks.txt");
    fs::write(&file, racks.iter().map(|rack| format!("{rack}\n")).collect::<String>())?;

    let (mut search, mut ours, mut theirs) = (Search::new(&list), Vec::new(), Vec::new());
    for _ in 0..7 {
        let start = Instant::now();
        let words: usize = racks.iter().map(|rack| black_box(search.words(rack)).len()).sum();
        ours.push(start.elapsed().as_secs_f64());
        if let Some(peer) = &options.many_racks {
            let printed = output(peer, &[("racks", &file.to_string_lossy())])?;
            let (seconds, count) =
                printed.trim().split_once(' ').context("the peer must print two numbers")?;
            ensure!(
                count.parse() == Ok(words),
                "the peer found {count} words, and Oddsbox {words}"
            );
            theirs.push(seconds.parse()?);
        }
    }
    let rate = RACKS as f64 / median(ours);
    println!(
        "quackey, many racks of {} letters\n  {rate:>10.0} racks/s  oddsbox",
        rules.rack_size()
    );
    if !theirs.is_empty() {
        let peer = RACKS as f64 / median(theirs);
        println!("  {peer:>10.0} racks/s  peer; ratio {:.1}", rate / peer);
    }
    Ok(())
}
