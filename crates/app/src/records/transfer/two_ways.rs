//! A match that was played on in two places, and the choice between the two.

use oddsbox_table::{Match, Observer, Replay, Sight, Summary};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use super::journal::{Kinship, SoundJournal, with_list_of};
use crate::play::{review_log, wording};
use crate::records::Records;
use crate::records::changes::ChangeKind;
use crate::text::{Section, count};
use crate::{App, Failure, FileWrite, Shelf};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TwoWays {
    /// The match.
    pub id: String,
    pub question: String,
    /// The way that counts for now.
    pub here: OneWay,
    pub other: OneWay,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OneWay {
    pub label: &'static str,
    pub result: String,
    /// The first round or play in which it differs, where that may be shown.
    pub parting: Option<Section>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, EnumString, VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Way {
    Here,
    Other,
}

impl TwoWays {
    /// `how_to_choose` gives what a front end has to add under each way.
    pub fn sections(self, how_to_choose: impl Fn(Way) -> Option<String>) -> Vec<Section> {
        let mut sections = vec![Section::new("One match, two ways", [self.question])];
        for (way, one) in [(Way::Here, self.here), (Way::Other, self.other)] {
            let lines = std::iter::once(one.result).chain(how_to_choose(way));
            sections.push(Section::new(one.label, lines));
            sections.extend(one.parting);
        }
        sections
    }
}

struct Fork {
    /// Of the journal here.
    name: String,
    bytes: Vec<u8>,
    here: SoundJournal,
    other: SoundJournal,
}

impl App {
    /// One for each match that waits for a choice. A third way follows once that is made.
    pub fn two_ways(&self, records: &Records) -> Vec<TwoWays> {
        let mut forks = self.forks(records);
        forks.dedup_by(|fork, earlier| fork.here.id == earlier.here.id);
        forks.iter().filter_map(|fork| self.side_by_side(records, fork)).collect()
    }

    /// Makes one way the match. The other stays on the shelf `apart`, and is not offered again.
    pub fn keep_way(&self, id: &str, way: Way) -> Result<String, Failure> {
        let records = self.records();
        let id = &records.find(id)?.opening.id;
        let fork = self.forks(&records).into_iter().find(|fork| fork.here.id == *id);
        let Fork { name, bytes, here, other } = fork.ok_or_else(|| {
            Failure::invalid(format!("the match {id} has no second way to choose"))
        })?;

        let (kept, dropped) = if way == Way::Here { (&here, &other) } else { (&other, &here) };
        let (kept, dropped) = (kept.name_apart(), dropped.name_apart());
        let mut changes = self.changes()?;
        let change =
            changes.next(self, None, ChangeKind::Kept { way: kept, dropped: dropped.clone() })?;
        let mut writes = Vec::from_iter(changes.plan_adding(vec![change]));
        if way == Way::Other {
            let kept = with_list_of(other, &here).text.into();
            writes.push(FileWrite { shelf: Shelf::Matches, name, bytes: kept, was: Some(bytes) });

            let was = self.storage()?.get(Shelf::Apart, &dropped).ok();
            let name = dropped.clone();
            writes.push(FileWrite { shelf: Shelf::Apart, name, bytes: here.text.into(), was });
        }

        self.storage()?.write_together(&writes)?;
        Ok("That way counts from now on.".into())
    }

    /// A journal that cannot be read is no choice.
    fn forks(&self, records: &Records) -> Vec<Fork> {
        let Ok(storage) = self.storage() else { return Vec::new() };
        let fork = |apart: &String| {
            let other = SoundJournal::read(apart, &storage.get(Shelf::Apart, apart).ok()?).ok()?;
            let summary = records.matches.iter().find(|summary| summary.opening.id == other.id)?;
            let name = records.journal_name(summary).to_owned();
            let bytes = storage.get(Shelf::Matches, &name).ok()?;
            let here = SoundJournal::read(&name, &bytes).ok()?;

            let is_open = other.kinship_to(&here) != Kinship::Within
                && !records.changes.is_dropped(&other.name_apart());
            is_open.then_some(Fork { name, bytes, here, other })
        };
        storage.names(Shelf::Apart).unwrap_or_default().iter().filter_map(fork).collect()
    }

    fn side_by_side(&self, records: &Records, fork: &Fork) -> Option<TwoWays> {
        let (here, other) = (replay(records, &fork.here)?, replay(records, &fork.other)?);
        let log = |record| review_log(Sight::of_saved(record, Observer::Host), 0);
        let shared = log(&here).zip(log(&other)).take_while(|(own, other)| own == other).count();

        let one_way = |label, record| {
            let summary = Summary::of(record);
            let rounds = count(summary.rounds, "round", "rounds");
            let may_show = records.check_unspoilt(record, records.player_or_guess()).is_ok();
            OneWay {
                label,
                result: format!("{}. {rounds} begun.", wording::result(&summary)),
                parting: log(record).nth(shared).filter(|_| may_show),
            }
        };
        let described = self.describe(&Summary::of(&here));
        Some(TwoWays {
            id: fork.here.id.clone(),
            question: format!("{described} was played in two ways. Which should count?"),
            here: one_way("As it is here", &here),
            other: one_way("As it was imported", &other),
        })
    }
}

fn replay(records: &Records, journal: &SoundJournal) -> Option<Match> {
    let written = Replay::read("", journal.text.as_bytes()).ok()?.into_match();
    let aliases = records.changes.aliases(written.opening(), written.players());
    Some(Replay::read_as("", journal.text.as_bytes(), &aliases).ok()?.into_match())
}
