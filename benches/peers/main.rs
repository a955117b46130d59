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

use self::measure::{Race, median, output};

const RACKS: u64 = 20_000;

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
    if "quackey, many racks".contains(&options.filter) {
        [false, true]
            .into_iter()
            .try_for_each(|vulnerable| many_racks(&options, vulnerable, folder.path()))?;
    }
    Ok(())
}

fn many_racks(options: &Options, vulnerable: bool, folder: &Path) -> Result<()> {
    let list = match &options.word_list {
        Some(path) => WordList::parse(&fs::read_to_string(path)?)?,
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
