//! `oddsbox box`: play, `solve`, `advise` and `card`.

use anyhow::Result;
use clap::{Arg, Args, Subcommand, ValueEnum};
use oddsbox_app::settings::{BOX_RULES, BOX_TABLE, MatchDraft, Setting, TableGame};
use oddsbox_app::wording::{boxes as words, or_dash};
use oddsbox_shut_the_box::{
    Goal, Lead, MAX_PLAYERS, MatchBy, RatedDice, RatedMove, Report, Rules, Setup, Solver, Stakes,
    Tiles,
};
use serde::Serialize;

use super::box_card::{self, CardArgs};
use super::flags::{Flags, Group};
use super::play::{self, DiceLook, SeatArgs};
use super::shared::{Shared, within};
use crate::terminal::art::{self, columns, row};
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::exit::usage;
use crate::terminal::output::{Look, print_json};

const HISTOGRAM_ROWS: usize = 16;

struct BoxRules;

impl Group for BoxRules {
    type Draft = MatchDraft;
    const SETTINGS: &[Setting<MatchDraft>] = BOX_RULES;

    fn adjust(arg: Arg) -> Arg {
        arg.global(true)
    }
}

struct BoxTable;

impl Group for BoxTable {
    type Draft = MatchDraft;
    const SETTINGS: &[Setting<MatchDraft>] = BOX_TABLE;
}

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox box
  oddsbox box --players Ann,Bob,bot:expert --ante 2.50 --coach tutor
  oddsbox box --players Ann,Bob,Cy --out-at 45
  oddsbox box solve --players 3")]
pub(super) struct BoxArgs {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    seats: SeatArgs,
    #[command(flatten)]
    rules: Flags<BoxRules>,
    #[command(flatten)]
    table: Flags<BoxTable>,
    #[command(flatten)]
    dice: Flags<DiceLook>,
}

#[derive(Subcommand, Debug)]
enum Command {
    /// The exact odds of a fresh box, for each seat and each bot
    #[command(after_help = "Example:\n  oddsbox box solve --tiles 12 --players 6")]
    Solve {
        /// How many play, from 1 to 6
        #[arg(long, value_name = "N", default_value = "1")]
        #[arg(value_parser = within(1..=MAX_PLAYERS as u8), allow_negative_numbers = true)]
        players: u8,
    },
    Advise(AdviseArgs),
    Card(CardArgs),
}

/// Rank the moves, or one die against two, in any position
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  oddsbox box advise --open 1,2,4
  oddsbox box advise --open 1,4,5,7,8 --roll 12 --to-beat 3 --after 1")]
