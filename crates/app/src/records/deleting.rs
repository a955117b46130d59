//! Deleting a match, and bringing it back. Its journal stays where it is.

use oddsbox_table::Summary;
use serde::Serialize;

use super::Records;
use super::changes::{ChangeKind, DeletedDaily};
use crate::quackey::daily::Dailies;
use crate::{App, Failure, names};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Deletion {
    /// The match's whole id.
    pub id: String,
    /// Whether it is now deleted.
    pub deleted: bool,
    pub message: String,
}

impl App {
    /// The start of its id is enough.
    pub fn delete(&self, id: &str) -> Result<Deletion, Failure> {
        let records = self.records();
        let summary = records.find(id)?;
        let id = summary.opening.id.clone();

        let first_play = first_play(&records, summary);
        let mut message = format!("{} is deleted.", self.describe(summary));
        if first_play.is_some() {
            message += " Another try at this daily will not count.";
        }

        if !records.deleted.contains(summary) {
            self.change(None, ChangeKind::Deleted { r#match: id.clone(), first_play })?;
        }
        Ok(Deletion { id, deleted: true, message })
    }

    pub fn bring_back(&self, id: &str) -> Result<Deletion, Failure> {
        let records = self.records();
        let summary = records.find(id)?;
        let id = summary.opening.id.clone();

        let mut news = "has not been deleted";
        if records.deleted.contains(summary) {
            self.change(None, ChangeKind::Restored { r#match: id.clone() })?;
            news = "is back in History";
        }
        let message = format!("{} {news}.", self.describe(summary));
        Ok(Deletion { id, deleted: false, message })
    }
}

impl Records {
    /// The match, deleted or not, whose id is or alone starts with this text.
    pub(super) fn find(&self, typed: &str) -> Result<&Summary, Failure> {
        if typed.trim().is_empty() {
            return Err(Failure::invalid("give the id of a match"));
        }
        let all: Vec<&Summary> = self.matches.iter().chain(&self.deleted).collect();
        let ids: Vec<&str> = all.iter().map(|summary| summary.opening.id.as_str()).collect();
        Ok(all[names::find_id(typed, &ids)?])
    }
}

fn first_play(records: &Records, summary: &Summary) -> Option<DeletedDaily> {
    let date = summary.opening.settings.game.daily()?;
    let player = summary.players().first()?.name();
    let counts = Dailies::of(records, player).by_date().get(&date)?.id == summary.opening.id;
    counts.then(|| DeletedDaily { player: player.into(), date })
}
