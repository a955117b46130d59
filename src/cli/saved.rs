//! `history` and `stats`: what the journals say in brief.

use std::collections::BTreeMap;
use std::io::Write;
use std::mem::ManuallyDrop;

use anyhow::Result;
use clap::Args;
use jiff::civil::Date;
use oddsbox_app::daily::{Dailies, FirstPlay};
use oddsbox_app::routine::DailyFigures;
use oddsbox_app::wording::{self, daily, matches};
use oddsbox_app::{App, Records};
use oddsbox_table::{Figures, Opening, Stats, Summary, TrendPoint};
use serde::Serialize;

use super::csv::{CsvArgs, text_cell};
use crate::terminal::art::{self, columns, row};
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::layout;
use crate::terminal::output::{self, Look, indented, print_json};
use crate::{home, platform};

const TREND_COLUMNS: usize = 50;

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  oddsbox history
  oddsbox history --excel > matches.csv")]
#[command(mut_arg("csv", |flag| flag.help("Write CSV: a row for each match")))]
pub(super) struct HistoryArgs {
    #[command(flatten)]
    table: CsvArgs,
}

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  oddsbox stats --json")]
pub(super) struct StatsArgs {}

/// A match as JSON lists it.
#[derive(Serialize)]
pub(super) struct Listing<'a> {
    #[serde(flatten)]
    opening: &'a Opening,
    /// All who have had a seat, latecomers too, in the order of any figures that go by seat.
    seats: Vec<&'a str>,
    finished: bool,
    rounds_played: u32,
    winners: &'a [String],
    totals: BTreeMap<&'a str, i64>,
    /// The running totals of scores, in a match of Shut the Box that keeps them.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<BTreeMap<&'a str, u64>>,
}

impl<'a> Listing<'a> {
    pub fn of(summary: &'a Summary) -> Self {
        let names = summary.players().iter().map(|player| player.name());
        let points = |(name, figures): (&'a str, &Figures)| match figures {
            Figures::Box(figures) => Some((name, figures.points?)),
            _ => None,
        };
        Self {
            points: names.clone().zip(&summary.seats).map(points).collect(),
            opening: &summary.opening,
            seats: names.clone().collect(),
            finished: summary.winners.is_some(),
            rounds_played: summary.rounds,
            winners: summary.winners.as_deref().unwrap_or_default(),
            totals: names.zip(summary.totals.iter().copied()).collect(),
        }
    }
}

#[derive(Serialize)]
struct History<'a> {
    matches: Vec<Listing<'a>>,
}

#[derive(Serialize)]
struct StatsListing<'a> {
    #[serde(flatten)]
    stats: &'a Stats,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    dailies: BTreeMap<&'a str, DailyListing<'a>>,
}

#[derive(Serialize)]
struct DailyListing<'a> {
    streak: usize,
    longest_streak: usize,
    first_plays: &'a BTreeMap<Date, FirstPlay>,
}

impl<'a> DailyListing<'a> {
    fn of(dailies: &'a Dailies, today: Date) -> Self {
        Self {
            streak: dailies.streak(today),
            longest_streak: dailies.longest_streak(),
            first_plays: dailies.by_date(),
        }
    }
}

/// The app, for a command that is nothing without the data folder.
pub(super) fn app() -> Result<App> {
    Ok(platform::app(Some(home::store()?)))
}

/// Every saved match, with a warning for each journal that is left out.
///
/// They are never freed: the command is about to end, and freeing thousands is a sixth of its time.
pub(super) fn records(app: &App) -> ManuallyDrop<Records> {
    let records = app.records();
    records.warnings.iter().for_each(output::warn);
    ManuallyDrop::new(records)
}

