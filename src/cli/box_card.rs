//! `oddsbox box card`.

use anyhow::Result;
use clap::Args;
use oddsbox_app::boxes as words;
use oddsbox_app::boxes::CardGoal;
use oddsbox_app::forms::parse::named;
use oddsbox_app::text::join;
use oddsbox_shut_the_box::{Card, CardEntry, Rules, Solver};
use serde::Serialize;

use super::csv::CsvArgs;
use crate::terminal::art::row;
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::output::{Look, print_json};

/// A strategy that fits in the box's lid: a rule of thumb, and its exceptions
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  oddsbox box card
  oddsbox box card --tiles 12 --goal shut --csv")]
#[command(mut_arg("csv", |flag| {
    flag.help("Write the whole strategy as CSV: a row for each position and roll")
}))]
pub(super) struct CardArgs {
    /// What to play for: the least score, or the best chance to shut the box
    #[arg(long, value_name = "score|shut", default_value = "score")]
    #[arg(value_parser = named::<CardGoal>)]
    goal: CardGoal,
    #[command(flatten)]
    table: CsvArgs,
}

#[derive(Serialize)]
struct CardForGoal {
    goal: CardGoal,
    #[serde(flatten)]
    card: Card,
}

pub(super) fn run(args: &CardArgs, rules: Rules, look: Look) -> Result<()> {
    let as_csv = args.table.is_wanted(look)?;
    let strategy = || Solver::new(rules).strategy(args.goal.goal());
    if look.json {
        print_json(&CardForGoal { goal: args.goal, card: strategy().card() })
    } else if as_csv {
        let heading = "open,roll,best,usual,cost,chance";
        args.table.print(heading, strategy().whole_card().iter().map(csv_row))
    } else {
        print_blocks(words::card(rules, args.goal).into_iter().map(Block::from))
    }
}

fn csv_row(entry: &CardEntry) -> Vec<String> {
    row![entry.open, join(entry.roll, ""), entry.best, entry.usual, entry.cost, entry.chance]
}
