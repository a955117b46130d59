//! Carrying all of a player's records over to another name.

use std::collections::BTreeSet;

use jiff::Timestamp;
use oddsbox_table::Summary;
use serde::Serialize;

use crate::names::{self, is_same_player, is_unnamed};
use crate::quackey::study::progress::Progress;
use crate::records::Records;
use crate::records::changes::ChangeKind;
use crate::text::count;
use crate::{App, Failure, FailureKind};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Renamed {
    pub from: String,
    pub to: String,
    /// How many were carried over.
    pub matches: usize,
    pub merged: bool,
    pub message: String,
}

impl Renamed {
    /// The reason for which a rename is refused when it would make two players one.
    pub const NAME_TAKEN: &str = "name-taken";
}

impl App {
    /// Onto a name that somebody has, it needs `may_merge`, since that cannot be undone.
    pub fn rename_player(&self, old: &str, new: &str, may_merge: bool) -> Result<Renamed, Failure> {
        let records = self.records();
        let roster = records.roster();
        let player = roster.find(old)?;
        let from = player.name.clone();

        let other = roster.get(new).filter(|other| other.name != from);
        let to = other.map_or_else(|| names::spelt(new), |other| Ok(other.name.clone()))?;
        if to == from {
            return Err(Failure::invalid(format!("{from} has that name already")));
        }
        check_never_met(&records, &from, &to)?;
        if other.is_some() && !may_merge {
            let message = format!(
                "there is a player called {to} already, and merging {from} into {to} cannot be undone"
            );
            return Err(Failure::new(FailureKind::Conflict, Renamed::NAME_TAKEN, message));
        }

        let own = self.records_of(&records, &from)?;
        let latest = own.iter().map(|(_, made)| *made).max();
        let only =
            is_unnamed(&from).then(|| own.into_iter().map(|(id, _)| id).collect::<BTreeSet<_>>());
        self.change(latest, ChangeKind::Renamed { from: from.clone(), to: to.clone(), only })?;

        let carried = count(player.matches, "match", "matches");
        let message = match other {
            Some(_) => format!("{from} is merged into {to}, who gains {carried}."),
            None => format!("{from} is now {to}, with {carried}."),
        };
        Ok(Renamed { from, to, matches: player.matches, merged: other.is_some(), message })
    }

    /// The id and the moment of each match, answer in study and choice of this player's.
    fn records_of(
        &self,
        records: &Records,
        name: &str,
    ) -> Result<Vec<(String, Timestamp)>, Failure> {
        let all = records.matches.iter().chain(&records.deleted);
        let openings =
            all.filter(|summary| summary.has_player(name)).map(|summary| &summary.opening);
        let mut own: Vec<_> =
            openings.map(|opening| (opening.id.clone(), opening.started)).collect();

        let changes = self.changes()?;
        let answers = Progress::read(self.storage()?)?.entries;
        let answers = answers.iter().map(|answer| (&answer.player, &answer.id, answer.at));
        let choices = changes.entries.iter().filter_map(|change| match &change.kind {
            ChangeKind::Chosen { name, .. } => Some((name, &change.id, change.at)),
            _ => None,
        });
        for (written, id, made) in answers.chain(choices) {
            if is_same_player(records.changes.now_called(written, id, made), name) {
                own.push((id.clone(), made));
            }
        }
        Ok(own)
    }
}

/// One player cannot have two seats.
fn check_never_met(records: &Records, from: &str, to: &str) -> Result<(), Failure> {
    let is_respelling = is_same_player(from, to);
    let seats_both = |summary: &&Summary| summary.has_player(from) && summary.has_player(to);
    match records.listed(&Default::default()).find(seats_both).filter(|_| !is_respelling) {
        Some(summary) => Err(Failure::invalid(format!(
            "{from} and {to} played each other in {}, so they cannot be merged; delete that match \
             first, or choose another name",
            summary.opening.id
        ))),
        None => Ok(()),
    }
}
