//! What the commands on saved matches share.

use std::collections::BTreeMap;
use std::io::Write;
use std::mem::ManuallyDrop;

use anyhow::Result;
use oddsbox_app::App;
use oddsbox_app::records::Records;
use oddsbox_table::{Figures, Opening, Summary};
use serde::Serialize;

use crate::platform;
use crate::storage::home;
use crate::terminal::output::{self, Look, print_json};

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
            Figures::Quackey(_) => None,
        };
        Self {
            points: names.clone().zip(&summary.seats).map(points).collect(),
            opening: &summary.opening,
            seats: names.clone().collect(),
            finished: summary.winners.is_some(),
            rounds_played: summary.rounds,
            winners: summary.winners.as_deref().unwrap_or_default(),
            totals: names.zip(summary.players().seats().map(|seat| summary.total(seat))).collect(),
        }
    }
}

/// The app, for a command that is nothing without the data folder.
pub(super) fn app() -> Result<App> {
    Ok(platform::app(Some(home::data_folder()?)))
}

/// Says what a command has done.
pub(super) fn report(for_scripts: &impl Serialize, message: &str, look: Look) -> Result<()> {
    if look.json {
        return print_json(for_scripts);
    }
    Ok(writeln!(output::stdout(), "{message}")?)
}

/// Every saved match, with a warning for each journal that is left out.
///
/// They are never freed: the command is about to end, and freeing thousands is slow.
pub(super) fn records(app: &App) -> ManuallyDrop<Records> {
    let records = app.records();
    records.warnings.iter().for_each(output::warn);
    ManuallyDrop::new(records)
}
