//! Keeps an import from making two players one, which cannot be undone.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use oddsbox_table::{Stage, identity};

use super::contents::Contents;
use crate::names::{is_same_player, is_unnamed};
use crate::quackey::study::progress::Progress;
use crate::records::Records;
use crate::records::changes::{Change, ChangeKind, Changes};

/// A seat at a match here, or a choice of who is playing.
struct Appearance<'a> {
    written_name: &'a str,
    id: &'a str,
    made: Timestamp,
}

/// The export's changes that are new here. A rename that would merge two of the players here is
/// narrowed to the records that the export brings, and their two names are given.
///
/// `here` has the matches as they were written.
pub(super) fn new_changes(
    theirs: &Contents,
    here: &Records,
    changes: &Changes,
    progress: &Progress,
) -> (Vec<Change>, Vec<[String; 2]>) {
    let mut arriving = changes.lacked(theirs.changes.entries.clone());
    arriving.sort_by_key(|change| change.at);

    let appearances = appearances(here, changes);
    let matches = here.matches.iter().map(|summary| summary.opening.id.as_str());
    let answers = progress.entries.iter().map(|answer| answer.id.as_str());
    let ids_here: HashSet<&str> = matches.chain(answers).collect();
    let mut brought = theirs.records();
    brought.retain(|(id, _)| !ids_here.contains(id));

    let mut renames = Changes::default();
    renames.entries.extend(changes.entries.iter().filter(|own| is_rename(own)).cloned());
    let mut kept_apart = Vec::new();
    for change in arriving.iter_mut().filter(|change| is_rename(change)) {
        let mut with_it = renames.clone();
        let place = renames.entries.partition_point(|own| own.at <= change.at);
        with_it.entries.insert(place, change.clone());

        if let Some(names) = first_merge(&appearances, &renames, &with_it) {
            kept_apart.push(names);
            narrow(change, &brought);
        }
        renames.entries.insert(place, change.clone());
    }
    (arriving, kept_apart)
}

fn is_rename(change: &Change) -> bool {
    matches!(change.kind, ChangeKind::Renamed { .. })
}

fn appearances<'a>(here: &'a Records, changes: &'a Changes) -> Vec<Appearance<'a>> {
    let deletions = changes.deletions();
    let mut all = Vec::new();
    for summary in &here.matches {
        let (id, made) = (summary.opening.id.as_str(), summary.opening.started);
        if summary.stage != Stage::Empty && !deletions.contains_key(id) {
            let people = summary.players().iter().filter(|player| player.bot().is_none());
            all.extend(people.map(|player| Appearance { written_name: player.name(), id, made }));
        }
    }

    for change in &changes.entries {
        if let ChangeKind::Chosen { name, .. } = &change.kind {
            all.push(Appearance { written_name: name, id: &change.id, made: change.at });
        }
    }
    all
}

/// Two players who would come to have one name. Whoever has no name yet may be given any.
fn first_merge(all: &[Appearance<'_>], before: &Changes, after: &Changes) -> Option<[String; 2]> {
    let mut old_names = HashMap::new();
    for &Appearance { written_name, id, made } in all {
        let [old, new] = [before, after].map(|renames| renames.now_called(written_name, id, made));
        if is_unnamed(old) {
            continue;
        }

        let other = *old_names.entry(identity(new)).or_insert(old);
        if !is_same_player(other, old) {
            let names = if is_same_player(old, new) { [other, old] } else { [old, other] };
            return Some(names.map(String::from));
        }
    }
    None
}

fn narrow(rename: &mut Change, brought: &[(&str, Timestamp)]) {
    let covered = brought.iter().filter(|&&(id, made)| rename.renames(id, made).is_some());
    let ids = covered.map(|&(id, _)| id.to_owned()).collect();
    if let ChangeKind::Renamed { only, .. } = &mut rename.kind {
        *only = Some(ids);
    }
}
