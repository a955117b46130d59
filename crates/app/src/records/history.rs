//! The screen of history.

use oddsbox_table::Summary;
use serde::Serialize;

use crate::App;
use crate::play::wording;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MatchLine {
    id: String,
    title: &'static str,
    date: String,
    players: String,
    result: String,
    winnings: Option<String>,
    is_finished: bool,
}

impl MatchLine {
    pub(crate) fn of(app: &App, summary: &Summary) -> Self {
        Self {
            id: summary.opening.id.clone(),
            title: summary.opening.settings.game.title(),
            date: app.date(summary.opening.started),
            players: summary.players().to_string(),
            result: wording::result(summary),
            winnings: wording::settling_up(summary),
            is_finished: summary.winners.is_some(),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HistoryScreen {
    /// The latest first.
    matches: Vec<MatchLine>,
    /// How many older ones there are.
    left_out: usize,
    unfinished: usize,
    warnings: Vec<String>,
}

impl HistoryScreen {
    pub(crate) fn of(app: &App, most: usize, only_unfinished: bool) -> Self {
        let records = app.records();
        let wanted: Vec<&Summary> = if only_unfinished {
            records.unfinished().collect()
        } else {
            records.matches.iter().rev().collect()
        };
        Self {
            matches: wanted.iter().take(most).map(|summary| MatchLine::of(app, summary)).collect(),
            left_out: wanted.len().saturating_sub(most),
            unfinished: records.unfinished().count(),
            warnings: records.warnings.clone(),
        }
    }
}
