//! `quackey solve` and `quackey bot`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Args;
use oddsbox_app::quackey::wording::{time_left, yardsticks};
use oddsbox_app::text::count;
use oddsbox_chance::Seed;
use oddsbox_quackey::{Bot, Entry, Play, Rack, Review, Rules, Search, Solution, Word};
use serde::Serialize;

use super::rules::ChosenRules;
use crate::cli::shared::one_of;
use crate::storage::files;
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::exit::usage;
use crate::terminal::output::{self, Look, print_json};

const MAX_BATCH_BYTES: u64 = 64 << 20;
const LINE_WIDTH: usize = 72;

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  oddsbox quackey solve aersseimdl
  oddsbox quackey solve --batch racks.txt --json")]
pub(super) struct SolveArgs {
    /// Up to 64 letters
    #[arg(value_name = "LETTERS", required_unless_present = "batch")]
    rack: Option<String>,
    /// Solve one rack a line, and give one line for each
    #[arg(long, value_name = "FILE", conflicts_with = "rack")]
    batch: Option<PathBuf>,
}

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  oddsbox quackey bot aersseimdl --level casual")]
pub(super) struct BotArgs {
    /// Up to 64 letters
    #[arg(value_name = "LETTERS")]
    rack: String,
    /// How well it plays
    #[arg(long, default_value = "perfect", value_parser = one_of::<Bot>(), ignore_case = true)]
    level: Bot,
}

#[derive(Serialize)]
struct Solved<'a> {
    letters: &'a Rack,
    count: usize,
    max_score: i32,
    play: Vec<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<Vec<Word>>,
    /// The slurs and obscenities among the words shown.
    offensive: Vec<Word>,
}

impl<'a> Solved<'a> {
    fn new(letters: &'a Rack, found: &[Entry], rules: Rules, with_words: bool) -> Self {
        let best = Solution::of(found, rules);
        let allowed = || found.iter().copied().filter(|&entry| rules.allows(entry));
        let listed = with_words.then(|| {
            let mut listed: Vec<Entry> = allowed().collect();
            listed.sort_unstable_by_key(|entry| entry.listing_order());
            listed
        });
        let words = |entries: &[Entry]| entries.iter().map(|entry| entry.word()).collect();
        let offensive =
            listed.as_ref().unwrap_or(&best.play).iter().filter(|entry| entry.is_offensive());
        Self {
            letters,
            count: allowed().count(),
            max_score: best.score,
            offensive: offensive.map(|entry| entry.word()).collect(),
            play: words(&best.play),
            words: listed.as_deref().map(words),
        }
    }

    fn marked(&self, words: &[Word]) -> String {
        let mut line = String::with_capacity(12 * words.len());
        for word in words {
            line.extend(word.chars());
            line.push_str(if self.offensive.contains(word) { "* " } else { " " });
        }
        line.pop();
        line
    }

    fn by_length(&self, words: &[Word]) -> Vec<String> {
        let groups = words.chunk_by(|a, b| a.length() == b.length());
        let lines = groups.flat_map(|group| group.chunks(LINE_WIDTH / (group[0].length() + 1)));
        lines.map(|line| format!("{:>2}: {}", line[0].length(), self.marked(line))).collect()
    }
}

pub(super) fn solve(args: SolveArgs, rules: &ChosenRules, look: Look) -> Result<()> {
    let Some(rack) = args.rack else { return batch(&args.batch.unwrap_or_default(), rules, look) };
    let rack = rules.rack(&rack)?;
    let list = rules.list()?;
    let solved = Solved::new(&rack, Search::new(&list).words(&rack), rules.rules(), true);
    if look.json {
        return print_json(&solved);
    }
    let mut all = solved.by_length(solved.words.as_deref().unwrap_or_default());
    all.extend((!solved.offensive.is_empty()).then(|| "* offensive".into()));
    print_blocks([
        Block {
            title: format!(
                "{} from {}",
                count(solved.count, "word", "words"),
                rack.as_str().to_uppercase()
            ),
            lines: all,
        },
        Block {
            title: format!("The best score is {}", solved.max_score),
            lines: solved.by_length(&solved.play),
        },
    ])
}

fn batch(path: &Path, rules: &ChosenRules, look: Look) -> Result<()> {
    if path == "-" && rules.list_path.as_deref() == Some(path) {
        return Err(usage(
            "--batch and --word-list cannot both read standard input; put one in a file",
        ));
    }
    let name = files::label(path);
    let bytes = files::read(path, "batch of racks", MAX_BATCH_BYTES)?;
    let text = files::decode(&bytes, &name)?;
    let racks = || {
        let lines =
            text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
        let lines = (1..).zip(lines.map(|line| {
            line.split('#')
                .next()
                .unwrap_or_default()
                .trim_matches(|c: char| c.is_whitespace() || "\",;".contains(c))
        }));
        lines.filter(|(_, line)| !line.is_empty()).map(|(number, line): (usize, _)| {
            Rack::read(line, rules.language()).with_context(|| format!("{name}:{number}"))
        })
    };
    // A bad line is found before anything is written, so the output is whole or absent.
    if racks().try_fold(0, |count, rack| rack.map(|_| count + 1))? == 0 {
        bail!("{name} has no racks; write one a line");
    }
    let list = rules.list()?;
    let mut search = Search::new(&list);
    let mut out = output::buffered();
    for rack in racks() {
        let rack = rack?;
        let solved = Solved::new(&rack, search.words(&rack), rules.rules(), false);
        if look.json {
            output::json_line(&mut out, &solved)?;
        } else {
            writeln!(
                out,
                "{rack}\t{}\t{}\t{}",
                solved.count,
                solved.max_score,
                solved.marked(&solved.play)
            )?;
        }
    }
    Ok(out.flush()?)
}

pub(super) fn bot(args: &BotArgs, rules: &ChosenRules, seed: &Seed, look: Look) -> Result<()> {
    #[derive(Serialize)]
    struct BotStep {
        word: Word,
        score: i32,
        at_ms: u32,
    }
    let rack = rules.rack(&args.rack)?;
    let list = rules.list()?;
    let clock = rules.seconds()?.map(|seconds| Duration::from_secs(seconds.into()));
    let mut play = Play::new(rules.rules(), rack.clone());
    let mut steps = Vec::new();
    for find in args.level.play(rules.rules(), &rack, &list, clock, seed.key()) {
        let word = play.enter(&find.word.to_string(), &list)?;
        steps.push(BotStep { word, score: play.score(), at_ms: find.at.as_millis() as u32 });
    }
    let score = play.final_score();
    let Review { par, max_score, .. } = Review::of(&play, &list);
    if look.json {
        return print_json(&serde_json::json!({
            "level": args.level,
            "letters": rack,
            "seed": seed,
            "play": play.words(),
            "steps": steps,
            "score": score,
            "par": par,
            "max_score": max_score,
        }));
    }
    let mut out = output::stdout();
    writeln!(out, "bot:{} plays {}, with seed {seed}.", args.level, rack.as_str().to_uppercase())?;
    for BotStep { word, score, at_ms } in &steps {
        if look.animation {
            std::thread::sleep(Duration::from_secs(3) / steps.len().max(15) as u32);
        }
        let time = if args.level == Bot::Perfect {
            String::new()
        } else {
            format!("{:>5}  ", time_left(*at_ms))
        };
        writeln!(out, "  {time}{word:<10} {score:>6}")?;
    }
    Ok(writeln!(out, "It scores {score} ({}).", yardsticks(par, max_score))?)
}
