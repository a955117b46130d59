//! `review`. A match may have 100,000 rounds, so each format is written as it is made.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use clap::Args;
use oddsbox_app::App;
use oddsbox_app::boxes::{Slip, costliest, judged_alike};
use oddsbox_app::play::review_log;
use oddsbox_app::quackey::Lessons;
use oddsbox_app::text::join;
use oddsbox_shut_the_box::Account;
use oddsbox_table::{
    AgainstPar, BoxRound, Log, Match, Observer, PlayRecord, Sight, Skill, Summary,
};
use serde::Serialize;
use serde_json::json;

use super::csv::{CsvArgs, text_cell};
use super::players::PlayerArg;
use super::saved::{self, Listing};
use crate::terminal::art::row;
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::exit;
use crate::terminal::output::{Look, print_json};

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox review
  oddsbox review box-7k2m --csv")]
#[command(mut_arg("csv", |flag| flag.help("Write CSV: a row for each roll, or each turn of Quackey")))]
pub(super) struct ReviewArgs {
    /// The match, or the start of its id [default: the latest]
    id: Option<String>,
    /// For Quackey's last round, show a perfect sheet and every word of the rack
    #[arg(long, conflicts_with_all = ["csv", "excel"])]
    words: bool,
    #[command(flatten)]
    viewer: PlayerArg,
    #[command(flatten)]
    table: CsvArgs,
}

#[derive(Serialize)]
struct Reviewed<'a> {
    r#match: Listing<'a>,
    log: Log<'a>,
    coach: BTreeMap<&'a str, Findings>,
}

/// What the coach found of one player.
#[derive(Serialize)]
#[serde(untagged)]
enum Findings {
    Box {
        #[serde(flatten)]
        skill: Skill,
        luck: f64,
        cost: f64,
        /// Added up over the rounds.
        account: Account,
        costliest: Vec<Slip>,
    },
    Quackey(AgainstPar),
}

pub(super) fn run(args: &ReviewArgs, look: Look) -> Result<()> {
    let as_csv = args.table.is_wanted(look)?;
    let app = saved::app()?;
    let record = match &args.id {
        Some(id) => app.read(id)?,
        None => latest(&app)?,
    };
    if !look.json && !as_csv {
        app.check_unspoilt(&record, args.viewer.player.as_deref())?;
    }

    if args.words {
        let lessons = Lessons::of_saved(&app, Sight::of_saved(&record, Observer::Host));
        let sections = lessons.map_err(exit::failure)?.sections();
        if look.json {
            return print_json(&json!({ "sections": sections }));
        }
        return print_blocks(sections.into_iter().map(Block::from));
    }
    if look.json {
        return print_as_json(&record);
    }
    match record.log() {
        Log::Rounds(rounds) if as_csv => args.table.print(
            "round,player,open,dice,total,shut,luck,cost,best,score,aided,round_luck,\
                 round_others_cost,better_than",
            roll_rows(rounds),
        ),
        Log::Plays(plays) if as_csv => args.table.print(
            "round,player,letters,vulnerable,words,refused,score,par,max_score,missed",
            plays.iter().map(play_row),
        ),
        Log::Rounds(_) | Log::Plays(_) => print_as_text(&app, &record),
    }
}

fn latest(app: &App) -> Result<Match> {
    let records = saved::records(app);
    let latest =
        records.matches.last().context("there is no match to review; play one with `oddsbox`")?;
    Ok(app.read(records.journal_name(latest))?)
}

fn print_as_text(app: &App, record: &Match) -> Result<()> {
    let sight = Sight::of_saved(record, Observer::Host);
    let outline = app.review(sight, 0);
    let log = review_log(sight, 0);
    let sections = std::iter::once(outline.heading).chain(log).chain(outline.findings);
    print_blocks(sections.map(Block::from))
}

fn print_as_json(record: &Match) -> Result<()> {
    let findings = |name: &str| match record.log() {
        Log::Rounds(rounds) => {
            let alike = judged_alike(rounds);
            let (account, _) = BoxRound::account(name, alike.iter().copied());
            Findings::Box {
                skill: Skill::of(name, rounds),
                luck: account.luck,
                cost: BoxRound::cost(name, alike.iter().copied()),
                account,
                costliest: costliest(name, &alike),
            }
        }
        Log::Plays(plays) => Findings::Quackey(AgainstPar::of(name, plays)),
    };
    let names = record.players().iter().map(|player| player.name());
    let coach = names.map(|name| (name, findings(name))).collect();

    let summary = Summary::of(record);
    print_json(&Reviewed { r#match: Listing::of(&summary), log: record.log(), coach })
}

fn roll_rows(rounds: &[BoxRound]) -> impl Iterator<Item = Vec<String>> {
    let turns = rounds.iter().flat_map(|round| round.turns.iter().map(move |turn| (round, turn)));
    turns.flat_map(|(round, turn)| {
        let account = round.accounts.get(&turn.player);
        turn.steps.iter().map(move |step| {
            let shut = join(step.tiles, "");
            let best = join(step.decision.map(|decision| decision.best), "");
            let total: u32 = step.dice.iter().sum();
            let cost = step.costs().fold(0.0, |sum, cost| sum + cost);
            row![
                round.round,
                text_cell(&turn.player),
                step.open,
                join(&step.dice, " "),
                total,
                shut,
                step.luck,
                cost,
                best,
                join(turn.score, ""),
                step.aided || step.dice_aided,
                join(account.map(|account| account.luck), ""),
                join(account.map(|account| account.others_cost), ""),
                join(round.better_than, "")
            ]
        })
    })
}

fn play_row(play: &PlayRecord) -> Vec<String> {
    let mut cells = row![
        play.round,
        text_cell(&play.player),
        play.letters,
        play.vulnerable,
        join(&play.words, " "),
        text_cell(play.refused.join(" "))
    ];
    cells.extend(play.result.as_ref().map_or(row!["", "", "", ""], |result| {
        row![
            result.score,
            result.par,
            result.max_score,
            join(result.missed.iter().map(|missed| missed.word), " ")
        ]
    }));
    cells
}
