//! `oddsbox quackey` and `qky`: the flags, and play.

mod solve;
mod words;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, CommandFactory, Parser, Subcommand};
use oddsbox_chance::Seed;
use oddsbox_quackey::{DEFAULT_TARGET, Rack, RuleSet, Rules, WordList};
use oddsbox_table::{Game, QuackeySettings};

use super::play::{self, SeatArgs};
use super::shared::{Shared, daily_seed, one_of, within};
use crate::home;
use crate::terminal::exit::usage;
use crate::terminal::output::Look;

/// Where Mendel Cooper's script looks for its words.
const QKY_WORD_LIST: &str = "/usr/share/dict/word.list";

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  oddsbox quackey --daily
  oddsbox quackey --players Ann,bot:casual --time 90
  oddsbox quackey solve aersseimdl")]
pub(super) struct QuackeyArgs {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayArgs,
}

/// Quackey by the rules of Mendel Cooper's script: ten seconds an entry, and a penalty for a bad one
#[derive(Parser, Debug)]
#[command(name = "qky", version, after_help = "Examples:\n  qky\n  qky --vulnerable 1234")]
struct Qky {
    /// Any text; one seed gives the same letters everywhere
    #[arg(value_name = "SEED", conflicts_with_all = ["seed", "daily"])]
    #[arg(allow_negative_numbers = true)]
    seed_text: Option<Seed>,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    shared: Shared,
}

#[derive(Args, Debug)]
struct PlayArgs {
    #[command(flatten)]
    seats: SeatArgs,
    #[command(flatten)]
    rules: RuleArgs,
    /// The total that wins a match
    #[arg(long, value_name = "POINTS", default_value_t = DEFAULT_TARGET)]
    #[arg(value_parser = within(QuackeySettings::TARGETS), allow_negative_numbers = true)]
    target: u32,
    /// One play on a rack of your own, of up to 64 letters
    #[arg(long, conflicts_with_all = ["real_dice", "rounds"])]
    letters: Option<Rack>,
    /// Today's racks, the same for everyone: the UTC date is the seed
    #[arg(long)]
    daily: bool,
}

#[derive(Args, Debug)]
struct RuleArgs {
    /// After the dice game, or after the shell script
    #[arg(long, global = true, default_value = "classic", value_parser = one_of::<RuleSet>())]
    #[arg(ignore_case = true)]
    rules: RuleSet,
    /// 13 letters and no three-letter words
    #[arg(long, global = true)]
    vulnerable: bool,
    /// Seconds a play (classic, 180) or an entry (qky, 10), or `off`
    #[arg(long, global = true, value_name = "SECONDS|off", value_parser = clock)]
    #[arg(allow_negative_numbers = true)]
    time: Option<Clock>,
    /// A list of your own, one word a line [default: $ODDSBOX_WORD_LIST, or the built-in list]
    #[arg(long, global = true, value_name = "FILE")]
    word_list: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug)]
struct Clock(Option<u32>);

#[derive(Subcommand, Debug)]
#[command(defer = true)]
enum Command {
    /// Every word of a rack, and the provably best sheet
    Solve(solve::SolveArgs),
    /// Watch a bot play any rack, word by word
    Bot(solve::BotArgs),
    /// Show the word list in use, or say whether words are in it
    Words(words::WordsArgs),
}

fn clock(text: &str) -> Result<Clock, String> {
    if text.eq_ignore_ascii_case("off") {
        return Ok(Clock(None));
    }
    within(QuackeySettings::SECONDS)(text)
        .map(|seconds| Clock(Some(seconds)))
        .map_err(|limits| limits + ", or off")
}

impl RuleArgs {
    fn rules(&self) -> Rules {
        Rules::new(self.rules, self.vulnerable)
    }

    fn seconds(&self) -> Option<u32> {
        self.time.map_or(QuackeySettings::new(self.rules).seconds, |Clock(seconds)| seconds)
    }

    fn list_path(&self) -> Option<PathBuf> {
        self.word_list.clone().or_else(|| {
            std::env::var_os("ODDSBOX_WORD_LIST").filter(|path| !path.is_empty()).map(PathBuf::from)
        })
    }

    fn list(&self) -> Result<WordList> {
        home::word_list(self.list_path().as_deref())
    }
}

pub(super) fn run(args: QuackeyArgs, shared: &Shared, look: Look) -> Result<()> {
    let Some(command) = args.command else { return play(args.play, shared, look) };
    args.play.seats.refuse_before_subcommand()?;
    match command {
        Command::Solve(solve) => solve::solve(solve, &args.play.rules, look),
        Command::Bot(bot) => solve::bot(&bot, &args.play.rules, &shared.seed_or_fresh()?, look),
        Command::Words(words) => words::run(&words, &args.play.rules, look),
    }
}

pub(super) fn qky_command() -> clap::Command {
    Qky::command().mut_arg("rules", |rules| rules.default_value("qky"))
}

pub(crate) fn program() -> Result<()> {
    let Qky { seed_text, play: mut args, mut shared } = super::parse(qky_command())?;
    shared.seed = shared.seed.or(seed_text);
    args.rules.word_list = args
        .rules
        .list_path()
        .or_else(|| Path::new(QKY_WORD_LIST).is_file().then(|| QKY_WORD_LIST.into()));
    play(args, &shared, shared.look())
}

fn play(args: PlayArgs, shared: &Shared, look: Look) -> Result<()> {
    let mut game = QuackeySettings::new(args.rules.rules);
    game.vulnerable = args.rules.vulnerable;
    game.seconds = args.rules.seconds();
    game.target = args.target;
    game.letters = args.letters;
    game.word_list.path = args.rules.list_path().as_deref().map(home::lasting_name).transpose()?;
    let seed = match (args.daily, &shared.seed) {
        (true, Some(_)) => return Err(usage("--daily is a seed of its own; leave out --seed")),
        (true, None) => Some(daily_seed()?),
        (false, seed) => seed.clone(),
    };
    play::start(args.seats, Game::Quackey(game), seed, look)
}
