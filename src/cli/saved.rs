//! `review`, `history` and `stats`: what the journals say.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Context, Result};
use clap::Args;
use oddsbox_table::{
    AgainstPar, BoxRound, Form, Log, Match, Opening, PlayRecord, Stats, TrendPoint,
};
use serde::Serialize;
use serde_json::{Value, json};

use crate::describe::{self, Section, join};
use crate::home;
use crate::terminal::art::{self, columns, row};
use crate::terminal::exit::usage;
use crate::terminal::output::{
    self, Look, indented, print_csv, print_json, print_sections, text_cell,
};

const TREND_COLUMNS: usize = 50;

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  oddsbox review
  oddsbox review box-7k2m --csv")]
pub(super) struct ReviewArgs {
    /// The match, or the start of its id [default: the latest]
    id: Option<String>,
    /// Write CSV: a row for each roll, or each play
    #[arg(long)]
    csv: bool,
}

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  oddsbox history --csv")]
pub(super) struct HistoryArgs {
    /// Write CSV: a row for each match
    #[arg(long)]
    csv: bool,
}

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  oddsbox stats --json")]
pub(super) struct StatsArgs {}

#[derive(Serialize)]
struct Summary<'a> {
    #[serde(flatten)]
    opening: &'a Opening,
    finished: bool,
    rounds_played: u32,
    winners: &'a [String],
    totals: BTreeMap<&'a str, i64>,
}

impl<'a> Summary<'a> {
    fn of(record: &'a Match) -> Self {
        Self {
            opening: record.opening(),
            finished: record.winners().is_some(),
            rounds_played: describe::rounds_played(record),
            winners: record.winners().unwrap_or_default(),
            totals: record
                .players()
                .iter()
                .map(|player| player.name())
                .zip(record.totals().iter().copied())
                .collect(),
        }
    }
}

pub(super) fn review(args: &ReviewArgs, look: Look) -> Result<()> {
    one_format(args.csv, look)?;
    let store = home::store()?;
    let record = match &args.id {
        Some(id) => store.read(id)?,
        None => home::matches(&store)
            .pop()
            .context("there is no match to review; play one with `oddsbox`")?,
    };
    match record.log() {
        _ if look.json => print_json(
            &json!({ "match": Summary::of(&record), "log": record.log(), "coach": findings(&record) }),
        ),
        Log::Rounds(rounds) if args.csv => {
            print_csv("round,player,open,dice,total,shut,luck,cost,best,score", roll_rows(rounds))
        }
        Log::Plays(plays) if args.csv => print_csv(
            "round,player,letters,vulnerable,words,refused,score,par,max_score,missed",
            plays.iter().map(play_row),
        ),
        _ => print_sections(&describe::review(&record)),
    }
}

pub(super) fn history(args: &HistoryArgs, look: Look) -> Result<()> {
    one_format(args.csv, look)?;
    let matches = home::matches(&home::store()?);
    let summaries = matches.iter().rev().map(Summary::of);
    if look.json {
        return print_json(&json!({ "matches": summaries.collect::<Vec<_>>() }));
    }
    if args.csv {
        return print_csv(
            "id,started,game,players,rounds,finished,winners,seed",
            summaries.map(|summary| {
                let Opening { id, started, settings, seed, .. } = summary.opening;
                let (players, winners) =
                    (text_cell(&settings.players), text_cell(summary.winners.join(", ")));
                row![
                    text_cell(id),
                    started,
                    settings.game.name(),
                    players,
                    summary.rounds_played,
                    summary.finished,
                    winners,
                    text_cell(seed)
                ]
            }),
        );
    }
    let mut rows = vec![row!["Match", "Started", "Rounds", "Players", "Result"]];
    rows.extend(matches.iter().rev().map(|record| {
        let Opening { id, started, .. } = record.opening();
        row![
            id,
            describe::date(*started),
            describe::rounds_played(record),
            record.players(),
            describe::result(record)
        ]
    }));
    let text = if matches.is_empty() {
        "There is no match to list.\n".into()
    } else {
        indented(columns("<<><<", &rows))
    };
    Ok(output::stdout().write_all(text.as_bytes())?)
}

pub(super) fn stats(look: Look) -> Result<()> {
    let stats = Stats::of(&home::matches(&home::store()?));
    if look.json {
        return print_json(&stats);
    }
    let section = |title: String, mut lines: Vec<String>, trend: &[TrendPoint]| {
        let recent = &trend[trend.len().saturating_sub(TREND_COLUMNS)..];
        let skill = art::sparkline(recent.iter().map(|point| point.skill), look);
        lines.extend((recent.len() > 1).then(|| format!("Skill by match: {skill}")));
        let lucks = art::sparkline(
            recent.iter().filter_map(|point| point.luck).map(|luck| 0.5 + luck / 2.0),
            look,
        );
        lines.extend((lucks.chars().count() > 1).then(|| format!("Luck by match:  {lucks}")));
        Section { title, lines }
    };
    let mut sections = Vec::new();
    for (name, own) in &stats.players {
        let (boxes, quackey) = (&own.shut_the_box, &own.quackey);
        sections.extend((boxes.rounds > 0).then(|| {
            section(
                format!("{name} at Shut the Box"),
                describe::stats::shut_the_box(boxes),
                &boxes.trend,
            )
        }));
        sections.extend((quackey.plays > 0).then(|| {
            section(format!("{name} at Quackey"), describe::stats::quackey(quackey), &quackey.trend)
        }));
    }
    if sections.is_empty() {
        sections
            .push(Section { title: "No round has been finished yet.".into(), lines: Vec::new() });
    }
    print_sections(&sections)
}

fn one_format(csv: bool, look: Look) -> Result<()> {
    if csv && look.json {
        Err(usage("--csv and --json are two formats; choose one"))
    } else {
        Ok(())
    }
}

/// What the coach found, by player.
fn findings(record: &Match) -> BTreeMap<&str, Value> {
    let of = |name: &str| match record.log() {
        Log::Rounds(rounds) => {
            let mut form = json!(Form::of(name, rounds));
            form["costliest"] = json!(describe::boxes::costliest(name, rounds));
            form
        }
        Log::Plays(plays) => json!(AgainstPar::of(name, plays)),
        _ => Value::Null,
    };
    record.players().iter().map(|player| (player.name(), of(player.name()))).collect()
}

fn roll_rows(rounds: &[BoxRound]) -> impl Iterator<Item = Vec<String>> {
    let turns = rounds.iter().flat_map(|round| round.turns.iter().map(|turn| (round.round, turn)));
    turns.flat_map(|(round, turn)| {
        turn.steps.iter().map(move |step| {
            let [shut, best] = [step.tiles, step.decision.map(|decision| decision.best)]
                .map(|tiles| join(tiles, ""));
            let (total, cost) =
                (step.dice.iter().sum::<u32>(), step.costs().fold(0.0, |sum, cost| sum + cost));
            row![
                round,
                text_cell(&turn.player),
                step.open,
                join(&step.dice, " "),
                total,
                shut,
                step.luck,
                cost,
                best,
                join(turn.score, "")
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