struct AdviseArgs {
    /// The open tiles [default: those that a turn starts with]
    #[arg(long, value_name = "TILES", value_delimiter = ',', num_args = 1..)]
    #[arg(value_parser = within(1..=*Setup::TILES.end()), allow_negative_numbers = true)]
    open: Vec<u8>,
    /// What the dice add up to [default: not rolled yet]
    #[arg(long, value_name = "TOTAL", value_parser = within(1..=12u8))]
    #[arg(allow_negative_numbers = true)]
    roll: Option<u8>,
    /// What to play for [default: win with --to-beat or --after, else score]
    #[arg(long, ignore_case = true)]
    goal: Option<GoalName>,
    /// The best score so far
    #[arg(long, value_name = "SCORE", value_parser = within(0..=u32::MAX))]
    #[arg(allow_negative_numbers = true)]
    to_beat: Option<u32>,
    /// How many players hold that score [default: 1]
    #[arg(long, value_name = "N", requires = "to_beat")]
    #[arg(value_parser = within(1..=MAX_PLAYERS as u8 - 1), allow_negative_numbers = true)]
    tied: Option<u8>,
    /// How many seats are still to play [default: 0]
    #[arg(long, value_name = "N", value_parser = within(0..=MAX_PLAYERS as u8 - 1))]
    #[arg(allow_negative_numbers = true)]
    after: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
enum GoalName {
    Shut,
    Score,
    Win,
}

#[derive(Serialize)]
struct Advice {
    goal: GoalName,
    value: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<RatedMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<Vec<RatedDice>>,
}

pub(super) fn run(args: BoxArgs, shared: &Shared, look: Look) -> Result<()> {
    let mut draft = MatchDraft::new(TableGame::Box);
    args.rules.read_into(&mut draft)?;
    let rules = Rules::try_from(draft.box_rules).map_err(usage)?;

    let Some(command) = args.command else {
        args.table.read_into(&mut draft)?;
        args.dice.read_into(&mut draft)?;
        if args.table.is_typed("match")
            && draft.match_by == MatchBy::Rounds
            && draft.out_at.is_some()
        {
            return Err(usage(
                "--out-at needs totals, and --match rounds keeps none; leave one out",
            ));
        }
        return play::start(args.seats, draft, shared.seed_choice(), look);
    };

    args.seats.refuse_before_subcommand()?;
    match command {
        Command::Solve { players } => {
            let report = Solver::new(rules).report(players.into()).map_err(usage)?;
            if look.json {
                print_json(&report)
            } else {
                print_blocks(report_blocks(rules, &report, look))
            }
        }
        Command::Card(card) => box_card::run(&card, rules, look),
        Command::Advise(question) => {
            let advice = advise(rules, &question)?;
            if look.json { print_json(&advice) } else { print_blocks([advice_block(&advice)]) }
        }
    }
}

fn advise(rules: Rules, args: &AdviseArgs) -> Result<Advice> {
    let open = open_tiles(rules, &args.open)?;
    let totals = rules.possible_totals(open);
    if let Some(roll) = args.roll
        && !totals.contains(&roll)
    {
        let (least, most) = totals.into_inner();
        return Err(usage(format!(
            "with {open} open the dice make {least} to {most}, not {roll}; change --roll or \
             --one-die"
        )));
    }
    let lead = args.to_beat.map(|score| Lead { score, tied: args.tied.unwrap_or(1).into() });
    let stakes = Stakes::new(lead, args.after.unwrap_or(0).into()).map_err(usage)?;
    let goal = args.goal.unwrap_or(if lead.is_some() || args.after.is_some() {
        GoalName::Win
    } else {
        GoalName::Score
    });
    let strategy = Solver::new(rules).strategy(match goal {
        GoalName::Shut => Goal::Shut,
        GoalName::Score => Goal::Score,
        GoalName::Win => Goal::Win(stakes),
    });
    Ok(Advice {
        goal,
        value: strategy.value(open, args.roll),
        moves: args.roll.map(|roll| strategy.moves(open, roll)),
        dice: args.roll.is_none().then(|| strategy.dice(open)),
    })
}

fn open_tiles(rules: Rules, named: &[u8]) -> Result<Tiles> {
    for (place, &tile) in named.iter().enumerate() {
        if !rules.all_tiles().contains(tile) {
            return Err(usage(format!(
                "a box of {} tiles has no tile {tile}; change --open or --tiles",
                rules.setup().tiles
            )));
        } else if !rules.start().contains(tile) {
            return Err(usage(format!(
                "tile {tile} is never open when a turn starts with {}; change --open or --start",
                rules.start()
            )));
        } else if named[..place].contains(&tile) {
            return Err(usage(format!("tile {tile} is in --open twice; name each once")));
        }
    }
    if named.is_empty() { Ok(rules.start()) } else { named.to_vec().try_into().map_err(usage) }
}

fn advice_block(advice: &Advice) -> Block {
    let value = |value: f64| {
        if advice.goal == GoalName::Score { format!("{value:.4}") } else { fine_percent(value) }
    };
    let measure = match advice.goal {
        GoalName::Shut => "Chance to shut the box",
        GoalName::Score => "Expected score",
        GoalName::Win => "Chance to win, with ties shared",
    };
    let moves = advice.moves.iter().flatten().map(|rated| {
        let why = format!("{} of the next 36 rolls are safe", rated.safe_rolls);
        row![format!("shut {}", rated.tiles), value(rated.value), why]
    });
    let dice = advice
        .dice
        .iter()
        .flatten()
        .map(|rated| row![format!("roll {}", words::dice(rated.count)), value(rated.value)]);
    let mut lines = columns("<>", &moves.chain(dice).collect::<Vec<_>>());
    match lines.first_mut() {
        Some(best) => *best += "  best",
        None => lines.push("No move fits, so the turn ends.".into()),
    }
    Block { title: format!("{measure}: {}", value(advice.value)), lines }
}

fn report_blocks(rules: Rules, report: &Report, look: Look) -> Vec<Block> {
    let block = |title: &str, alignment, rows: Vec<Vec<String>>| Block {
        title: title.into(),
        lines: columns(alignment, &rows),
    };
    let mut blocks = vec![block(
        &format!("Perfect play: {}", rules.summary()),
        "<><",
        vec![
            row![
                "Chance to shut the box",
                fine_percent(report.shut),
                format!("= {}", report.shut_exact)
            ],
            row![
                "Least expected score",
                format!("{:.6}", report.score),
                format!("= {}", report.score_exact)
            ],
        ],
    )];
    let seats = (1..)
        .zip(&report.seats)
        .map(|(seat, &share)| row![format!("Seat {seat}"), fine_percent(share)]);
    if !report.seats.is_empty() {
        blocks.push(block("Chance to win, with ties shared", "<>", seats.collect()));
    }

    let mut bots =
        vec![row!["", "shuts", "score", "points lost", "wins against perfect", "wins lost"]];
    bots.extend(report.bots.iter().map(|bot| {
        let share = or_dash(bot.share.map(fine_percent));
        let lost = or_dash(bot.share_lost.map(fine_percent));
        row![
            bot.bot,
            fine_percent(bot.shut),
            format!("{:.3}", bot.score),
            format!("{:.3}", bot.score_lost),
            share,
            lost
        ]
    }));
    if report.seats.is_empty() {
        bots.iter_mut().for_each(|row| row.truncate(4));
    }

    blocks.push(block("What each bot gives up", "<", bots));
    blocks.push(block("Final scores, playing for the least", ">><", histogram(report, look)));
    blocks
}

/// The shut box on a row of its own, and then the other scores in even groups.
fn histogram(report: &Report, look: Look) -> Vec<Vec<String>> {
    let (shut, others) = report.spread.split_at(usize::from(report.spread[0].score == 0));
    let groups = shut.chunks(1).chain(others.chunks(others.len().div_ceil(HISTOGRAM_ROWS).max(1)));
    let groups: Vec<_> = groups
        .map(|group| {
            (
                group[0].score,
                group[group.len() - 1].score,
                group.iter().map(|end| end.chance).sum::<f64>(),
            )
        })
        .collect();
    let tallest = groups.iter().map(|group| group.2).fold(0.0, f64::max);
    let line = |(low, high, chance): (u32, u32, f64)| {
        let scores = if low == high { low.to_string() } else { format!("{low}-{high}") };
        row![scores, format!("{:.2}%", 100.0 * chance), art::bar(chance / tallest, 40, look)]
    };
    groups.into_iter().map(line).collect()
}

fn fine_percent(share: f64) -> String {
    format!("{:.4}%", 100.0 * share)
}
