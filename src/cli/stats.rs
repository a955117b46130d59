//! `stats`: each player's lifetime figures.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use clap::Args;
use jiff::civil::Date;
use oddsbox_app::quackey::daily::{Dailies, FirstPlay};
use oddsbox_app::quackey::{DailyFigures, daily};
use oddsbox_app::records::stats;
use oddsbox_table::{Stats, TrendPoint};
use serde::Serialize;

use super::saved;
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::output::{self, Look, print_json};
use crate::terminal::{art, layout};

const TREND_COLUMNS: usize = 50;

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  oddsbox stats --json")]
pub(super) struct StatsArgs {}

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

pub(super) fn run(look: Look) -> Result<()> {
    let app = saved::app()?;
    let records = saved::records(&app);
    let stats = records.stats();
    let today = app.today();

    let of_player = |name: &String| (name.clone(), Dailies::of(&records, name));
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
            let mut lines = stats::shut_the_box(&own.shut_the_box);
            lines.extend(trend_lines(&own.shut_the_box.trend, look));
            blocks.push(Block { title: format!("{name} at Shut the Box"), lines });
        }
        if own.quackey.plays > 0 {
            let mut lines = stats::quackey(&own.quackey);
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
        return Ok(writeln!(output::stdout(), "{}", stats::NOTHING_YET)?);
    }
    print_blocks(blocks)?;
    Ok(write!(output::stdout(), "\n{}", output::wrap(stats::GLOSSARY))?)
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