pub(super) fn history(args: &HistoryArgs, look: Look) -> Result<()> {
    let as_csv = args.table.is_wanted(look)?;
    let app = app()?;
    let records = records(&app);
    let latest_first = records.matches.iter().rev();

    if look.json {
        return print_json(&History { matches: latest_first.map(Listing::of).collect() });
    }
    if as_csv {
        let heading = "id,started,game,players,rounds,finished,winners,seed";
        return args.table.print(heading, latest_first.map(csv_row));
    }
    if records.matches.is_empty() {
        return Ok(writeln!(output::stdout(), "There is no match to list.")?);
    }

    let mut rows = vec![row!["Match", "Started", "Rounds", "Players", "Result"]];
    rows.extend(latest_first.map(|summary| text_row(&app, summary)));
    if rows.iter().any(|row| row.len() > rows[0].len()) {
        rows[0].push("Winnings".into());
    }
    Ok(output::stdout().write_all(indented(columns("<<><<<", &rows)).as_bytes())?)
}

fn csv_row(summary: &Summary) -> Vec<String> {
    let Opening { id, started, settings, seed, .. } = &summary.opening;
    let winners = summary.winners.as_deref().unwrap_or_default();
    row![
        text_cell(id),
        started,
        settings.game.name(),
        text_cell(summary.players()),
        summary.rounds,
        summary.winners.is_some(),
        text_cell(winners.join(", ")),
        text_cell(seed)
    ]
}

fn text_row(app: &App, summary: &Summary) -> Vec<String> {
    let Opening { id, started, .. } = &summary.opening;
    let mut cells =
        row![id, app.date(*started), summary.rounds, summary.players(), matches::result(summary)];
    cells.extend(matches::winnings(summary));
    cells
}

pub(super) fn stats(look: Look) -> Result<()> {
    let app = app()?;
    let records = records(&app);
    let stats = records.stats();
    let today = app.today();

    let of_player = |name: &String| (name.clone(), Dailies::of(&records.matches, name));
    let mut dailies: BTreeMap<_, _> = stats.players.keys().map(of_player).collect();
    dailies.retain(|_, own| !own.by_date().is_empty());
    if look.json {
        let dailies =
            dailies.iter().map(|(name, own)| (name.as_str(), DailyListing::of(own, today)));
        return print_json(&StatsListing { stats: &stats, dailies: dailies.collect() });
    }

    let mut blocks = Vec::new();
    for (name, own) in &stats.players {
        if own.shut_the_box.rounds > 0 {
            let mut lines = wording::stats::shut_the_box(&own.shut_the_box);
            lines.extend(trend_lines(&own.shut_the_box.unaided_trend, look));
            blocks.push(Block { title: format!("{name} at Shut the Box"), lines });
        }
        if own.quackey.plays > 0 {
            let mut lines = wording::stats::quackey(&own.quackey);
            lines.extend(trend_lines(&own.quackey.trend, look));
            blocks.push(Block { title: format!("{name} at Quackey"), lines });
        }
        if let Some(figures) = dailies.get(name).and_then(|own| DailyFigures::of(name, own, today))
        {
            let mut lines = vec![figures.summary];
            lines.extend(layout::table_lines(&figures.calendar.table()));
            lines.push(daily::CALENDAR_KEY.into());
            blocks.push(Block { title: format!("{name} at the daily"), lines });
        }
    }

    if blocks.is_empty() {
        return Ok(writeln!(output::stdout(), "{}", wording::stats::NOTHING_YET)?);
    }
    print_blocks(blocks)?;
    Ok(write!(output::stdout(), "\n{}", output::wrap(wording::stats::GLOSSARY))?)
}

fn trend_lines(trend: &[TrendPoint], look: Look) -> Vec<String> {
    let recent = &trend[trend.len().saturating_sub(TREND_COLUMNS)..];
    let mut lines = Vec::new();

    if recent.len() > 1 {
        let skill = art::sparkline(recent.iter().map(|point| point.skill), look);
        lines.push(format!("Skill by match: {skill}"));
    }

    let lucks = recent.iter().filter_map(|point| point.luck);
    let luck = art::sparkline(lucks.map(|luck| 0.5 + luck / 2.0), look);
    if luck.chars().count() > 1 {
        lines.push(format!("Luck by match:  {luck}"));
    }
    lines
}
