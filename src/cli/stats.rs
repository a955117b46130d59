//! `stats`: each player's lifetime figures.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use clap::Args;
use jiff::civil::Date;
use oddsbox_app::quackey::daily::{Dailies, FirstPlay};
use oddsbox_app::records::{Chart, ChartShape, PlayerFigures, Records, StatsScreen};
use oddsbox_app::text::Figure;
use oddsbox_table::Stats;
use serde::Serialize;

use super::saved;
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::output::{self, Look, print_json};
use crate::terminal::{art, layout};

const CHART_COLUMNS: usize = 48;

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
    if look.json {
        return print_listing(&records, app.today());
    }

    let screen = StatsScreen::of(&records, app.today());
    if screen.players.is_empty() {
        return Ok(writeln!(output::stdout(), "{}", screen.note)?);
    }
    print_blocks(screen.players.iter().flat_map(|player| blocks(player, look)))?;
    Ok(write!(output::stdout(), "\n{}", output::wrap(&screen.note))?)
}

fn print_listing(records: &Records, today: Date) -> Result<()> {
    let stats = records.stats();
    let of_player = |name: &String| (name.clone(), Dailies::of(records, name));
    let mut dailies: BTreeMap<_, _> = stats.players.keys().map(of_player).collect();
    dailies.retain(|_, own| !own.by_date().is_empty());

    let dailies = dailies.iter().map(|(name, own)| (name.as_str(), DailyListing::of(own, today)));
    print_json(&StatsListing { stats: &stats, dailies: dailies.collect() })
}

fn blocks(player: &PlayerFigures, look: Look) -> Vec<Block> {
    let mut blocks = Vec::new();
    for card in &player.cards {
        let mut lines = figure_lines(&card.figures);
        lines.extend(card.charts.iter().flat_map(|chart| chart_lines(chart, look)));
        blocks.push(Block { title: format!("{} at {}", player.name, card.game), lines });
    }

    if let Some(daily) = &player.daily {
        let mut lines = figure_lines(&daily.figures);
        lines.extend(daily.calendar.tables().iter().flat_map(layout::table_lines));
        lines.push(daily.calendar.key.into());
        blocks.push(Block { title: format!("{} at the daily", player.name), lines });
    }
    blocks
}

fn figure_lines(figures: &[Figure]) -> Vec<String> {
    let row = |Figure { label, value, note }: &Figure| {
        vec![(*label).into(), value.clone(), note.clone().unwrap_or_default()]
    };
    art::columns("<><", &figures.iter().map(row).collect::<Vec<_>>())
}

fn chart_lines(chart: &Chart, look: Look) -> Vec<String> {
    let rows = match chart.shape {
        ChartShape::Line => line_rows(chart, look),
        ChartShape::Bars => bar_rows(chart, look),
    };
    let drawn = art::columns("><", &rows).into_iter().map(|line| format!("  {line}"));
    [chart.title.clone()].into_iter().chain(drawn).collect()
}

/// A row for each mark of the upright axis. A long history is drawn as the means of its stretches.
fn line_rows(chart: &Chart, look: Look) -> Vec<Vec<String>> {
    let count = chart.values.len();
    let height_at = |column: usize| {
        let first = column * count / CHART_COLUMNS;
        let stretch = &chart.values[first..((column + 1) * count / CHART_COLUMNS).max(first + 1)];
        chart.height_of(stretch.iter().sum::<f64>() / stretch.len() as f64)
    };
    let heights: Vec<f64> = (0..CHART_COLUMNS).map(height_at).collect();

    let mut rows = Vec::new();
    for (level, mark) in chart.up.iter().enumerate().rev() {
        let cell = |height: &f64| match height * chart.up.len() as f64 - level as f64 {
            part if part <= 0.0 && level > 0 => " ".into(),
            part => art::sparkline([part].into_iter(), look),
        };
        rows.push(vec![mark.clone(), heights.iter().map(cell).collect()]);
    }

    if let [first, last] = &chart.across[..] {
        let room = CHART_COLUMNS - first.len() - last.len();
        rows.push(vec![String::new(), format!("{first}{:^room$}{last}", chart.across_label)]);
    }
    rows
}

fn bar_rows(chart: &Chart, look: Look) -> Vec<Vec<String>> {
    let row = |(mark, &value): (&String, &f64)| {
        let bar = art::bar(chart.height_of(value), CHART_COLUMNS / 2, look);
        vec![format!("{} {mark}", chart.across_label), format!("{bar} {value}")]
    };
    chart.across.iter().zip(&chart.values).map(row).collect()
}
