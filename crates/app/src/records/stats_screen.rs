//! The screen of statistics.

use jiff::civil::Date;
use oddsbox_table::{PlayerStats, TrendPoint};
use serde::Serialize;

use super::{Records, stats};
use crate::quackey::DailyFigures;
use crate::quackey::daily::{self, Dailies};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StatsScreen {
    /// People first, and then bots.
    cards: Vec<StatsCard>,
    dailies: Vec<DailyFigures>,
    calendar_key: &'static str,
    note: &'static str,
    warnings: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StatsCard {
    title: String,
    lines: Vec<String>,
    charts: Vec<Chart>,
}

/// A line through evenly spaced values.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Chart {
    caption: String,
    values: Vec<f64>,
    low: f64,
    high: f64,
}

impl StatsScreen {
    pub(crate) fn of(records: Records, today: Date) -> Self {
        let mut players: Vec<_> = records.stats().players.into_iter().collect();
        players.sort_by_key(|(name, _)| name.starts_with("bot:"));

        let cards: Vec<_> = players.iter().flat_map(|(name, own)| cards(name, own)).collect();
        let note = if cards.is_empty() { stats::NOTHING_YET } else { stats::GLOSSARY };
        let figures = |(name, _): &(String, PlayerStats)| {
            DailyFigures::of(name, &Dailies::of(&records, name), today)
        };
        let dailies = players.iter().filter_map(figures).collect();
        Self { cards, dailies, calendar_key: daily::CALENDAR_KEY, note, warnings: records.warnings }
    }
}

fn cards(name: &str, own: &PlayerStats) -> Vec<StatsCard> {
    let mut cards = Vec::new();
    let boxes = &own.shut_the_box;
    if boxes.rounds > 0 {
        let mut lines = stats::shut_the_box(boxes);
        lines.push(stats::faces(&boxes.dice));
        let charts = [skill_chart("Accuracy", &boxes.trend), luck_chart(&boxes.trend)];
        let charts = charts.into_iter().flatten().collect();
        cards.push(StatsCard { title: format!("{name} at Shut the Box"), lines, charts });
    }

    if own.quackey.plays > 0 {
        let lines = stats::quackey(&own.quackey);
        let charts = skill_chart("Share of par", &own.quackey.trend).into_iter().collect();
        cards.push(StatsCard { title: format!("{name} at Quackey"), lines, charts });
    }
    cards
}

fn skill_chart(measure: &str, trend: &[TrendPoint]) -> Option<Chart> {
    if trend.len() < 2 {
        return None;
    }
    let caption = format!("{measure} by match, from 0 to 100%; higher is better");
    let values = trend.iter().map(|point| point.skill).collect();
    Some(Chart { caption, values, low: 0.0, high: 1.0 })
}

fn luck_chart(trend: &[TrendPoint]) -> Option<Chart> {
    let mut sum = 0.0;
    let mut values = vec![sum];
    for luck in trend.iter().filter_map(|point| point.luck) {
        sum += luck;
        values.push(sum);
    }
    if values.len() < 3 {
        return None;
    }

    let reach = values.iter().fold(1.0, |reach, luck| luck.abs().ceil().max(reach));
    let caption = format!("Luck added up, from -{reach} to +{reach} wins; higher is luckier");
    Some(Chart { caption, values, low: -reach, high: reach })
}
