//! `oddsbox box advise`.

use anyhow::Result;
use clap::{Args, ValueEnum};
use oddsbox_app::boxes as words;
use oddsbox_app::text::fine_percent;
use oddsbox_shut_the_box::{
    Goal, Lead, MAX_PLAYERS, RatedDice, RatedMove, Rules, Setup, Solver, Stakes, Tiles,
};
use serde::Serialize;

use super::shared::within;
use crate::terminal::art::{columns, row};
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::exit::usage;
use crate::terminal::output::{Look, print_json};

/// Rank the moves, or one die against two, in any position
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  oddsbox box advise --open 1,2,4
  oddsbox box advise --open 1,4,5,7,8 --roll 12 --to-beat 3 --after 1")]
pub(super) struct AdviseArgs {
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

pub(super) fn run(args: &AdviseArgs, rules: Rules, look: Look) -> Result<()> {
    let advice = advise(rules, args)?;
    if look.json { print_json(&advice) } else { print_blocks([advice_block(&advice)]) }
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
    let stakes = Stakes::new(lead, args.after.unwrap_or(0).into())?;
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
