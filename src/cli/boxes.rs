//! `oddsbox box`: the flags, and play.

use anyhow::Result;
use clap::{Arg, Args, Subcommand};
use oddsbox_app::boxes::{BOX_RULES, BOX_TABLE};
use oddsbox_app::forms::{MatchDraft, Setting, TableGame};
use oddsbox_shut_the_box::{MAX_PLAYERS, MatchBy, Rules};

use super::box_advise::{self, AdviseArgs};
use super::box_card::{self, CardArgs};
use super::box_solve;
use super::flags::{FlagGroup, Flags};
use super::play::{self, DiceLook, SeatArgs};
use super::shared::{Shared, within};
use crate::terminal::exit::usage;
use crate::terminal::output::Look;

struct BoxRules;

impl FlagGroup for BoxRules {
    type Draft = MatchDraft;
    const SETTINGS: &[Setting<MatchDraft>] = BOX_RULES;

    fn adjust(arg: Arg) -> Arg {
        arg.global(true)
    }
}

struct BoxTable;

impl FlagGroup for BoxTable {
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

pub(super) fn run(args: BoxArgs, shared: &Shared, look: Look) -> Result<()> {
    let mut draft = MatchDraft::new(TableGame::Box);
    args.rules.read_into(&mut draft)?;
    let rules = Rules::try_from(draft.box_rules)?;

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

    args.seats.refuse_before_subcommand(args.table.first_typed().or(args.dice.first_typed()))?;
    match command {
        Command::Solve { players } => box_solve::run(players, rules, look),
        Command::Card(card) => box_card::run(&card, rules, look),
        Command::Advise(question) => box_advise::run(&question, rules, look),
    }
}
