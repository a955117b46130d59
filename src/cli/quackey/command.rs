//! `oddsbox quackey` and `qky`: the flags, and play.

use std::path::Path;

use anyhow::Result;
use clap::{Arg, Args, CommandFactory, Parser, Subcommand};
use oddsbox_app::forms::{MatchDraft, Setting};
use oddsbox_app::quackey::QUACKEY_MATCH;
use oddsbox_chance::Seed;

use super::rules::{ChosenRules, QuackeyRules};
use super::{practice, solve, words};
use crate::cli::flags::{FlagGroup, Flags};
use crate::cli::parse::parse;
use crate::cli::play::{self, SeatArgs};
use crate::cli::shared::Shared;
use crate::storage::home;
use crate::terminal::exit::usage;
use crate::terminal::output::Look;

/// Where Mendel Cooper's script looks for its words.
const QKY_WORD_LIST: &str = "/usr/share/dict/word.list";

struct QuackeyMatch;

impl FlagGroup for QuackeyMatch {
    type Draft = MatchDraft;
    const SETTINGS: &[Setting<MatchDraft>] = QUACKEY_MATCH;

    fn adjust(arg: Arg) -> Arg {
        if arg.get_id() == "letters" {
            arg.conflicts_with_all(["real-dice", "rounds"])
        } else {
            arg
        }
    }
}

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox quackey daily
  oddsbox quackey --players Ann,Bob --same-rack --time 90,180
  oddsbox quackey --word-list /usr/share/dict/ngerman --language de
  oddsbox quackey solve aersseimdl")]
pub(in crate::cli) struct QuackeyArgs {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayArgs,
}

/// Quackey by the rules of Mendel Cooper's script: ten seconds an entry, and a penalty for a bad one
#[derive(Parser)]
#[command(name = "qky", version, after_help = "Examples:\n  qky\n  qky --vulnerable 1234")]
struct Qky {
    /// Any text; one seed gives the same letters everywhere
    #[arg(value_name = "SEED", conflicts_with = "seed")]
    #[arg(allow_negative_numbers = true)]
    seed_text: Option<Seed>,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    shared: Shared,
}

#[derive(Args)]
struct PlayArgs {
    #[command(flatten)]
    seats: SeatArgs,
    #[command(flatten)]
    rules: Flags<QuackeyRules>,
    #[command(flatten)]
    contest: Flags<QuackeyMatch>,
    /// Known only so that its error can lead to the subcommand
    #[arg(long, hide = true)]
    daily: bool,
}

impl PlayArgs {
    fn chosen_rules(&self) -> Result<ChosenRules> {
        if self.daily {
            return Err(usage(
                "there is no --daily; for today's rack, run `oddsbox quackey daily`",
            ));
        }
        ChosenRules::read(&self.rules)
    }
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Today's rack, the same for everyone, with a streak and a result to share
    Daily(practice::DailyArgs),
    /// Practise the words that you have missed, the most valuable first
    Study(practice::StudyArgs),
    /// Every word of a rack, and the provably best sheet
    Solve(solve::SolveArgs),
    /// Watch a bot play any rack, word by word
    Bot(solve::BotArgs),
    /// Show the word list in use, or say whether words are in it
    Words(words::WordsArgs),
}

pub(in crate::cli) fn run(args: QuackeyArgs, shared: &Shared, look: Look) -> Result<()> {
    let rules = args.play.chosen_rules()?;
    let Some(command) = args.command else { return play(args.play, rules, shared, look) };

    args.play.seats.refuse_before_subcommand(args.play.contest.first_typed())?;
    if !rules.draft.seat_clocks.is_empty() {
        return Err(usage("--time takes a clock for each seat only in a match; give one here"));
    }
    match command {
        Command::Daily(_) if args.play.rules.is_any_typed() || shared.seed.is_some() => Err(usage(
            "the daily is the same for everyone, so it takes no flag for its rules, clock, words or seed",
        )),
        Command::Daily(daily) => practice::daily(daily, look),
        Command::Study(study) => practice::study(study, &rules, look),
        Command::Solve(solve) => solve::solve(solve, &rules, look),
        Command::Bot(bot) => solve::bot(&bot, &rules, &shared.seed_or_fresh()?, look),
        Command::Words(words) => words::run(&words, &rules, look),
    }
}

/// The command line of `qky`.
pub(in crate::cli) fn description() -> clap::Command {
    Qky::command().mut_arg("rules", |rules| rules.default_value("qky"))
}

pub(crate) fn program() -> Result<()> {
    let Qky { seed_text, play: args, mut shared } = parse(description())?;
    shared.seed = shared.seed.or(seed_text);
    let look = shared.look();

    let mut rules = args.chosen_rules()?;
    if rules.list_path.is_none() && Path::new(QKY_WORD_LIST).is_file() {
        rules.list_path = Some(QKY_WORD_LIST.into());
    }
    play(args, rules, &shared, look)
}

fn play(args: PlayArgs, rules: ChosenRules, shared: &Shared, look: Look) -> Result<()> {
    let mut draft = rules.draft;
    args.contest.read_into(&mut draft)?;
    draft.word_list = rules.list_path.as_deref().map(home::lasting_name).transpose()?;

    play::start(args.seats, draft, shared.seed_choice(), look)
}
