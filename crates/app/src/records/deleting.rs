//! Deleting a match, and bringing it back. Its journal stays where it is.

use oddsbox_table::{StoreError, Summary};
use serde::Serialize;

use super::Records;
use super::changes::{DeletedDaily, What};
use crate::quackey::daily::Dailies;
use crate::{App, Failure, FailureKind, names};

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
            message += " Another play of this daily will not count.";
        }

        if !records.deleted.contains(summary) {
            self.change(None, What::Deleted { r#match: id.clone(), first_play })?;
        }
        Ok(Deletion { id, deleted: true, message })
    }

    pub fn bring_back(&self, id: &str) -> Result<Deletion, Failure> {
        let records = self.records();
        let summary = records.find(id)?;
        let id = summary.opening.id.clone();

        if records.deleted.contains(summary) {
            self.change(None, What::Restored { r#match: id.clone() })?;
        }
        let message = format!("{} is back in History.", self.describe(summary));
        Ok(Deletion { id, deleted: false, message })
    }
}

impl Records {
    /// The match, deleted or not, whose id is or alone starts with this text.
    pub(super) fn find(&self, typed: &str) -> Result<&Summary, Failure> {
        let wanted = typed.trim().to_lowercase();
        let all = || self.matches.iter().chain(&self.deleted);
        let starts = |summary: &&Summary| summary.opening.id.starts_with(&wanted);
        let found: Vec<&Summary> = all().filter(starts).collect();

        match found[..] {
            _ if wanted.is_empty() => Err(Failure::invalid("give the id of a match")),
            [only] => Ok(only),
            [] => Err(unknown(typed, all())),
            _ => Ok(found
                .into_iter()
                .find(|summary| summary.opening.id == wanted)
                .ok_or_else(|| StoreError::Ambiguous(typed.into()))?),
        }
    }
}

fn unknown<'a>(typed: &str, all: impl Iterator<Item = &'a Summary>) -> Failure {
    let Some(nearest) = names::nearest(typed, all.map(|summary| summary.opening.id.as_str()))
    else {
        return StoreError::NotFound(typed.into()).into();
    };
    let message = format!("no saved match is called {typed:?}; the nearest is {nearest}");
    Failure::new(FailureKind::NotFound, "not-found", message)
}

fn first_play(records: &Records, summary: &Summary) -> Option<DeletedDaily> {
    let date = summary.opening.settings.game.daily()?;
    let player = summary.players().first()?.name();
    let counts = Dailies::of(records, player).by_date().get(&date)?.id == summary.opening.id;
    counts.then(|| DeletedDaily { player: player.into(), date })
}
